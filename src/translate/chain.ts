/** Plain text as a hidden Markov chain: each word's translation is judged against the last one written. */
import { NONE } from '../ptd/dictionary';
import type { PagedTable } from '../ptd/paged-table';
import { readAffinities } from './affinities';
import type { TranslationCandidate } from './translator';
import { viterbi } from './viterbi';

export const SENTENCE_START = '<s>';

const ENDING_LETTERS = 3;
/** Across a run of words that are left out, this many earlier ones are kept in mind. */
const MOST_HANDED_ON = 12;

/** The model sees words, and their endings, which know of agreement between words that never met. */
export const VIEWS = [
  { of: (word: string): string => word, weight: 0.35 },
  { of: (word: string): string => `-${word.slice(-ENDING_LETTERS)}`, weight: 0.25 },
];

interface State {
  readonly candidate: number;
  /** Null for a word that is left out, which hands on the `last` of the word before it. */
  readonly first: string | null;
  readonly last: string;
}

/** For each position, the index of its candidate in the best sequence. */
export async function chooseInChain(
  lists: readonly (readonly TranslationCandidate[])[],
  model: PagedTable,
): Promise<number[]> {
  const states: State[][] = [[{ candidate: 0, first: null, last: SENTENCE_START }]];
  for (const candidates of lists) {
    const handedOn = [...new Set(states[states.length - 1].map(({ last }) => last))].slice(
      0,
      MOST_HANDED_ON,
    );
    states.push(
      candidates.flatMap(({ word }, candidate): State[] => {
        if (word === NONE) return handedOn.map((last) => ({ candidate, first: null, last }));
        const parts = word.toLowerCase().split(' ');
        return [{ candidate, first: parts[0], last: parts[parts.length - 1] }];
      }),
    );
  }
  const viewsOf = (word: string | null): string[] =>
    word === null ? [] : VIEWS.map(({ of }) => of(word));
  const lasts = states.map((own) => own.map(({ last }) => viewsOf(last)));
  const firsts = states.map((own) => own.map(({ first }) => viewsOf(first)));
  const affinity = await readAffinities(model, lasts.flat(2), firsts.flat(2));
  const chosen = viterbi({
    parents: states.map((_, i) => i - 1),
    emissions: states.map((own, i) =>
      own.map(({ candidate }) => (i ? Math.log(lists[i - 1][candidate].p) : 0)),
    ),
    transition(node, state, parentState) {
      const { first, last } = states[node][state];
      if (first === null) return last === states[node - 1][parentState].last ? 0 : -Infinity;
      const [before, after] = [lasts[node - 1][parentState], firsts[node][state]];
      return VIEWS.reduce((sum, { weight }, v) => sum + weight * affinity(before[v], after[v]), 0);
    },
  });
  return lists.map((_, i) => states[i + 1][chosen[i + 1]].candidate);
}
