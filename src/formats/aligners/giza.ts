import { baseName, folderOf, plainName, type InputFile } from '../../io/input-file';
import { encodingOf, headText, utf8Chunks } from '../../io/text';
import { NONE, type Dictionary } from '../../ptd/dictionary';
import { InputError, locate } from '../../ptd/errors';
import { respell } from '../../ptd/respell';
import { decodeUtf8 } from '../../ptd/utf8';
import type { ReadContext, Reader } from '../format';
import { Ambiguity, MissingFile } from '../options';
import { forEachLine } from './fields';
import { isForTests, ofSameRun, runOf } from './giza-runs';
import { linesFit, NUMBER, readLexicalTable } from './lexical-table';
import { readWordTable, unescapeMoses } from './moses';

interface Vocabulary {
  readonly name: string;
  readonly entries: ReadonlyMap<string, { word: string; count: number }>;
}

export function isVocabulary(file: InputFile, text = headText(file)): boolean {
  if (text.trim() === '') return /\.vcb$/.test(plainName(file.path));
  return (
    linesFit(text, '\\d+[ \\t]+[^ \\t]+[ \\t]+\\d+') &&
    !linesFit(text, '\\d+[ \\t]+\\d+[ \\t]+\\d+')
  );
}

async function readVocabulary(file: InputFile, encoding: string): Promise<Vocabulary> {
  const entries = new Map<string, { word: string; count: number }>();
  await forEachLine(
    utf8Chunks(file, encodingOf(file, encoding)),
    { splitsAtSpaces: true },
    ({ bytes, starts, ends, count }) => {
      const [id, word, frequency] = Array.from({ length: count }, (_, i) =>
        decodeUtf8(bytes.subarray(starts[i], ends[i])),
      );
      if (count === 3 && /^\d+$/.test(id + frequency))
        entries.set(id, { word: word.normalize(), count: Number(frequency) });
      else if (entries.size) throw new InputError('expected an id, a word and a count');
    },
  ).catch((error: unknown) => {
    throw locate(error, { file: file.path });
  });
  return { name: baseName(file.path), entries };
}

/** The vocabularies of the table's first and second column: by the ids that each has, and else by their names. */
function assignVocabularies(
  table: Dictionary,
  file: InputFile,
  all: readonly Vocabulary[],
  { options, report }: ReadContext,
): [Vocabulary, Vocabulary] {
  const lacking = (ids: readonly string[], { entries }: Vocabulary): string | undefined =>
    ids.find((id) => id !== NONE && !entries.has(id));
  // The empty word is a source word: a headword in t3.final, and a translation in ti.final.
  const isInverse =
    table.targets.includes(NONE) ||
    (!table.words.includes(NONE) && /\bti\b/.test(plainName(file.path)));
  const [firstSide, secondSide] = isInverse ? [/\btrg\b/, /\bsrc\b/] : [/\bsrc\b/, /\btrg\b/];
  const pairs = all
    .flatMap((first) =>
      all
        .filter((second) => second !== first)
        .map((second): [Vocabulary, Vocabulary] => [first, second]),
    )
    .filter(([first, second]) =>
      options.vocabulary
        ? first.name === baseName(options.vocabulary)
        : !secondSide.test(first.name) && !firstSide.test(second.name),
    );
  if (pairs.length === 0)
    throw new InputError(
      options.vocabulary
        ? `“${options.vocabulary}” is not among its .vcb files`
        : 'its .vcb files are all for one side',
    );

  const fitting = pairs.filter(
    ([first, second]) => !lacking(table.words, first) && !lacking(table.targets, second),
  );
  if (fitting.length === 0) {
    const [[first, second]] = pairs;
    const [id, { name }] = lacking(table.words, first)
      ? [lacking(table.words, first), first]
      : [lacking(table.targets, second), second];
    throw new InputError(
      `it uses the word number ${id}, which ${name} lacks; that file is cut short or from another run`,
    );
  }
  const ofOneRun = fitting.filter(([first, second]) => runOf(first.name) === runOf(second.name));
  const [only, ...others] = ofOneRun.length ? ofOneRun : fitting;
  if (others.length === 0) return only;
  report.choices = [...new Set(fitting.map(([{ name }]) => name))].map((name) => ({
    label: `The words are in ${name}`,
    options: { vocabulary: name },
  }));
  throw new Ambiguity('nothing says which .vcb file has the words of its first column');
}

export const gizaReader: Reader = {
  id: 'giza',
  label: 'GIZA++ table',
  isGlossary: false,
  recognises: (_, text) => linesFit(text, `\\d+ +\\d+ +${NUMBER}`),
  needs: (file, others) =>
    ofSameRun(
      file.path,
      others.filter((other) => folderOf(other.path) === folderOf(file.path) && isVocabulary(other)),
    ),
  async read(file, context) {
    const vocabularies: Vocabulary[] = [];
    for (const companion of context.companions.filter(
      (each) => isVocabulary(each) && !isForTests(each.path),
    ))
      vocabularies.push(await readVocabulary(companion, context.encoding));
    const usable = vocabularies.filter(({ entries }) => entries.size > 0);
    if (usable.length < 2) {
      const [given] = usable;
      const other =
        given && /\b(src|trg)\b/.test(given.name)
          ? given.name.replace(/\b(src|trg)\b/, (side) => (side === 'src' ? 'trg' : 'src'))
          : 'the other';
      const missing = given
        ? `${given.name} is here, but ${other} is missing`
        : 'trn.src.vcb and trn.trg.vcb are missing';
      throw new MissingFile(
        `a GIZA++ table has only word numbers, and needs its two .vcb files: ${missing}`,
      );
    }
    const options = { ...context.options, columns: undefined };
    const table = await readLexicalTable(
      file,
      { ...context, options },
      { columns: ['word', 'translation', 'p'], splitsAtSpaces: true, emptyWord: '0' },
    );
    context.report.layout = undefined;
    const [first, second] = assignVocabularies(table, file, usable, context);
    const spell = (ids: readonly string[], { entries }: Vocabulary): string[] =>
      ids.map((id) => entries.get(id)?.word ?? NONE);
    const counts = Float64Array.from(table.words, (id) => first.entries.get(id)?.count ?? 0);
    return {
      dictionaries: [
        unescapeMoses(
          respell({ ...table, counts }, spell(table.words, first), spell(table.targets, second)),
        ),
      ],
    };
  },
};

/** `actual.ti.final`, and any other table of two words and a probability between spaces. */
export const wordTableReader: Reader = {
  id: 'giza-words',
  label: 'GIZA++ word table',
  isGlossary: false,
  recognises: (_, text) =>
    /^\s*\S+ +\S+ +[\d.]/.test(text) &&
    linesFit(text, '[^ \\t]+ +[^ \\t]+ +(0(\\.\\d+)?|1(\\.0+)?|[\\d.]+e-\\d+)') &&
    /\.\d/.test(text),
  read: (file, context) =>
    readWordTable(file, context, {
      columns: ['word', 'translation', 'p'],
      mayBeTyped: !/\b(actual\.ti|ti\.final)\b/.test(plainName(file.path)),
    }),
};
