import { TOLERANCE, type Dictionary } from '../ptd/dictionary';
import { isAsLikely } from '../ptd/ties';
import { kindOfWord, type WordKind } from '../text/word-kind';
import { select } from './select';

export interface FilterRules {
  /** The least count of a headword. An unknown count passes. */
  readonly occs: number;
  /** The least probability of a translation. */
  readonly prob: number;
  /** How many translations stay of those that pass the other rules, with their ties; null for all. */
  readonly top: number | null;
  /** Whether each of these kinds stays, as a headword and as a translation. */
  readonly numbers: boolean;
  readonly symbols: boolean;
  readonly none: boolean;
}

export const DEFAULT_RULES: FilterRules = {
  occs: 2,
  prob: 0.01,
  top: null,
  numbers: false,
  symbols: false,
  none: false,
};

/** The form of a word in a sentence, such as `n:of+X`, in a dictionary made from trees. */
const FORMEME = /^(?:n|v|adj|adv|x):\S*$/;

/** To a filter, a formeme is a word. */
export function kindOfEntry(text: string): WordKind {
  const kind = kindOfWord(text);
  return kind === 'symbol' && FORMEME.test(text) ? 'word' : kind;
}

export function filter(dictionary: Dictionary, rules: FilterRules = DEFAULT_RULES): Dictionary {
  const { words, counts, targets, targetIds, probabilities } = dictionary;
  const stays = { word: true, number: rules.numbers, symbol: rules.symbols, none: rules.none };
  // Judged when first met, since the other rules drop half of them unseen.
  const verdicts = new Int8Array(targets.length);
  const targetStays = (id: number): boolean =>
    (verdicts[id] ||= stays[kindOfEntry(targets[id])] ? 1 : -1) > 0;
  const passing = select(
    dictionary,
    (row) => !(counts[row] < rules.occs - TOLERANCE) && stays[kindOfEntry(words[row])],
    (_, pair) => probabilities[pair] >= rules.prob - TOLERANCE && targetStays(targetIds[pair]),
  );
  return keepBest(passing, rules.top);
}

/** Each word's `top` translations, and whatever ties with the last of them. */
export function keepBest(dictionary: Dictionary, top: number | null): Dictionary {
  if (top === null) return dictionary;
  const { offsets, probabilities } = dictionary;
  return select(
    dictionary,
    () => true,
    (row, pair) => {
      const last = offsets[row] + top - 1;
      return pair <= last || isAsLikely(probabilities[pair], probabilities[last]);
    },
  );
}
