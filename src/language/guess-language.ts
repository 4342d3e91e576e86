import type { Table } from '../ptd/dictionary';
import type { LanguageTag, Languages } from '../ptd/languages';
import { FUNCTION_WORDS } from './function-words';

const LEAST_HITS = 6;
const LEAD = 1.3;

/** A guess from which function words are frequent; null unless one language clearly leads. */
function guessLanguage(words: readonly string[], weights: Float64Array): LanguageTag {
  const wanted = new Map(
    Object.values(FUNCTION_WORDS).flatMap((list) => list.split(' ').map((word) => [word, 0])),
  );
  words.forEach((word, i) => {
    if (word.length <= 5 && wanted.has(word)) wanted.set(word, weights[i]);
  });
  // Foreign function words stray into any large corpus, but stay rare there.
  const frequent = Math.max(...wanted.values()) / 100;
  const scores = Object.entries(FUNCTION_WORDS)
    .map(([tag, list]) => ({
      tag,
      hits: list.split(' ').filter((word) => (wanted.get(word) ?? 0) > frequent).length,
    }))
    .sort((a, b) => b.hits - a.hits);
  return scores[0].hits >= LEAST_HITS && scores[0].hits >= LEAD * scores[1].hits
    ? scores[0].tag
    : null;
}

export function guessLanguages({
  words,
  counts,
  offsets,
  targets,
  targetIds,
  probabilities,
}: Table): Languages {
  const weights = counts.map((count) => (Number.isNaN(count) ? 1 : count));
  const targetWeights = new Float64Array(targets.length);
  for (let row = 0; row < words.length; row++) {
    targetWeights[targetIds[offsets[row]]] += weights[row] * probabilities[offsets[row]];
  }
  return { from: guessLanguage(words, weights), to: guessLanguage(targets, targetWeights) };
}

export function guessTextLanguage(texts: readonly string[]): LanguageTag {
  const counts = new Map<string, number>();
  for (const word of texts
    .join(' ')
    .toLowerCase()
    .split(/\P{L}+/u))
    counts.set(word, (counts.get(word) ?? 0) + 1);
  return guessLanguage([...counts.keys()], Float64Array.from(counts.values()));
}
