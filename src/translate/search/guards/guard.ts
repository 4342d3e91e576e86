import type { Sentence, SourceToken } from '../../sentence';
import type { Option } from '../option';
import type { WordFacts } from '../word-facts';

/** An option as the guards see it: its words are read and have plain marks, and `own` are its tokens. */
export interface Offer extends Pick<Option, 'start' | 'end' | 'kind' | 'features'> {
  readonly words: readonly WordFacts[];
  readonly own: readonly SourceToken[];
}

/** Whether an option may stay. */
export type Guard = (offer: Offer, sentence: Sentence) => boolean;

export const hasText = (all: readonly { text: string }[], text: string): boolean =>
  all.some((each) => each.text === text);

/** A phrase less likely than this has no right to a word that nothing else speaks for. */
export const DOUBTFUL = Math.log(0.3);
export const SELDOM = Math.log(0.1);
