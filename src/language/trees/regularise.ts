/** Treebanks differ in what they call a modal or a negation. These changes make the trees of all languages alike. */
import { baseLanguage, type LanguageTag } from '../../ptd/languages';
import { AMOUNT, IRREGULAR, isCompared, MORE } from '../degree';
import { parseFeats, printFeats } from '../feats';
import type { Grammar } from '../language';
import { modalityOfLemma } from '../modals';
import { featureOf, type Word } from './conllu';

/** These are modals only before their own particle: have to, tener que. */
const OBLIGING = ['have to', 'ter que', 'ter de', 'tener que'];
const NEGATORS: Readonly<Record<string, string | undefined>> = {
  en: "not n't",
  pt: 'não',
  es: 'no',
  fr: "ne n' pas",
  it: 'non',
  de: 'nicht',
  cs: 'ne',
};

export function modalityOf(helpers: readonly Word[]): string | undefined {
  const lemmas = helpers.map(({ lemma }) => lemma);
  const isObliged = OBLIGING.some((pair) => pair.split(' ').every((each) => lemmas.includes(each)));
  return isObliged ? 'deb' : lemmas.map(modalityOfLemma).find(Boolean);
}

/** A modal verb becomes an auxiliary of its infinitive, which takes its place in the tree. */
function foldModals(words: Word[]): void {
  words.forEach(({ head, relation }, verb) => {
    const marks = [...words.keys()].filter(
      (i) => words[i].head === verb && words[i].relation === 'mark' && i < verb,
    );
    const isInfinitive =
      /^(xcomp|ccomp)/.test(relation) &&
      words.some(
        (word, i) =>
          featureOf(word, 'VerbForm') === 'Inf' &&
          (i === verb || (word.head === verb && /^(cop|aux)/.test(word.relation))),
      );
    const own = words.filter((word) => word.head === verb && word.relation === 'aux');
    if (
      own.length &&
      modalityOf([...own, ...marks.map((i) => words[i])]) === 'deb' &&
      !modalityOf(own)
    )
      for (const i of marks.slice(-1)) words[i] = { ...words[i], relation: 'aux' };
    if (!isInfinitive || head < 0 || !modalityOf([words[head], ...marks.map((i) => words[i])]))
      return;
    // In “I want you to go”, the wish is a clause of its own.
    if (words.some((word, i) => word.head === head && word.relation === 'obj' && i > head)) return;
    const modal = words[head];
    words.forEach((word, i) => word.head === head && (words[i] = { ...word, head: verb }));
    words[verb] = { ...words[verb], head: modal.head, relation: modal.relation };
    for (const i of [head, ...marks]) words[i] = { ...words[i], head: verb, relation: 'aux' };
  });
}

export const dropsSubjects = (language: LanguageTag): boolean =>
  ['pt', 'es', 'it', 'cs'].includes(baseLanguage(language) ?? '');

const isFinite = (word: Word): boolean => featureOf(word, 'VerbForm') === 'Fin';

/** Where subjects are always said, a verb that opens a statement without one gives a command. */
function markCommand(words: Word[]): void {
  const verb = words.findIndex(({ head }) => head < 0);
  const isCommand =
    verb >= 0 &&
    isFinite(words[verb]) &&
    featureOf(words[verb], 'Tense') !== 'Past' &&
    words.at(-1)?.form !== '?' &&
    words.slice(0, verb).every(({ wordClass }) => /INTJ|PUNCT|PART|ADV/.test(wordClass)) &&
    !words.some(({ head, relation }) => head === verb && /subj|expl/.test(relation));
  if (!isCommand) return;
  const feats = { ...parseFeats(words[verb].features), Mood: 'Imp', Tense: undefined };
  words[verb] = { ...words[verb], features: printFeats(feats) };
}

/** German's polite command has a subject: “gehen Sie”, with nothing but “bitte” or a conjunction before it. */
function markPoliteCommands(words: Word[]): void {
  words.forEach(({ form, head: verb }, i) => {
    const isCommand =
      form === 'Sie' &&
      verb === i - 1 &&
      verb >= 0 &&
      !words.some((word) => word.form === '?') &&
      featureOf(words[verb], 'Tense') === 'Pres' &&
      (words[verb].head < 0 || featureOf(words[words[verb].head], 'Mood') === 'Imp') &&
      words
        .slice(0, verb)
        .every((word) => word.head !== verb || /^(bitte|und|,)$/i.test(word.form));
    if (!isCommand) return;
    words[verb] = { ...words[verb], features: 'Mood=Imp|Number=Plur|Person=3|VerbForm=Fin' };
    words[i] = { ...words[i], relation: 'fixed' };
  });
}

/** Some treebanks call a relative clause only a clause. */
function markRelatives(words: Word[]): void {
  words.forEach((word, i) => {
    const helpers = word.relation === 'acl' ? words.filter(({ head }) => head === i) : [];
    const verbs = [word, ...helpers.filter(({ relation }) => /^(aux|cop)/.test(relation))];
    if (
      helpers.length &&
      verbs.some(isFinite) &&
      !helpers.some(({ relation }) => relation === 'mark')
    )
      words[i] = { ...word, relation: 'acl:relcl' };
  });
}

/** Treebanks give these a noun of their own, where other languages have one preposition. */
const LONG_PREPOSITIONS = ['in front of', 'on top of', 'in spite of', 'in case of'];

/** Those, and an adverb with its preposition: perto de, next to. */
function joinPrepositions(words: Word[]): void {
  for (let i = 0; i + 1 < words.length; i++) {
    const [word, object] = [words[i], words[i + 1].head];
    if (words[i + 1].relation !== 'case' || words[object]?.head !== i) continue;
    const text = words.slice(Math.max(0, i - 1), i + 2).map(({ form }) => form.toLowerCase());
    const parts =
      word.wordClass === 'ADV' ? [i] : LONG_PREPOSITIONS.includes(text.join(' ')) ? [i - 1, i] : [];
    if (parts.length === 0) continue;
    words.forEach((each, at) => each.head === i && (words[at] = { ...each, head: object }));
    words[object] = {
      ...words[object],
      head: word.head,
      relation: word.relation === 'advmod' ? 'obl' : word.relation,
    };
    for (const at of parts)
      words[at] = { ...words[at], head: object, relation: 'case', wordClass: 'ADP' };
  }
}

const withDegree = (word: Word, Degree?: string): Word => ({
  ...word,
  features: printFeats({ ...parseFeats(word.features), Degree }) || '_',
});

/** “Mais barato” becomes one node, as “cheaper” is. With a definite article it is “cheapest”. */
function foldDegrees(words: Word[], isEnglish: boolean): void {
  // After a negation, “plus” and “mais” mostly mean “any longer”.
  const mayFold = isEnglish || !words.some(({ features }) => features === 'Polarity=Neg');
  words.forEach((word, i) => {
    if (!/ADJ|ADV/.test(word.wordClass)) return;
    if (AMOUNT.test(word.form.toLowerCase())) return void (words[i] = withDegree(word));
    const before = words[i - 1] as Word | undefined;
    const more = mayFold && before?.head === i && MORE.exec(before.form.toLowerCase())?.[0];
    if (more) words[i - 1] = { ...before, wordClass: 'ADV', relation: 'degree' };
    if (!more && (isCompared(word.features) || !IRREGULAR.test(word.lemma))) return;
    const isDefinite = words.some(
      (each) =>
        featureOf(each, 'Definite') === 'Def' &&
        (each.head === i || (each.head === word.head && word.relation === 'amod')),
    );
    words[i] = withDegree(word, (isEnglish ? more === 'most' : isDefinite) ? 'Sup' : 'Cmp');
  });
}

/** The lemma of a German verb with its particle, wherever that stands. Undefined for any other word. */
export function partedLemma(
  { relation, head, form }: Word,
  words: readonly Word[],
  language: LanguageTag,
  grammar: Grammar,
): string | undefined {
  if (relation !== 'compound:prt' || baseLanguage(language) !== 'de') return undefined;
  const whole = form.toLowerCase() + words[head].lemma;
  return grammar.readings(whole).length ? whole : undefined;
}

export function regularised(
  given: readonly Word[],
  language: LanguageTag,
  grammar: Grammar,
): Word[] {
  const negators = NEGATORS[baseLanguage(language) ?? '']?.split(' ') ?? [];
  const words = given.map((word): Word => {
    const isNegator =
      word.head >= 0 &&
      word.relation.startsWith('advmod') &&
      negators.includes(word.form.toLowerCase());
    return isNegator ? { ...word, wordClass: 'PART', features: 'Polarity=Neg' } : word;
  });
  foldModals(words);
  joinPrepositions(words);
  markRelatives(words);
  foldDegrees(words, baseLanguage(language) === 'en');

  if (!dropsSubjects(language)) markCommand(words);
  if (baseLanguage(language) === 'de') markPoliteCommands(words);

  words.forEach((word, i) => {
    const lemma = partedLemma(word, words, language, grammar);
    // A particle that makes no known verb is an adverb.
    if (!lemma && word.relation === 'compound:prt' && baseLanguage(language) === 'de')
      words[i] = { ...word, relation: 'advmod' };
    if (!lemma) return;
    words[word.head] = { ...words[word.head], lemma };
    words[i] = { ...words[i], relation: 'aux:prt' };
  });
  return words;
}
