/** The deep route sees the whole sentence, so it knows better than a phrase which person, number and case a word needs. */
import { parseFeats } from '../language/feats';
import type { Grammar } from '../language/language';
import { lexicalClass } from '../language/pack/morphology';
import { remembered } from '../text/remembered';

const COMPARED: Readonly<Record<string, readonly string[] | undefined>> = {
  VERB: ['VerbForm', 'Mood', 'Person', 'Number', 'Gender'],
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
  /** A word as each class that it may be, the likeliest first. */
  const shapesOf = remembered((word) => {
    const readings = grammar?.readings(word) ?? [];
    return [...new Set(readings.map(({ wordClass }) => lexicalClass(wordClass)))].map(
      (wordClass) => {
        const own = readings.filter((each) => lexicalClass(each.wordClass) === wordClass);
        const forms = own.map(
          ({ feats }) => COMPARED[wordClass]?.map((name) => parseFeats(feats)[name]) ?? [],
        );
        return { wordClass, forms, lemmas: own.map(({ lemma }) => lemma) };
      },
    );
  });
  const isAlike = (
    a: readonly (string | undefined)[],
    b: readonly (string | undefined)[],
  ): boolean =>
    a.every((value, i) => !value || !b[i] || value.includes(b[i]) || b[i].includes(value));
  return (words, expected) =>
    expected.reduce((sum, word) => {
      if (words.includes(word)) return sum;
      const lemmas = shapesOf(word).flatMap((each) =>
        each.wordClass === 'VERB' ? each.lemmas : [],
      );
      const others = words.flatMap(
        (other) =>
          shapesOf(other).find(
            (each) =>
              each.wordClass === 'VERB' &&
              lemmas.includes(each.lemmas[0]) &&
              other === other.toLowerCase(),
          ) ?? shapesOf(other).slice(0, 1),
      );
      const isSameWord = ({ wordClass, lemmas }: (typeof others)[number]): boolean =>
        others.some((each) => each.wordClass === wordClass && lemmas.includes(each.lemmas[0]));

      const shape = shapesOf(word).find(isSameWord) ?? shapesOf(word).at(0);
      if (!shape || !COMPARED[shape.wordClass]) return sum;
      const { wordClass, forms } = shape;
      const rivals = others.filter((each) => each.wordClass === wordClass);
      if (
        rivals.length === 0 ||
        rivals.some((each) => each.forms.some((form) => forms.some((own) => isAlike(form, own))))
      )
        return sum;
      const isSure =
        forms.every((form) => form.filter(Boolean).length > 1) &&
        /VERB|ADJ/.test(wordClass) &&
        isSameWord(shape);
      return sum + (isSure ? SAME_WORD : 1);
    }, 0);
}
