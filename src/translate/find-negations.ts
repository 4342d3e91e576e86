/** Which of a sentence's tokens negate it, and how firmly a translation is bound to each. */
import { isNegative, type Negation, type Negations } from '../language/negation';
import type { ReadToken } from './read-sentence';

/** These negate nothing else: an answer, or the first half of French “ne … pas”. */
const ALONE = /^(no|non|nein|ne|n')$/;
/** In a question with no other negation, they mean “ever”. */
export const EVER = /^(mai|jamais)$/;

export interface SentenceNegations {
  /** For each token. A `plain` one must be said where it stands, and a `negative` one may be said nearby. */
  readonly kinds: readonly (Negation | null)[];
  /** How many separate negations there are. The two words of “não vi nada” are one. */
  readonly count: number;
}

export function negationsIn(tokens: readonly ReadToken[], kindOf?: Negations): SentenceNegations {
  // “Un pas” is a step, and “ele nada” swims.
  const kinds = tokens.map(({ text, wordClass }) => {
    const kind = kindOf?.(text) ?? null;
    const isOtherWord =
      kind === 'plain'
        ? wordClass === 'NOUN' && text === 'pas'
        : wordClass === 'VERB' && text === 'nada';
    return isOtherWord ? null : kind;
  });
  const negative = [...tokens.keys()].filter((i) => isNegative(kinds[i]));
  if (negative.length === 1 && EVER.test(tokens[negative[0]].lower) && tokens.at(-1)?.text === '?')
    return { kinds: tokens.map(() => null), count: 0 };
  const clauses: number[][] = [[]];
  tokens.forEach(({ wordClass, text }, i) => {
    if (isNegative(kinds[i])) clauses[clauses.length - 1].push(i);
    else if (/CONJ/.test(wordClass) || /^[,;:]/.test(text)) clauses.push([]);
  });
  const negated = clauses.filter(({ length }) => length);
  for (const places of negated) {
    const bearing = places.filter((i) => kinds[i] === 'negative' && !ALONE.test(tokens[i].lower));
    if (bearing.length) for (const i of places) kinds[i] = 'negative';
    // With several, the search could not tell which one it had left out.
    if (negated.length > 1 && !places.some((i) => kinds[i] === 'plain'))
      kinds[bearing.at(0) ?? places[0]] = 'plain';
  }
  return { kinds, count: negated.length };
}
