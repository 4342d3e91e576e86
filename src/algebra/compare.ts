import { entryAt, NONE, type Dictionary, type Entry, type Translation } from '../ptd/dictionary';
import type { Languages } from '../ptd/languages';
import { isAsLikely } from '../ptd/ties';
import { lowerCase } from '../text/fold';
import { kindOfWord } from '../text/word-kind';
import { differences, meanDistance } from './distance';
import { hitAmongBest } from './precision';

/** Shares of the gold list's words. A word that the dictionary lacks counts as wrong, and translations that tie share a hit. */
interface GoldScores {
  readonly coverage: number;
  readonly precisionAt1: number;
  readonly precisionAt5: number;
}

export interface Comparison {
  readonly distance: number;
  readonly words: { readonly first: number; readonly second: number; readonly shared: number };
  /** Shared words over the words in either. */
  readonly overlap: number;
  /** The share of shared words whose best translation is the same; null when none are shared. */
  readonly agreement: number | null;
  /** With the second dictionary taken as the gold list. */
  readonly gold: GoldScores;
  /** The gold list's words, counting once those that differ only in case. */
  readonly goldWords: number;
  /** Shared words, by what each adds to the distance. */
  readonly mostDifferent: readonly {
    readonly distance: number;
    readonly first: Entry;
    readonly second: Entry;
  }[];
}

const MOST_DIFFERENT = 20;
const SHOWN_TRANSLATIONS = 3;

export function compare(a: Dictionary, b: Dictionary): Comparison {
  const found = differences(a, b);
  const { rowsA, rowsB, distances, weights } = found;
  const shared = [...distances.keys()].filter((i) => rowsA[i] >= 0 && rowsB[i] >= 0);
  const agreeing = shared.filter((i) => {
    const best = new Set(bestTranslations(a, rowsA[i]));
    return bestTranslations(b, rowsB[i]).some((word) => best.has(word));
  });
  const accepted = acceptedTranslations(b, a);
  const mostDifferent = shared
    .filter((i) => distances[i] > 1e-6 && kindOfWord(a.words[rowsA[i]]) === 'word')
    .sort((i, j) => distances[j] * weights[j] - distances[i] * weights[i])
    .slice(0, MOST_DIFFERENT)
    .map((i) => ({
      distance: distances[i],
      first: entryAt(a, rowsA[i], SHOWN_TRANSLATIONS),
      second: entryAt(b, rowsB[i], SHOWN_TRANSLATIONS),
    }));
  return {
    distance: meanDistance(found),
    words: { first: a.words.length, second: b.words.length, shared: shared.length },
    overlap: shared.length / (distances.length || 1),
    agreement: shared.length ? agreeing.length / shared.length : null,
    gold: scoreAgainst(a, accepted),
    goldWords: accepted.size,
    mostDifferent,
  };
}

/** Several when they tie. The empty word is best only where there is nothing else. */
function bestTranslations(dictionary: Dictionary, row: number): string[] {
  const real = entryAt(dictionary, row).translations.filter(({ word }) => word !== NONE);
  return real.length
    ? real.filter(({ p }) => isAsLikely(p, real[0].p)).map(({ word }) => word)
    : [NONE];
}

type Accepted = ReadonlyMap<string, ReadonlySet<string>>;

/** In lower case, each once. */
function lowered({ translations }: Entry, { to }: Languages): Translation[] {
  const found = new Map<string, Translation>();
  for (const { word, p } of translations) {
    const key = lowerCase(word, to);
    if (word !== NONE && !found.has(key)) found.set(key, { word: key, p });
  }
  return [...found.values()];
}

/** The gold list in lower case, where `casa` and `Casa` are one word with the translations of both. */
function acceptedTranslations(gold: Dictionary, languages: Languages): Accepted {
  const accepted = new Map<string, Set<string>>();
  gold.words.forEach((word, row) => {
    const key = lowerCase(word, languages.from);
    const own = lowered(entryAt(gold, row), languages).map((each) => each.word);
    accepted.set(key, new Set([...(accepted.get(key) ?? []), ...own]));
  });
  return accepted;
}

/** Case is ignored; of headwords that differ only in case, the most frequent answers. */
function scoreAgainst(dictionary: Dictionary, gold: Accepted): GoldScores {
  const answering = new Map<string, number>();
  dictionary.words.forEach((word, row) => {
    const key = lowerCase(word, dictionary.from);
    const known = answering.get(key);
    if (known === undefined || !(dictionary.counts[row] < dictionary.counts[known]))
      answering.set(key, row);
  });

  let [covered, atOne, atFive] = [0, 0, 0];
  gold.forEach((accepted, word) => {
    const row = answering.get(word);
    if (row === undefined) return;
    const translations = lowered(entryAt(dictionary, row), dictionary);
    covered++;
    atOne += hitAmongBest(1, translations, accepted);
    atFive += hitAmongBest(5, translations, accepted);
  });
  const size = gold.size || 1;
  return { coverage: covered / size, precisionAt1: atOne / size, precisionAt5: atFive / size };
}
