import type { Database, SqlValue } from 'sql.js';
import { readWhole, startsWith } from '../io/bytes';
import { parseDecimal } from '../io/decimal';
import { strictDecoder, type Decode } from '../io/text';
import { DictionaryBuilder } from '../ptd/builder';
import type { Dictionary } from '../ptd/dictionary';
import { InputError, messageOf } from '../ptd/errors';
import { ROUNDED_ONE, type Reader } from './format';
import { SKIPPED, type Report } from './report';

/** A table's name, then its columns: the words, and a number last. */
interface Direction {
  readonly pairs: readonly string[];
  readonly counts: readonly string[];
}

const dumpDicts = (from: string, to: string): Direction => ({
  pairs: [`${from}_${to}`, 'word', 'trans', 'probability'],
  counts: [from, 'word', 'occurrences'],
});

const LAYOUTS: readonly (readonly Direction[])[] = [
  [{ pairs: ['trans', 'w', 't', 'p'], counts: ['occs', 'w', 'occ'] }],
  [dumpDicts('source', 'target'), dumpDicts('target', 'source')],
];

/** The last byte of the header's text encoding field. */
const ENCODING_AT = 59;

export const sqliteReader: Reader = {
  id: 'sqlite',
  label: 'SQLite',
  recognises: ({ head }) => startsWith(head, 'SQLite format 3\0'),
  async read(file, { encoding, report, onProgress }) {
    const { withDatabase } = await import('./sqlite-engine');
    const bytes = await readWhole(file.open(onProgress));
    const decode = await strictDecoder(
      { 2: 'utf-16le', 3: 'utf-16be' }[bytes[ENCODING_AT]] ?? encoding,
      true,
    );
    return withDatabase(bytes, (database) => {
      try {
        assertWhole(database, bytes.length);
        return {
          dictionaries: layoutOf(database).map((each) =>
            readDirection(database, each, decode, report),
          ),
        };
      } catch (error) {
        throw error instanceof InputError
          ? error
          : new InputError(`the database is damaged: ${messageOf(error)}`);
      }
    });
  },
};

/** SQLite reads a cut last page as zeros, and says nothing. */
function assertWhole(database: Database, size: number): void {
  const pragma = (name: string): SqlValue => database.exec(`PRAGMA ${name}`)[0].values[0][0];
  if (Number(pragma('page_count')) * Number(pragma('page_size')) > size)
    throw new Error('it is cut short');
  if (pragma('quick_check(1)') !== 'ok') throw new Error('it fails its integrity check');
}

function layoutOf(database: Database): readonly Direction[] {
  const tables =
    database.exec("SELECT lower(name) FROM sqlite_master WHERE type = 'table'")[0]?.values.flat() ??
    [];
  const layout = LAYOUTS.find(([{ pairs }]) => tables.includes(pairs[0]));
  if (layout) return layout;
  if (tables.includes('translation_units')) {
    throw new InputError(
      'this is a Trados translation memory (.sdltm); export it from Trados as TMX',
    );
  }
  throw new InputError(
    'this SQLite database has neither nat-ptd’s tables nor those of nat-dumpDicts',
  );
}

function readDirection(
  database: Database,
  direction: Direction,
  decode: Decode,
  report: Report,
): Dictionary {
  const builder = new DictionaryBuilder();

  // Words come as bytes, since the engine would hide those that are not UTF-8.
  function* rowsOf([table, ...columns]: readonly string[]): Iterable<[string[], number]> {
    const selected = columns.map((name, i) =>
      i < columns.length - 1 ? `CAST(${name} AS BLOB)` : name,
    );
    const statement = database.prepare(`SELECT ${selected.join(', ')} FROM ${table}`);
    while (statement.step()) {
      const cells = statement.get();
      const value = cells.pop();
      const words = cells.map((cell) => (cell instanceof Uint8Array ? decode(cell) : ''));
      yield [words, typeof value === 'number' ? value : parseDecimal(String(value))];
    }
  }

  for (const [[word, target], p] of rowsOf(direction.pairs)) {
    if (Number.isNaN(p)) report.skip(SKIPPED.notANumber);
    else if (p < 0 || p > ROUNDED_ONE)
      throw new InputError(`“${word}” has the probability ${p}, which is not between 0 and 1`);
    else if (!word || !target) report.skip(SKIPPED.blankWord);
    else builder.add(builder.words.idOf(word), builder.targets.idOf(target), p);
  }
  const translated = builder.words.size;
  for (const [[word], count] of rowsOf(direction.counts)) {
    if (count < 0 || count === Infinity) throw new InputError(`“${word}” has the count ${count}`);
    builder.setCount(builder.words.idOf(word), count);
  }
  report.skip(SKIPPED.emptyEntry, undefined, builder.words.size - translated);
  return builder.finish((kept) => {
    report.skip(SKIPPED.repeatedPair);
    return kept;
  });
}
