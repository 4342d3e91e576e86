/** What the search works out before it starts: each span’s best options, and what the rest of the sentence can still give. */
import { weigh } from './features';
import { advance } from './fluency';
import type { Option } from './option';
import type { Search } from './task';

export interface Prepared {
  readonly option: Option;
  /** Without the n-grams, and with a guess at them. */
  readonly score: number;
  readonly estimate: number;
  readonly ids: readonly (readonly number[])[];
}

const MOST_PER_SPAN = 12;

/** By start and then by length, the most promising first. */
export function prepare({ length, options, fluency, weights }: Search): Prepared[][][] {
  const table = Array.from({ length }, (): Prepared[][] => []);
  for (const option of options) {
    const ids = fluency.map(([{ idOf }]) => option.words.map(idOf));
    const score =
      weigh(option.features, weights) +
      weights.words * option.words.length * Math.sign(fluency.length);
    const estimate =
      score +
      advance(
        fluency,
        weights,
        ids,
        fluency.map(() => 0),
      );
    (table[option.start][option.end - option.start] ??= []).push({ option, score, estimate, ids });
  }
  return table.map((lists) =>
    lists.map((list) => list.sort((a, b) => b.estimate - a.estimate).slice(0, MOST_PER_SPAN)),
  );
}

/** The best estimate for each span, by its start and its end. */
export function futureScores(table: readonly Prepared[][][]): Float64Array[] {
  const { length } = table;
  const scores = Array.from({ length: length + 1 }, (_, start) =>
    new Float64Array(length + 1).fill(-Infinity).fill(0, start, start + 1),
  );
  for (let start = length - 1; start >= 0; start--)
    table[start].forEach(([best], size) => {
      for (let end = start + size; end <= length; end++)
        scores[start][end] = Math.max(
          scores[start][end],
          best.estimate + scores[start + size][end],
        );
    });
  return scores;
}

/** By the first untranslated token: what is owed and could have been said, but no longer can. */
export function dueBy(table: readonly Prepared[][][], owed: number): number[] {
  const ahead = new Array<number>(table.length + 1).fill(0);
  for (let start = table.length - 1; owed && start >= 0; start--)
    ahead[start] = table[start]
      .flat()
      .reduce((set, { option }) => set | (option.said ?? 0), ahead[start + 1]);
  return ahead.map((set) => owed & ahead[0] & ~set);
}
