import { remembered } from '../../text/remembered';
import { featureOf, type Word } from './conllu';

/** A word with what depends on it. */
export interface Phrase {
  readonly word: Word;
  readonly position: number;
  readonly dependents: Phrase[];
  governor?: Phrase;
}

/** What makes one lemma with its head: take_off, smát_se. */
export const LEMMA_PARTS = new Set(['compound:prt', 'expl:pv', 'fixed']);

const universal = remembered((relation) => relation.split(':', 1)[0]);

/** The universal relation, without a language's subtype. */
export const relationOf = ({ word }: Phrase): string => universal(word.relation);

function dependentsOf({ dependents }: Phrase, ...relations: string[]): Phrase[] {
  return dependents.filter((each) => relations.includes(relationOf(each)));
}

export function isNegation({ word }: Phrase): boolean {
  return (
    word.relation.startsWith('advmod') &&
    featureOf(word, 'Polarity') === 'Neg' &&
    (word.wordClass === 'PART' || word.lemma.length < 4)
  );
}

/** A reflexive changes with the person, so it goes by its lemma; but a dative one may be another word: si, se. */
function spellingOf(word: Word): string {
  const { relation, form, lemma } = word;
  const isOwn =
    relation !== 'expl:pv' ||
    (featureOf(word, 'Case') === 'Dat' && featureOf(word, 'Variant') === 'Short');
  return (isOwn ? form : lemma).toLowerCase();
}

/** With the words that belong to it, such as because_of. */
export function joinedLemma({ word, dependents }: Phrase): string {
  const parts = dependents.filter((each) => LEMMA_PARTS.has(each.word.relation));
  return [word.lemma, ...parts.map(({ word: part }) => spellingOf(part))]
    .join('_')
    .replace(/\s/g, '_');
}

/** The conjunct whose part a later one plays; the phrase itself if it is no conjunct. */
export function firstConjunct(phrase: Phrase): Phrase {
  let first = phrase;
  while (relationOf(first) === 'conj' && first.governor) first = first.governor;
  return first;
}

const kindOf = ({ word }: Phrase): string =>
  ['VERB', 'ADJ', 'ADV'].includes(word.wordClass) ? word.wordClass : 'NOUN';

/** Its own dependents, or those that it shares with its first conjunct: “could open and earn”. A clause of its own shares none. */
export function sharedDependents(phrase: Phrase, ...relations: string[]): Phrase[] {
  const own = dependentsOf(phrase, ...relations);
  const first = firstConjunct(phrase);
  const isClause =
    dependentsOf(phrase, 'nsubj', 'csubj', 'aux', 'cop').length > 0 ||
    featureOf(phrase.word, 'VerbForm') === 'Fin';
  const isAlike = kindOf(phrase) === kindOf(first);
  return own.length ||
    !isAlike ||
    (isClause && (!relations.includes('mark') || !relationOf(first).match(/cl|comp/)))
    ? own
    : dependentsOf(first, ...relations);
}
