/**
 * From each word to the pairs that have it, on either side. A pair's address is its page times
 * `PAGE_SLOTS`, plus its line. A common word lists runs of 2, 4, 8… addresses, so that its list stays short.
 * The index is a dictionary, in which a word's one translation is its run length and the gaps between its runs.
 */
import { DictionaryBuilder } from '../ptd/builder';
import type { Dictionary } from '../ptd/dictionary';
import { LIMITS } from '../ptd/limits';
import { readEntry } from '../ptd/paged-table';
import { foldCase } from '../text/fold';
import { remembered } from '../text/remembered';
import { UNIT } from '../text/units';
import type { Memory } from './memory';
import { pairsOfPage, type PackedMemory } from './pages';
import { plainText, type SegmentPair } from './segment';

/** More than a page has lines. */
const PAGE_SLOTS = 2 ** 14;
/** Keeps a word's list within `LIMITS.noteBytes`. */
const MOST_RUNS = 1500;
const RADIX = 36;
/** A longer word is no headword, and is found by reading. */
const LONGEST_WORD = 100;

interface Postings {
  runLength: number;
  runs: number[];
}

/** Phrases match whatever their case and accents. */
export function foldWord(word: string): string {
  return foldCase(word, null)
    .normalize('NFD')
    .replace(/[\u0300-\u036f]/g, '')
    .normalize()
    .replaceAll('ı', 'i');
}

function post(postings: Postings, address: number): void {
  const run = Math.floor(address / postings.runLength);
  if (postings.runs.at(-1) !== run) postings.runs.push(run);
  while (postings.runs.length > MOST_RUNS) {
    postings.runLength *= 2;
    postings.runs = [...new Set(postings.runs.map((each) => Math.floor(each / 2)))];
  }
}

/** The words are those that were aligned, those that were written, and any lemmas. */
export function indexMemory({ pages }: PackedMemory): Dictionary {
  const lists = new Map<string, Postings>();
  const listsOf = remembered((chunk) =>
    (chunk.match(UNIT) ?? []).map(foldWord).flatMap((word) => {
      if (!word || word.length > LONGEST_WORD) return [];
      return lists.get(word) ?? lists.set(word, { runLength: 1, runs: [] }).get(word) ?? [];
    }),
  );
  pages.forEach((page, number) =>
    pairsOfPage(page).forEach(({ texts, written = [], lemmas = [] }, line) => {
      const text = [
        ...texts.map(plainText),
        ...written.map((each) => each.text ?? ''),
        ...lemmas,
      ].join(' ');
      for (const chunk of text.split(' '))
        for (const postings of listsOf(chunk)) post(postings, number * PAGE_SLOTS + line);
    }),
  );
  const builder = new DictionaryBuilder({ maxWordBytes: LIMITS.noteBytes });
  for (const [word, { runLength, runs }] of lists) {
    const numbers = [runLength, ...runs.map((run, i) => run - (runs[i - 1] ?? 0))];
    const list = numbers.map((number) => number.toString(RADIX)).join();
    builder.add(builder.words.idOf(word), builder.targets.idOf(list), 1);
  }
  return builder.finish((kept) => kept);
}

/** A page to read, and which of its pairs are worth a look. */
export interface Lead {
  readonly page: number;
  narrow(pairs: readonly SegmentPair[]): SegmentPair[];
}

/** Where pairs with all of these folded words may be, in the memory's order. */
export async function leadsTo(
  { index, pageCount }: Memory,
  words: readonly string[],
): Promise<Lead[]> {
  const lists = await Promise.all(
    words.flatMap((word) => (index && word.length <= LONGEST_WORD ? readEntry(index, word) : [])),
  );
  const sets = lists.map((entry) => {
    const [runLength = 1, ...gaps] =
      entry?.translations[0].word.split(',').map((digits) => parseInt(digits, RADIX)) ?? [];
    let last = 0;
    const runs = new Set(gaps.map((gap) => (last += gap)));
    const step = Math.max(runLength, PAGE_SLOTS);
    const stretches = new Set([...runs].map((run) => Math.floor((run * runLength) / step)));
    return {
      hasPage: (page: number) => stretches.has(Math.floor((page * PAGE_SLOTS) / step)),
      has: (address: number) => runs.has(Math.floor(address / runLength)),
    };
  });
  return Array.from({ length: pageCount }, (_, page) => page)
    .filter((page) => sets.every(({ hasPage }) => hasPage(page)))
    .map((page) => ({
      page,
      narrow: (pairs) =>
        pairs.filter((_, line) => sets.every(({ has }) => has(page * PAGE_SLOTS + line))),
    }));
}
