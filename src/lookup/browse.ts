import { NONE, targetAt } from '../ptd/dictionary';
import { pageOf } from '../ptd/paged-table';
import { lowerBound } from '../ptd/word-order';
import { searchKey } from '../text/fold';
import type { Lexicon } from './lexicon';

/** Up to `limit` headwords from `start` on, in alphabetical order whatever their case and accents. */
export async function wordsFrom(
  { spellings }: Lexicon,
  start: string,
  limit: number,
): Promise<string[]> {
  const index = await spellings.index();
  const key = searchKey(start);
  const words: string[] = [];
  for (
    let number = pageOf(index, key);
    number < index.firstWords.length && words.length < limit;
    number++
  ) {
    const page = await spellings.page(number);
    const first = page.offsets[lowerBound(page.words, key)];
    const end = Math.min(page.targetIds.length, first + limit + 1);
    for (let pair = first; pair < end; pair++) {
      const word = targetAt(page, pair);
      if (word !== NONE) words.push(word);
    }
  }
  return words.slice(0, limit);
}
