import type { Table } from '../ptd/dictionary';
import type { Language, Languages } from '../ptd/language';

/** Some of each language's commonest words. */
const FUNCTION_WORDS: Readonly<Record<string, string>> = {
  en: 'the of and to is a in that it for you with not this are i',
  pt: 'o a de que e do da não um uma é para com os em você',
  es: 'el la de que y en los no un una es para con del las por',
  fr: 'le la de les et des un une est que pas pour dans du vous je',
  it: 'il la di che e non un una è per con del della le sono gli',
  de: 'der die das und ist nicht ein eine zu den mit sie von ich für auf',
  nl: 'de het een en van is niet dat te op voor met je ik zijn aan',
  cs: 'a se je na v to že s z do jsem pro není jak ale který',
  pl: 'i w nie się na z to że do jest o jak co dla ale jego',
  sv: 'och att det är en som på inte för med av jag till har ett den',
  ru: 'и в не на что с я он это как по вы для из но к',
  tr: 've bir bu için de da ile ne çok ben değil daha mi gibi o var',
};
const LEAST_HITS = 6;
const LEAD = 1.3;

/** A guess from which function words are frequent; null unless one language clearly leads. */
function guessLanguage(words: readonly string[], weights: Float64Array): Language {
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
