import { detached } from '../text/detached';
import { DictionaryBuilder } from '../ptd/builder';
import type { Dictionary } from '../ptd/dictionary';
import { LIMITS } from '../ptd/limits';
import { readEntry, type PagedTable } from '../ptd/paged-table';
import { plainText, sentencePageText, type Sentences } from '../ptd/sentences';
import { foldCase } from '../text/fold';
import { UNIT } from '../text/units';

/** A large corpus indexes runs of pages, which keeps the longest list within one page of the index. */
const MAX_RUNS = 2000;

/** Runs are written as Chinese characters, which no normalisation changes. */
const FIRST_RUN = 0x4e00;

const runLength = (pageCount: number): number => Math.ceil(pageCount / MAX_RUNS);

/** Phrases match whatever their case, accents and apostrophes. */
export function foldSentence(text: string): string {
  return foldCase(text, null)
    .normalize('NFD')
    .replace(/[\u0300-\u036f]/g, '')
    .normalize()
    .replaceAll('ı', 'i');
}

export function unitsOf(foldedText: string): string[] {
  return foldedText.match(UNIT) ?? [];
}

/** From each word to the pages that have it, on either side: one "translation", with a character for each run of pages. */
export function indexSentences({ pages }: Sentences): Dictionary {
  const runs = new Map<string, string>();
  pages.forEach((page, number) => {
    const run = String.fromCharCode(FIRST_RUN + Math.floor(number / runLength(pages.length)));
    const text = foldSentence(plainText(sentencePageText(page).replace(/\t[^\t\n]*$/gm, '')));
    for (const chunk of new Set(text.split(/\s/))) {
      for (const unit of /^[a-z]+$/.test(chunk) ? [chunk] : unitsOf(chunk)) {
        const known = runs.get(unit);
        if (known === undefined) runs.set(detached(unit), run);
        else if (!known.endsWith(run)) runs.set(unit, known + run);
      }
    }
  });
  const builder = new DictionaryBuilder({ maxWordBytes: LIMITS.noteBytes });
  for (const [unit, list] of runs)
    builder.add(builder.words.idOf(unit), builder.targets.idOf(list), 1);
  return builder.finish((kept) => kept);
}

/** The pages that have all of these words, in order. */
export async function pagesWith(
  index: PagedTable,
  pageCount: number,
  units: readonly string[],
): Promise<number[]> {
  const lists = await Promise.all(
    units.map(async (unit) => (await readEntry(index, unit))?.translations[0].word ?? ''),
  );
  const length = runLength(pageCount);
  return Array.from({ length: pageCount }, (_, page) => page).filter((page) => {
    const run = String.fromCharCode(FIRST_RUN + Math.floor(page / length));
    return lists.every((list) => list.includes(run));
  });
}
