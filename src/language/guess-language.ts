import type { Table } from '../ptd/dictionary';
import type { LanguageTag, Languages } from '../ptd/languages';
import { DESCRIPTORS, wordsOfList } from './languages';

const LEAST_HITS = 6;
const LEAD = 1.3;

/** A guess from which function words are frequent; null unless one language clearly leads. */
function guessLanguage(words: readonly string[], weights: Float64Array): LanguageTag {
  const lists = DESCRIPTORS.map(({ tag, commonest }) => [tag, wordsOfList(commonest)] as const);
  const wanted = new Map(lists.flatMap(([, list]) => list.map((word) => [word, 0])));
  words.forEach((word, i) => {
    if (word.length <= 5 && wanted.has(word)) wanted.set(word, weights[i]);
  });
  // Foreign function words stray into any large corpus, but stay rare there.
  const frequent = Math.max(...wanted.values()) / 100;
  const scores = lists
    .map(([tag, list]) => ({
      tag,
      hits: list.filter((word) => (wanted.get(word) ?? 0) > frequent).length,
    }))
    .sort((a, b) => b.hits - a.hits);
  return scores[0].hits >= LEAST_HITS && scores[0].hits >= LEAD * scores[1].hits
    ? scores[0].tag
    : null;
}

/** Of a text's letters. Japanese has this many kana among its Chinese characters. */
const SCRIPT_SHARE = 0.1;
const SCRIPT_SAMPLE = 5000;

function languageOfScript(text: string): LanguageTag {
  const letters = text.slice(0, SCRIPT_SAMPLE).match(/\p{L}/gu) ?? [];
  const shareOf = (script: RegExp): number =>
    letters.filter((letter) => script.test(letter)).length / letters.length;
  if (shareOf(/\p{sc=Latin}/u) > 0.5) return null;
  return DESCRIPTORS.find(({ script }) => script && shareOf(script) > SCRIPT_SHARE)?.tag ?? null;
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
  return (
    guessLanguage([...counts.keys()], Float64Array.from(counts.values())) ??
    languageOfScript(texts.join(' '))
  );
}
