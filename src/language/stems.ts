import snowball from 'snowball-stemmers';
import type { LanguageTag } from '../ptd/languages';
import { lowerCase } from '../text/fold';
import { remembered } from '../text/remembered';
import type { Language } from './language';

// prettier-ignore
const ALGORITHMS: Readonly<Record<string, string>> = {
  ar: 'arabic', ca: 'catalan', cs: 'czech', da: 'danish', de: 'german', en: 'english', es: 'spanish', eu: 'basque',
  fi: 'finnish', fr: 'french', ga: 'irish', hu: 'hungarian', hy: 'armenian', it: 'italian',
  nb: 'norwegian', nl: 'dutch', nn: 'norwegian', no: 'norwegian', pt: 'portuguese', ro: 'romanian',
  ru: 'russian', sl: 'slovene', sv: 'swedish', ta: 'tamil', tr: 'turkish',
};

/** Regular endings that Snowball gives another stem than their base form's. */
const MISSED_ENDINGS: Readonly<Record<string, readonly (readonly [RegExp, string])[]>> = {
  pt: [
    [/[õã]es$/, 'ão'],
    [/(?<=.[ae]u)s$/, ''],
    [/(?<=..)ns$/, 'm'],
    [/(?<=..[auo])is$/, 'l'],
    [/(?<=..)óis$/, 'ol'],
    [/(?<=..)éis$|(?<=.v)eis$/, 'el'],
  ],
  cs: [[/(?<=...)em$/, 'u']],
};

/** Snowball's stems, or the words themselves in a language that it lacks. */
export function stems(id: string, language: LanguageTag): Language {
  const algorithm = ALGORITHMS[language ?? ''] as string | undefined;
  const stemmer = algorithm ? snowball.newStemmer(algorithm) : undefined;
  const endings = MISSED_ENDINGS[language ?? ''] ?? [];
  const stem = remembered((word) => {
    const plain = endings.reduce(
      (each, [ending, base]) => each.replace(ending, base),
      lowerCase(word, language),
    );
    return stemmer?.stem(plain) || plain;
  });
  return { id, root: stem };
}
