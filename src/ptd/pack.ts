import { DictionaryBuilder } from './builder';
import type { Dictionary, Table } from './dictionary';
import { InputError } from './errors';
import { CELL_BYTES, decodePage, encodePage, HEADER_BYTES, PAGE_BYTES } from './page';

/** What is known of each page without reading it. */
export interface PageIndex {
  readonly firstWords: readonly string[];
  /** The highest count in each page, which lets a search for frequent words skip most of them. */
  readonly peaks: readonly number[];
}

export interface Page {
  readonly bytes: ArrayBuffer;
  readonly firstWord: string;
  readonly peak: number;
}

/** An upper bound, which saves measuring each string in UTF-8. */
function stringBytes(text: string): number {
  return 3 * text.length + 1;
}

/** Cuts a table into pages. A row too long for one starts a page and runs on under the same word. */
export function* eachPage(table: Table): Iterable<Page> {
  const { words, counts, offsets, targets, targetIds, probabilities } = table;
  // Targets come at random, so all that is known of one lies together: its last page, its id there, and its size.
  const known = new Int32Array(3 * targets.length).fill(-1);
  targets.forEach((target, id) => (known[3 * id + 2] = stringBytes(target)));
  const pageTargetIds = new Uint32Array(PAGE_BYTES / CELL_BYTES);

  for (let firstRow = 0, firstPair = 0, number = 0; firstRow < words.length; number++) {
    const pageTargets: number[] = [];
    const ends = [0];
    let [row, pair, bytes, peak, targetsKept] = [firstRow, firstPair, HEADER_BYTES, 0, 0];
    for (; row < words.length; row++) {
      bytes += CELL_BYTES + stringBytes(words[row]);
      for (; pair < offsets[row + 1]; pair++) {
        const target = targetIds[pair];
        const isNew = known[3 * target] !== number;
        bytes += isNew ? CELL_BYTES + known[3 * target + 2] : CELL_BYTES;
        if (bytes > PAGE_BYTES) break;
        if (isNew) {
          known[3 * target] = number;
          known[3 * target + 1] = pageTargets.push(target) - 1;
        }
        pageTargetIds[pair - firstPair] = known[3 * target + 1];
      }
      const isFull = bytes > PAGE_BYTES;
      if (isFull && row > firstRow) break;
      ends.push(pair - firstPair);
      targetsKept = pageTargets.length;
      if (counts[row] > peak) peak = counts[row];
      if (isFull) break;
    }

    const [rowCount, pairCount] = [ends.length - 1, ends[ends.length - 1]];
    if (pairCount === 0) throw new InputError('a word and its translation are too long for a page');
    yield {
      firstWord: words[firstRow],
      peak,
      bytes: encodePage({
        words: words.slice(firstRow, firstRow + rowCount),
        counts: counts.subarray(firstRow, firstRow + rowCount),
        offsets: new Uint32Array(ends),
        targets: pageTargets.slice(0, targetsKept).map((target) => targets[target]),
        targetIds: pageTargetIds.subarray(0, pairCount),
        probabilities: probabilities.subarray(firstPair, firstPair + pairCount),
      }),
    };
    firstRow = row;
    firstPair += pairCount;
  }
}

export function pack(table: Table): ArrayBuffer[] {
  return Array.from(eachPage(table), ({ bytes }) => bytes);
}

/** The way back from `pack`. Pages may come from anyone's file, so their values are checked. */
export async function unpack(
  pages: AsyncIterable<ArrayBuffer> | Iterable<ArrayBuffer>,
  maxWordBytes?: number,
): Promise<Dictionary> {
  const builder = new DictionaryBuilder({ maxWordBytes });
  for await (const page of pages) addPage(builder, decodePage(page));
  return finished(builder);
}

/** For pages that are at hand. */
export function unpackNow(pages: readonly ArrayBuffer[], maxWordBytes?: number): Dictionary {
  const builder = new DictionaryBuilder({ maxWordBytes });
  for (const page of pages) addPage(builder, decodePage(page));
  return finished(builder);
}

const finished = (builder: DictionaryBuilder): Dictionary =>
  builder.finish(() => {
    throw malformed();
  });

function addPage(builder: DictionaryBuilder, page: Table): void {
  const wordIds = builder.words.idsOf(page.words);
  const targetIds = builder.targets.idsOf(page.targets);
  const { counts, offsets, probabilities } = page;
  if (wordIds.length !== counts.length || counts.includes(Infinity)) throw malformed();
  for (let row = 0; row < wordIds.length; row++) {
    builder.setCount(wordIds[row], counts[row]);
    for (let pair = offsets[row]; pair < offsets[row + 1]; pair++) {
      const target = page.targetIds[pair];
      const p = probabilities[pair];
      if (!(target < targetIds.length && p >= 0 && p < Infinity)) throw malformed();
      builder.add(wordIds[row], targetIds[target], p);
    }
  }
}

function malformed(): InputError {
  return new InputError('a page is damaged: its rows make no sense');
}

const SAMPLED_RUN = 10;

/** Runs of `size` pages, `stride` apart: each run's first page, and the one after its last. */
export function runsOf(pageCount: number, size: number, stride = size): [number, number][] {
  return Array.from({ length: Math.ceil(pageCount / stride) }, (_, run) => [
    run * stride,
    Math.min(pageCount, run * stride + size),
  ]);
}

/** About `most` of a larger table's pages, spread through it. */
export function sampledRuns(pageCount: number, most: number): [number, number][] {
  return runsOf(pageCount, SAMPLED_RUN, Math.ceil((SAMPLED_RUN * pageCount) / most));
}

/** All of them, unless there are more than `most`. */
export function sampledPages(pages: ArrayBuffer[], most = Infinity): ArrayBuffer[] {
  return pages.length <= most
    ? pages
    : sampledRuns(pages.length, most).flatMap((run) => pages.slice(...run));
}
