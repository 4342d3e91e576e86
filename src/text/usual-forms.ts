import type { Dictionary } from '../ptd/dictionary';
import { lowerCase } from './fold';

/** A word's capitals as an extracted dictionary has them, which is how its corpus usually writes it. */
export function usualForms({ words, from }: Dictionary): (word: string) => string {
  const forms = new Map(words.map((word) => [lowerCase(word, from), word]));
  return (word) => forms.get(lowerCase(word, from)) ?? word;
}
