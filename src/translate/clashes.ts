/** The deep route sees the whole sentence, so it knows better than a phrase which person, number and case a word needs. */
import { parseFeats } from '../language/feats';
import type { Grammar } from '../language/language';
import { lexicalClass } from '../language/pack/morphology';
import { remembered } from '../text/remembered';

const COMPARED: Readonly<Record<string, readonly string[] | undefined>> = {
  VERB: ['VerbForm', 'Person', 'Number', 'Gender'],
  NOUN: ['Number', 'Case'],
  ADJ: ['Number', 'Gender', 'Case'],
  DET: ['Number', 'Gender', 'Case'],
};

/** A verb or an adjective that is the deep route's own word, but does not agree, counts this many times. */
const SAME_WORD = 5;

/** It counts the `expected` words for which `words` has one of the same class, and none that is inflected alike. */
export function clashCounter(
  grammar?: Grammar,
): (words: readonly string[], expected: readonly string[]) => number {
  const shapeOf = remembered((word) => {
    const readings = grammar?.readings(word) ?? [];
    const wordClass = lexicalClass(readings.at(0)?.wordClass ?? '');
    const forms = readings
      .filter((each) => lexicalClass(each.wordClass) === wordClass)
      .map(({ feats }) => COMPARED[wordClass]?.map((name) => parseFeats(feats)[name]) ?? []);
    return { wordClass, forms, lemma: readings.at(0)?.lemma };
  });
  const isAlike = (
    a: readonly (string | undefined)[],
    b: readonly (string | undefined)[],
  ): boolean =>
    a.every((value, i) => !value || !b[i] || value.includes(b[i]) || b[i].includes(value));
  return (words, expected) =>
    expected.map(shapeOf).reduce((sum, { wordClass, forms, lemma }) => {
      const rivals = COMPARED[wordClass]
        ? words.map(shapeOf).filter((each) => each.wordClass === wordClass)
        : [];
      if (
        rivals.length === 0 ||
        rivals.some((each) => each.forms.some((form) => forms.some((own) => isAlike(form, own))))
      )
        return sum;
      const isSure =
        forms.every((form) => form.filter(Boolean).length > 1) &&
        /VERB|ADJ/.test(wordClass) &&
        rivals.some((each) => each.lemma === lemma);
      return sum + (isSure ? SAME_WORD : 1);
    }, 0);
}
