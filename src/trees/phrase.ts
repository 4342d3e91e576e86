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

/** The universal relation, without a language's subtype. */
export const relationOf = ({ word }: Phrase): string => word.relation.split(':', 1)[0];

export function dependentsOf({ dependents }: Phrase, ...relations: string[]): Phrase[] {
  return dependents.filter((each) => relations.includes(relationOf(each)));
}

export function isNegation({ word }: Phrase): boolean {
  return (
    word.relation.startsWith('advmod') &&
    (featureOf(word, 'Polarity') === 'Neg'
      ? word.wordClass === 'PART' || word.lemma.length < 4
      : word.lemma === 'not')
  );
}

/** With the words that belong to it, such as because_of. */
export function joinedLemma({ word, dependents }: Phrase): string {
  const parts = dependents.filter((each) => LEMMA_PARTS.has(each.word.relation));
  return [word.lemma, ...parts.map((each) => each.word.form.toLowerCase())]
    .join('_')
    .replace(/\s/g, '_');
}
