import QuickLRU from 'quick-lru';
import { NONE } from '../../ptd/dictionary';
import { compareWords } from '../../ptd/word-order';
import { withChance, type TranslationCandidate, type Translator } from './translator';

const ANSWERS_KEPT = 200;

/** Adds up the candidates that are one word, whatever its case, and sorts them. The strongest origin comes first. */
export function merged(candidates: readonly TranslationCandidate[]): TranslationCandidate[] {
  const sums = new Map<string, TranslationCandidate>();
  for (const each of [...candidates].sort((a, b) => b.p - a.p)) {
    const key = each.word.toLowerCase();
    const known = sums.get(key);
    sums.set(
      key,
      known
        ? { word: known.word, p: known.p + each.p, origins: known.origins.concat(each.origins) }
        : each,
    );
  }
  return [...sums.values()].sort((a, b) => b.p - a.p || compareWords(a.word, b.word));
}

export function normalized(candidates: readonly TranslationCandidate[]): TranslationCandidate[] {
  const total = candidates.reduce((sum, { p }) => sum + p, 0);
  return total > 0 ? candidates.map((each) => withChance(each, each.p / total)) : [];
}

/** p(t) = Σ weightᵢ · pᵢ(t), scaled to total 1. */
export function interpolate(...parts: readonly (readonly [Translator, number])[]): Translator {
  return async (occurrence) => {
    const lists = await Promise.all(
      parts.map(async ([translate, weight]) =>
        (await translate(occurrence)).map((each) => withChance(each, weight * each.p)),
      ),
    );
    return normalized(merged(lists.flat()));
  };
}

/** The answer of the first that has one. */
export function backOff(...translators: readonly Translator[]): Translator {
  return async (occurrence) => {
    for (const translate of translators) {
      const candidates = await translate(occurrence);
      if (candidates.length) return candidates;
    }
    return [];
  };
}

/** The best `size`, less those under `share` of the best one's probability. */
export function pruned(
  candidates: readonly TranslationCandidate[],
  size: number,
  share: number,
): TranslationCandidate[] {
  return candidates.slice(0, size).filter(({ p }) => p >= share * candidates[0].p);
}

/** Multiplies the empty word's probability. */
export function weighingGaps(translate: Translator, factor: number): Translator {
  return async (occurrence) => {
    const weighed = (await translate(occurrence)).map((each) =>
      each.word === NONE ? withChance(each, factor * each.p) : each,
    );
    return normalized(merged(weighed.filter(({ p }) => p > 0)));
  };
}

/** Translates without the features, and keeps the answers for the last few words. */
export function outOfContext(translate: Translator): Translator {
  const answers = new QuickLRU<string, TranslationCandidate[]>({ maxSize: ANSWERS_KEPT });
  return async ({ word, wordClass }) => {
    const key = `${wordClass} ${word}`;
    const known = answers.get(key);
    if (known) return known;
    const answer = await translate({ word, wordClass, features: [] });
    answers.set(key, answer);
    return answer;
  };
}

/** Where context had a say, tells for each candidate what its probability is without the features. */
export function comparing(translate: Translator): Translator {
  const usually = outOfContext(translate);
  return async (occurrence) => {
    const here = await translate(occurrence);
    if (!here.some(({ origins }) => origins.some((origin) => origin.features?.length))) return here;
    const usual = new Map(
      (await usually(occurrence)).map((each) => [each.word.toLowerCase(), each.p]),
    );
    return here.map((each) => ({
      word: each.word,
      p: each.p,
      origins: each.origins,
      usual: usual.get(each.word.toLowerCase()) ?? 0,
    }));
  };
}
