/** What a word has in common with its other forms, and not with its contrary. */
import { remembered } from '../text/remembered';
import { changeOf } from './changes';
import type { Language, Reading } from './language';
import { Certainty, readingsInTurn } from './read-word';
import { plainWord } from './spelling';

/** Against a word's likeliest reading, by lemma. */
const LEAST_SHARE = 0.01;
const LIKELY_GUESSES = 2;
const WORDS_REMEMBERED = 50_000;

export interface FormKeys {
  /** The word itself, and each lemma that it may be a form of. Without a grammar, its stem. */
  readonly keys: readonly string[];
  readonly readings: readonly Reading[];
}

function likelyIn(language: Language, word: string): readonly Reading[] {
  for (const { certainty, readings } of readingsInTurn(language, word)) {
    if (certainty === Certainty.Negated || readings.length === 0) continue;
    if (certainty === Certainty.Guessed) return readings.slice(0, LIKELY_GUESSES);
    const most = Math.max(...readings.map(({ frequency }) => frequency));
    return readings.filter(({ frequency }) => frequency >= LEAST_SHARE * most);
  }
  return [];
}

const readers = new Map<string, (word: string) => FormKeys>();

export function formKeys(language: Language): (word: string) => FormKeys {
  const { id, grammar, root, descriptor } = language;
  const plain = (word: string): string => plainWord(word, descriptor.tag);
  const read =
    readers.get(id) ??
    remembered((word): FormKeys => {
      const readings = /\p{L}/u.test(word) ? likelyIn(language, word) : [];
      const lemmas = readings.map((each) =>
        [plain(each.lemma), changeOf(each) ?? []].flat().join(' '),
      );
      return { readings, keys: [...new Set([plain(word), ...(grammar ? lemmas : [root(word)])])] };
    }, WORDS_REMEMBERED);
  readers.set(id, read);
  return read;
}
