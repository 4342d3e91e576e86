/** What aligners' tables have in common. They run to millions of rows, so this makes no strings. */
import { parseDecimalBytes } from '../../io/decimal';
import type { InputFile } from '../../io/input-file';
import { headText, utf8Chunks } from '../../io/text';
import { DictionaryBuilder } from '../../ptd/builder';
import { NONE, type Dictionary } from '../../ptd/dictionary';
import { InputError } from '../../ptd/errors';
import { decodeUtf8 } from '../../ptd/utf8';
import type { WordPool } from '../../ptd/word-pool';
import { ROUNDED_ONE, type ReadContext } from '../format';
import { checkColumns, type Role } from '../options';
import { SKIPPED } from '../report';
import { parseNumber } from '../tables/numbers';
import { sampleLines } from '../tables/separators';
import { addCounts, fromCounts, keepLikeliest, NO_VALUE, shareTheRest } from '../tables/values';
import { forEachLine, type Fields, type LineFormat } from './fields';

export interface LexicalLayout extends LineFormat {
  readonly columns: readonly Role[];
  /** How the tool spells the empty word. */
  readonly emptyWord?: string;
}

/** A number as C prints it. */
export const NUMBER = '-?(?:\\d+(?:[.,]\\d*)?(?:[eE][-+]?\\d+)?|nan|inf)';
const TITLE_LINES = 3;

/** Whether nearly every line fits, below a title if there is one. */
export function linesFit(text: string, pattern: string): boolean {
  const expression = new RegExp(`^[ ]*(?:${pattern})\\s*$`);
  const fits = sampleLines(text).map((line) => line.length < 3000 && expression.test(line));
  const first = fits.indexOf(true);
  return (
    first >= 0 &&
    first <= TITLE_LINES &&
    fits.filter(Boolean).length >= 0.9 * (fits.length - first - 1)
  );
}

export async function readLexicalTable(
  file: InputFile,
  context: ReadContext,
  layout: LexicalLayout,
): Promise<Dictionary> {
  const { report, encoding, onProgress } = context;
  const { splitsAtSpaces, emptyWord = '' } = layout;
  const columns = context.options.columns ?? layout.columns;
  const shown = sampleLines(headText(file, encoding), 6).map((line) =>
    line.trim().split(splitsAtSpaces ? /[ \t]+/ : '\t'),
  );
  report.layout = { columns, rows: shown };
  checkColumns(columns);

  const [wordAt, targetAt, countAt, totalAt] = (
    ['word', 'translation', 'count', 'total'] as const
  ).map((role) => columns.indexOf(role));
  const role = (['p', 'logp', 'percent', 'count'] as const).find((each) => columns.includes(each));
  const valueAt = role ? columns.indexOf(role) : -1;
  const wordCountAt = totalAt >= 0 || role === 'count' ? totalAt : countAt;
  // Columns that the user leaves unnamed at the end are not used.
  const width = Math.max(columns.length, layout.columns.length);
  const builder = new DictionaryBuilder({ keepsLines: true });
  let hasWords = false;

  function isEmptyWord({ bytes, starts, ends }: Fields, at: number): boolean {
    if (ends[at] - starts[at] !== emptyWord.length) return false;
    for (let i = 0; i < emptyWord.length; i++)
      if (bytes[starts[at] + i] !== emptyWord.charCodeAt(i)) return false;
    return true;
  }
  const intern = (pool: WordPool, fields: Fields, at: number): number =>
    isEmptyWord(fields, at)
      ? pool.idOf(NONE)
      : pool.idOfBytes(fields.bytes, fields.starts[at], fields.ends[at]);

  await forEachLine(utf8Chunks(file, encoding, onProgress), layout, (fields) => {
    const { line } = fields;
    if (fields.count < columns.length || fields.count > width)
      return report.skip(builder.pairCount ? SKIPPED.misshapenRow : SKIPPED.title, line);
    const given = role ? numberAt(fields, valueAt) : 0;
    const value = role === 'logp' ? Math.exp(given) : role === 'percent' ? given / 100 : given;
    if (!(value >= 0 && (role === 'count' || value <= ROUNDED_ONE)))
      return report.skip(SKIPPED.badNumber, line);
    const wordId = intern(builder.words, fields, wordAt);
    builder.add(wordId, intern(builder.targets, fields, targetAt), role ? value : NO_VALUE, line);
    if (wordCountAt >= 0 && numberAt(fields, wordCountAt) >= 0)
      builder.setCount(wordId, numberAt(fields, wordCountAt));
    hasWords ||= !isEmptyWord(fields, wordAt) && !isEmptyWord(fields, targetAt);
  });
  if (builder.pairCount && !hasWords)
    throw new InputError(
      `every row is about ${emptyWord}, the empty word, so it translates nothing`,
    );
  if (role === 'count') return fromCounts(builder.finish(addCounts(report)));
  return shareTheRest(builder.finish(keepLikeliest(report)), report);
}

function numberAt({ bytes, starts, ends }: Fields, at: number): number {
  const value = parseDecimalBytes(bytes, starts[at], ends[at]);
  return Number.isNaN(value)
    ? parseNumber(decodeUtf8(bytes.subarray(starts[at], ends[at])))
    : value;
}
