import { workbook } from '../../formats/writers/xlsx';
import type { Chunks } from '../../io/bytes';
import type { Progress } from '../../io/input-file';
import { loadLanguage } from '../../language/load';
import type { Memory } from '../../memory/memory';
import { readable, segmentOf } from '../../memory/segment';
import type { Languages } from '../../ptd/languages';
import { TermCheck, type Finding } from '../../terminology/check';
import type { TermFinder } from '../../terminology/term-base';
import { languageName } from '../../text/language-tags';

export interface Checked {
  readonly memory: Memory;
  /** The memory's side that is the source, and the languages from there. */
  readonly side: number;
  readonly languages: Languages;
}

/** Without terms, only the sources with several translations are found. */
export async function checkTerms(
  { memory, side, languages }: Checked,
  findTerms: TermFinder = () => [],
  onProgress?: Progress,
): Promise<Finding[]> {
  const check = new TermCheck(
    findTerms,
    await Promise.all([loadLanguage(languages.from, 'tagger'), loadLanguage(languages.to)]),
  );
  for (let page = 0; page < memory.pageCount; page++) {
    onProgress?.(page / memory.pageCount);
    for (const pair of await memory.page(page))
      check.add(readable(segmentOf(pair, side)), readable(segmentOf(pair, 1 - side)));
  }
  return check.finish();
}

/** What a person should know of a check in languages without a grammar. */
export async function caveatsOfCheck({ from, to }: Languages): Promise<string[]> {
  const [source, target] = await Promise.all([loadLanguage(from), loadLanguage(to)]);
  const lacking = [...(source.grammar ? [] : [from]), ...(target.grammar ? [] : [to])];
  return [...new Set(lacking)].map(
    (tag) =>
      `There is no grammar here for ${tag ? languageName(tag) : 'an unknown language'}, so a term in another form may be missed, or reported as missing.`,
  );
}

export function findingsWorkbook(findings: readonly Finding[]): Chunks {
  return workbook([
    ['finding', 'term', 'expected', 'source', 'target'],
    ...findings.map(({ kind, term, expected, source, target }) => [
      kind,
      term,
      expected.join(' | '),
      source,
      target,
    ]),
  ]);
}
