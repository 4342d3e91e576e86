import { featureOf } from './conllu';
import { dependentsOf, isNegation, type Phrase } from './phrase';

/** The categories that a node has. Transfer leaves them as they are. */
export type Grammatemes = Partial<
  Record<'number' | 'gender' | 'person' | 'tense' | 'modality' | 'degree' | 'negation', string>
>;

/** Anterior, simultaneous and posterior. */
const TENSES: Readonly<Record<string, string>> = {
  Past: 'ant',
  Pqp: 'ant',
  Imp: 'ant',
  Pres: 'sim',
  Fut: 'post',
};
const MOODS: Readonly<Record<string, string>> = { Cnd: 'cdn', Imp: 'imp' };
/** English auxiliaries have no features that say what they mean. */
const MODALS = new Map(
  Object.entries({
    can: 'poss',
    could: 'poss',
    may: 'perm',
    might: 'perm',
    must: 'deb',
    should: 'hrt',
    ought: 'hrt',
    would: 'cdn',
  }),
);

export function grammatemesOf(phrase: Phrase): Grammatemes {
  const { word } = phrase;
  const helpers = dependentsOf(phrase, 'aux', 'cop').map((each) => each.word);
  const isClause = word.wordClass === 'VERB' || word.wordClass === 'AUX' || helpers.length > 0;
  const ofClause = (name: string): string[] =>
    isClause ? [...helpers, word].flatMap((each) => featureOf(each, name) ?? []) : [];
  const has = (...lemmas: string[]): boolean => helpers.some(({ lemma }) => lemmas.includes(lemma));
  const isPerfect =
    ofClause('Tense').includes('Past') &&
    featureOf(word, 'Voice') !== 'Pass' &&
    !phrase.dependents.some((each) => each.word.relation === 'aux:pass');
  const all: Grammatemes = {
    number: featureOf(word, 'Number')?.toLowerCase().replace('sing', 'sg').replace('plur', 'pl'),
    gender: featureOf(word, 'Gender')?.toLowerCase(),
    person: featureOf(word, 'Person') ?? ofClause('Person').at(0),
    tense: has('will', 'shall')
      ? 'post'
      : isPerfect || (has('have') && featureOf(word, 'VerbForm') === 'Part')
        ? 'ant'
        : TENSES[ofClause('Tense')[0]],
    modality:
      helpers.map(({ lemma }) => MODALS.get(lemma)).find(Boolean) ??
      ofClause('Mood')
        .map((mood) => MOODS[mood])
        .find(Boolean),
    degree: featureOf(word, 'Degree')?.toLowerCase(),
    negation:
      [word, ...helpers].some((each) => featureOf(each, 'Polarity') === 'Neg') ||
      phrase.dependents.some(isNegation)
        ? 'neg'
        : undefined,
  };
  return Object.fromEntries(Object.entries(all).filter(([, value]) => typeof value === 'string'));
}
