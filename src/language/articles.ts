/** Articles, by which a dictionary shows a noun's gender. */
import { baseLanguage, type LanguageTag } from '../ptd/languages';
import type { Feats } from './feats';

/** The first whose pattern the noun starts with. French has un and une where l’ would hide the gender. */
type Articles = readonly (readonly [gender: string, article: string, start?: RegExp])[];

const VOWEL = /^[aeiouhœàâéèêîïôû]/;
// prettier-ignore
const ARTICLES: Readonly<Record<string, Articles | undefined>> = {
  de: [['Masc', 'der'], ['Fem', 'die'], ['Neut', 'das']],
  pt: [['Masc', 'o'], ['Fem', 'a']],
  es: [['Masc', 'el'], ['Fem', 'el', /^h?(á|a[^aeiouáéíóú]+(gu)?[iu]?[ae]$)/], ['Fem', 'la']],
  fr: [['Masc', 'un', VOWEL], ['Fem', 'une', VOWEL], ['Masc', 'le'], ['Fem', 'la']],
  it: [['Masc', 'lo', /^(s[^aeiouàèéìòù]|[zxy]|gn|p[sn]|i[aeou])/], ['Masc', 'l’', VOWEL], ['Fem', 'l’', VOWEL], ['Masc', 'il'], ['Fem', 'la']],
  nl: [['Neut', 'het'], ['Masc', 'de'], ['Fem', 'de'], ['Com', 'de']],
  sv: [['Com', 'en'], ['Neut', 'ett']],
  da: [['Com', 'en'], ['Neut', 'et']],
};

/** Masculine, feminine and neuter. */
const INDEFINITE: Readonly<Record<string, string | undefined>> = {
  de: 'ein eine ein',
  pt: 'um uma',
  es: 'un una',
  fr: 'un une',
  it: 'un una',
};

/** The plural of each definite article. */
const PLURALS: Readonly<Record<string, string | undefined>> = {
  de: 'die die die',
  pt: 'os as',
  es: 'los las',
  fr: 'les les',
  it: 'i le',
};

const NAMES: Readonly<Record<string, string | undefined>> = {
  Masc: 'masculine',
  Fem: 'feminine',
  Neut: 'neuter',
  Com: 'common',
};

/** A noun may have two. */
const gendersIn = (gender: string): string[] =>
  Object.keys(NAMES).filter((each) => gender.includes(each));

export const genderName = (gender: string): string =>
  gendersIn(gender)
    .map((each) => NAMES[each])
    .join(' or ');

export const genderMark = (gender: string): string =>
  gendersIn(gender)
    .map((each) => each[0].toLowerCase())
    .join('/');

/** With the space after it, if it takes one; empty in a language without articles. */
export function articleBefore(
  noun: string,
  gender: string | undefined,
  language: LanguageTag,
): string {
  const known = ARTICLES[baseLanguage(language) ?? ''] ?? [];
  const articles = gendersIn(gender ?? '').flatMap(
    (own) =>
      known.find(
        ([each, , start]) => each === own && (start?.test(noun.toLowerCase()) ?? true),
      )?.[1] ?? [],
  );
  return [...new Set(articles)].join('/').replace(/[^’]$/, '$& ');
}

/** Of a noun with these features, before the word `next`. */
export function articleInSentence(
  next: string,
  { Gender: gender, Number: number }: Feats,
  isDefinite: boolean,
  language: LanguageTag,
): string | undefined {
  const [base, own] = [baseLanguage(language) ?? '', gendersIn(gender ?? '').at(0)];
  if (!own) return undefined;
  const ofGender = (list?: string): string | undefined =>
    list?.split(' ').at(Object.keys(NAMES).indexOf(own));
  if (number === 'Plur') {
    const article = isDefinite ? ofGender(PLURALS[base]) : undefined;
    return article === 'i' && articleBefore(next, own, base) !== 'il ' ? 'gli' : article;
  }
  if (!isDefinite) return ofGender(INDEFINITE[base]);
  // French elides its article as the sentence is written out.
  return (
    articleBefore(base === 'fr' ? '' : next, own, base)
      .trim()
      .replace('’', "'") || undefined
  );
}
