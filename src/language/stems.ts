import snowball from 'snowball-stemmers';
import type { LanguageTag } from '../ptd/languages';
import { lowerCase } from '../text/fold';
import { remembered } from '../text/remembered';
import type { Language } from './language';
import { descriptorOf } from './languages';

/** Snowball's stems, or the words themselves in a language that it lacks. */
export function stems(id: string, language: LanguageTag): Language {
  const { algorithm, missed: endings = [] } = descriptorOf(language).stemmer ?? {};
  const stemmer = algorithm ? snowball.newStemmer(algorithm) : undefined;
  const stem = remembered((word) => {
    const plain = endings.reduce(
      (each, [ending, base]) => each.replace(ending, base),
      lowerCase(word, language),
    );
    return stemmer?.stem(plain) || plain;
  });
  return { id, descriptor: descriptorOf(language), root: stem };
}
