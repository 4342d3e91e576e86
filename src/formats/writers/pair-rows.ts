import { countAt, NONE, TOLERANCE } from '../../ptd/dictionary';
import type { Item } from '../../item/item';
import { noteOn } from '../../ptd/notes';

/** One word pair, for the formats that are a list of them. */
export interface PairRow {
  readonly word: string;
  readonly translation: string;
  readonly p: number;
  readonly count: number | null;
  readonly note: string;
  /** The entry has no count and its translations share equally: it came from a list without numbers. */
  readonly isPlain: boolean;
}

export function* pairRows({ dictionaries: [dictionary], notes }: Item): Iterable<PairRow> {
  const { words, offsets, targets, targetIds, probabilities } = dictionary;
  for (let row = 0; row < words.length; row++) {
    const [word, count, start, end] = [
      words[row],
      countAt(dictionary, row),
      offsets[row],
      offsets[row + 1],
    ];
    const isShare = (p: number): boolean => Math.abs(p * (end - start) - 1) < TOLERANCE;
    const isPlain =
      count === null && isShare(probabilities[start]) && isShare(probabilities[end - 1]);
    for (let pair = start; pair < end; pair++) {
      const translation = targets[targetIds[pair]];
      yield {
        word,
        translation,
        p: probabilities[pair],
        count,
        note: noteOn(notes, word, translation),
        isPlain,
      };
    }
  }
}

/** For glossaries, where the empty word is no term. */
export function* termRows(item: Item): Iterable<PairRow> {
  for (const row of pairRows(item)) if (row.word !== NONE && row.translation !== NONE) yield row;
}

/** For spreadsheets: a header, then a row for each translation. */
export function* tableRows(item: Item): Iterable<(string | number | null)[]> {
  yield ['word', 'translation', 'probability', 'count', ...(item.notes ? ['note'] : [])];
  for (const { word, translation, p, count, note } of pairRows(item))
    yield item.notes ? [word, translation, p, count, note] : [word, translation, p, count];
}
