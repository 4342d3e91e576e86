import { workbook } from '../formats/writers/xlsx';
import type { Chunks } from '../io/bytes';
import type { Progress } from '../io/input-file';
import { loadLanguage } from '../language/load';
import type { Memory } from '../memory/memory';
import { readable, segmentOf } from '../memory/segment';
import type { Languages } from '../ptd/languages';
import { TermCheck, type Finding } from '../terminology/check';
import type { TermFinder } from '../terminology/term-base';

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
