/** Reads a pronoun’s and a clause’s categories from their words. */
import { isIn, type DeepRules } from '../deep-rules';
import type { Clausal, Nominal } from './categories';
import { featureOf, type Word } from './conllu';
import { hasFutureAuxiliary } from './grammatemes';
import { senseOf } from './regularise';

/** At the start of a sentence, a capital tells nothing. */
export const isPolite = ({ form }: Word, position: number, { polite }: DeepRules): boolean =>
  isIn(polite, position === 0 ? form.toLowerCase() : form);

export function pronounOf(word: Word, position: number, rules: DeepRules): Nominal {
  const [person, number, gender] = ['Person', 'Number', 'Gender'].map((name) =>
    featureOf(word, name),
  );
  if (isPolite(word, position, rules)) return { person: 'polite', number };
  if (featureOf(word, 'Reflex') && person !== '1' && person !== '2') return { isReflexive: true };
  const hasGender = person === '3' && (number === 'Sing' || gender === 'Fem');
  return {
    person,
    number,
    ...(hasGender && { gender }),
    isReflexive: rules.reflexives?.test(word.form),
  };
}

const MOODS: Readonly<Record<string, Clausal['mood']>> = { Imp: 'command', Cnd: 'Cnd', Sub: 'Sub' };

export function clausalOf(
  word: Word,
  helpers: readonly Word[],
  isQuestion: boolean,
  rules: DeepRules,
): Clausal {
  const verbs = [...helpers, word].filter(
    ({ wordClass, relation }) => /VERB|AUX/.test(wordClass) && relation !== 'aux:prt',
  );
  const finite = verbs.find((each) => featureOf(each, 'VerbForm') === 'Fin');
  const [ownMood = '', ownTense] = ['Mood', 'Tense'].map(
    (name) => finite && featureOf(finite, name),
  );
  // A Slavic past tense is a participle.
  const isActivePast = verbs.some(
    (each) => featureOf(each, 'Voice') === 'Act' && featureOf(each, 'Tense') === 'Past',
  );
  const has = (sense: 'past' | 'conditional'): boolean =>
    helpers.some(({ lemma }) => isIn(rules.auxiliaries?.[sense], lemma));
  const forms = verbs.map((each) => `${featureOf(each, 'VerbForm')} ${featureOf(each, 'Tense')}`);
  const isPassive = helpers.some(({ relation }) => relation === 'aux:pass');
  const isPlanned =
    senseOf(
      helpers.filter(({ relation }) => relation === 'aux'),
      rules,
    ) === 'future';
  // “Could you…?” asks politely, and not about the past.
  const isConditional =
    has('conditional') ||
    (isQuestion && has('past')) ||
    (isPlanned && /Past|Imp/.test(ownTense ?? ''));
  const mood = isConditional ? 'Cnd' : MOODS[ownMood];
  const isFuture = isPlanned || hasFutureAuxiliary(word, helpers);
  const tense = has('past') || isActivePast ? 'Past' : isFuture ? 'Fut' : ownTense;
  const participles = forms.filter((each) => /^Part (?!Pres)/.test(each)).length;
  return {
    mood,
    tense: mood === 'Cnd' ? undefined : tense,
    isPerfect: !isActivePast && verbs.length > 1 && participles > Number(isPassive),
    isProgressive:
      isPlanned || (verbs.length > 1 && forms.some((each) => /^(Ger|Part Pres)/.test(each))),
    isPassive,
    isExpletive: helpers.some(({ relation }) => relation.startsWith('expl')),
  };
}
