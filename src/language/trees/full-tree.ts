/** A deep tree with all that is needed to write its sentence again. */
import { baseLanguage, type LanguageTag } from '../../ptd/languages';
import type { Grammar } from '../language';
import { featureOf, type Word } from './conllu';
import { deepTree, PERSONAL_PRONOUN, type DeepNode } from './deep-tree';
import { isOwner } from './owners';
import { dropsSubjects, modalityOf, regularised } from './regularise';

/** Grammatemes in two groups, each a list of words such as “def Plur” or “Past perfect”. Transfer may change them. */
export interface Categories {
  /** A noun's definiteness and number; a pronoun's person, number and gender. */
  readonly nominal: string;
  /** A clause's tense, aspect, mood and voice. */
  readonly clausal: string;
}

export interface FullNode extends DeepNode, Categories {
  /** Of its word in the sentence that it came from. */
  readonly wordClass: string;
  readonly modality?: string;
  readonly isNegated?: boolean;
  /** It is the main clause of a question. */
  readonly isQuestion?: boolean;
  /** It follows another in a list, and shares that one's preposition and subject. */
  readonly isConjunct?: boolean;
  /** It was a noun before a noun, as in “room key”. */
  readonly isModifier?: boolean;
  /** It had an English ’s, as in “my sister’s bag”. */
  readonly isOwner?: boolean;
  /** A subject that the sentence leaves out. Its position is its verb's. */
  readonly isDropped?: boolean;
  /** Its lemma is written as it is: a number, or a name. */
  readonly isFixed?: boolean;
  /** The positions of the function words and punctuation that it stands for, besides its own. */
  readonly folded: readonly number[];
}

export interface FullTree {
  readonly nodes: readonly FullNode[];
  /** After `regularised`. */
  readonly words: readonly Word[];
}

const IMPERSONAL = ['haber', 'haver'];
/** They mean “you”, and take verbs in the third person. */
const POLITE = /^(vocês?|ustede?s?|Sie|Ihnen)$/;

export const isClause = (formeme: string): boolean => /^v:|pred$/.test(formeme);
export const isNounModifier = (
  { relation, wordClass, head }: Word,
  words: readonly Word[],
): boolean => relation === 'compound' && wordClass === 'NOUN' && words[head].wordClass === 'NOUN';
const joined = (parts: readonly (string | false | undefined)[]): string =>
  parts.filter(Boolean).join(' ');

function pronounOf(word: Word, position: number): string {
  const [person, number, gender] = ['Person', 'Number', 'Gender'].map((name) =>
    featureOf(word, name),
  );
  if (POLITE.test(position === 0 ? word.form.toLowerCase() : word.form))
    return joined(['polite', number]);
  if (featureOf(word, 'Reflex') && person !== '1' && person !== '2') return 'self';
  return joined([
    person,
    number,
    person === '3' && (number === 'Sing' || gender === 'Fem') && gender,
    /sel(f|ves)$/.test(word.form) && 'self',
  ]);
}

function clausalOf(word: Word, helpers: readonly Word[], isQuestion: boolean): string {
  const verbs = [...helpers, word].filter(
    ({ wordClass, relation }) => /VERB|AUX/.test(wordClass) && relation !== 'aux:prt',
  );
  const finite = verbs.find((each) => featureOf(each, 'VerbForm') === 'Fin');
  const isCzechPast = verbs.some(
    (each) => featureOf(each, 'Voice') === 'Act' && featureOf(each, 'Tense') === 'Past',
  );
  const has = (pattern: RegExp): boolean => helpers.some(({ lemma }) => pattern.test(lemma));
  const forms = verbs.map((each) => `${featureOf(each, 'VerbForm')} ${featureOf(each, 'Tense')}`);
  const isPassive = helpers.some(({ relation }) => relation === 'aux:pass');
  // “Could you…?” asks politely, and not about the past.
  const isConditional = has(/^would$/) || (isQuestion && has(/^could$/));
  const mood = isConditional ? 'Cnd' : finite && featureOf(finite, 'Mood');
  const isFuture =
    has(/^(will|shall|ir)$/) || (has(/^werden$/) && featureOf(word, 'VerbForm') === 'Inf');
  const tense =
    has(/^could$/) || isCzechPast
      ? 'Past'
      : isFuture
        ? 'Fut'
        : finite && featureOf(finite, 'Tense');
  return joined([
    mood === 'Imp' ? 'command' : mood !== 'Ind' && mood,
    mood !== 'Cnd' && tense,
    !isCzechPast &&
      forms.filter((each) => /^Part (?!Pres)/.test(each)).length > Number(isPassive) &&
      verbs.length > 1 &&
      'perfect',
    verbs.length > 1 && forms.some((each) => /^(Ger|Part Pres)/.test(each)) && 'progressive',
    isPassive && 'passive',
    helpers.some(({ relation }) => relation.startsWith('expl')) && 'expletive',
  ]);
}

/** Packs give one lemma to “ma”, “ta” and “sa”. */
function lemmaOf(node: DeepNode, word: Word): string {
  const isPossessive =
    featureOf(word, 'Poss') === 'Yes' ||
    (word.wordClass === 'DET' && node.lemma === PERSONAL_PRONOUN);
  if (!isPossessive) return POLITE.test(word.form) ? PERSONAL_PRONOUN : node.lemma;
  const initial = word.form[0].toLowerCase();
  return word.lemma.toLowerCase().startsWith(initial) ? word.lemma : `${word.lemma}·${initial}`;
}

function droppedSubject(node: FullNode, parent: number, { nodes, words }: FullTree): FullNode[] {
  const own = [node.position, ...node.folded].map((position) => words[position]);
  const finite =
    own.find((each) => featureOf(each, 'VerbForm') === 'Fin') ??
    own.find((each) => featureOf(each, 'Voice') === 'Act');
  const hasSubject = words.some(
    ({ head, relation }) => head === node.position && /subj|expl:(impers|pass)/.test(relation),
  );
  // The parser often takes a subject for something else.
  const mayHaveOne =
    featureOf(finite ?? own[0], 'Person') !== '1' &&
    featureOf(finite ?? own[0], 'Person') !== '2' &&
    nodes.some(
      (each) =>
        each.parent === parent &&
        each.position < node.position &&
        (each.formeme === 'n:1' || (/^n:\w+$/.test(each.formeme) && each.position === 0)),
    );
  if (
    !finite ||
    hasSubject ||
    mayHaveOne ||
    node.isConjunct ||
    !/(fin|pred)$/.test(node.formeme) ||
    node.clausal.includes('command') ||
    IMPERSONAL.includes(node.lemma)
  )
    return [];
  const person = featureOf(finite, 'Person') ?? '3';
  const nominal = joined([
    person,
    featureOf(finite, 'Number'),
    person === '3' && featureOf(finite, 'Gender'),
  ]);
  return [
    {
      lemma: PERSONAL_PRONOUN,
      formeme: 'n:subj',
      wordClass: 'PRON',
      grammatemes: {},
      parent,
      position: node.position,
      wordFeatures: [],
      nominal,
      clausal: '',
      isDropped: true,
      folded: [],
    },
  ];
}

export function fullTree(
  parsed: readonly Word[],
  language: LanguageTag,
  grammar: Grammar,
): FullTree {
  const words = regularised(parsed, language, grammar);
  const plain = deepTree(words, language);
  const owners = new Map(plain.map(({ position }, i) => [position, i]));
  const ownerOf = (position: number): number =>
    owners.get(position) ?? (words[position].head < 0 ? 0 : ownerOf(words[position].head));
  const folded = plain.map((): number[] => []);
  const linking: FullNode[] = [];
  words.forEach(({ relation, lemma }, position) => {
    if (owners.has(position) || plain.length === 0) return;
    const parent = ownerOf(position);
    // A conjunction has a meaning to translate, and so has a marker that the formeme lacks.
    const isLinking =
      /^(cc|mark|case)/.test(relation) &&
      !plain[parent].formeme.endsWith('poss') &&
      !plain[parent].formeme.split(/[:+_]/).includes(lemma.toLowerCase());
    if (isLinking)
      linking.push({
        lemma: lemma.toLowerCase(),
        formeme: 'x:link',
        wordClass: 'CCONJ',
        grammatemes: {},
        parent,
        position,
        wordFeatures: [],
        nominal: '',
        clausal: '',
        folded: [],
      });
    else folded[parent].push(position);
  });

  const nodes = plain.map((node, i): FullNode => {
    const [word, helpers] = [words[node.position], folded[i].map((position) => words[position])];
    const lemma = lemmaOf(node, word);
    // In “she is with us”, the phrase has a preposition and a copula both.
    const hasCopula = !isClause(node.formeme) && helpers.some(({ relation }) => relation === 'cop');
    const formeme = hasCopula ? `${node.formeme}/pred` : node.formeme;
    const article = helpers.find(({ relation }) => relation === 'det');
    const definiteness =
      article && (featureOf(article, 'Definite') ?? (article.lemma === 'the' ? 'Def' : 'Ind'));
    const isQuestion = node.parent < 0 && words.at(-1)?.form === '?';
    return {
      ...node,
      lemma,
      formeme,
      wordClass: word.wordClass,
      nominal:
        lemma === PERSONAL_PRONOUN
          ? pronounOf(word, node.position)
          : joined([definiteness, node.formeme.startsWith('n:') && featureOf(word, 'Number')]),
      clausal: isClause(formeme) ? clausalOf(word, helpers, isQuestion) : '',
      modality: modalityOf(helpers.filter(({ relation }) => relation === 'aux')),
      isNegated: node.grammatemes.negation !== undefined,
      isQuestion,
      isModifier: isNounModifier(word, words),
      isOwner: isOwner(words, node.position),
      isConjunct: word.relation === 'conj',
      folded: folded[i],
    };
  });
  const dropped = dropsSubjects(language)
    ? nodes.flatMap((node, i) => droppedSubject(node, i, { nodes, words }))
    : [];
  const subjectForm = baseLanguage(language) === 'cs' ? { formeme: 'n:1' } : {};
  // A dropped subject stands where its clause's verbs and pronouns start.
  const placeOf = (node: FullNode): number =>
    node.isDropped
      ? Math.min(
          node.position,
          ...nodes[node.parent].folded.filter((at) => /aux|cop|advmod/.test(words[at].relation)),
          ...nodes.flatMap((each) =>
            each.parent === node.parent && each.lemma === PERSONAL_PRONOUN ? each.position : [],
          ),
        ) - 0.5
      : node.position;
  const all = [...nodes, ...linking, ...dropped.map((node) => ({ ...node, ...subjectForm }))];
  const sorted = all.toSorted((a, b) => placeOf(a) - placeOf(b));
  return {
    words,
    nodes: sorted.map((node) => ({
      ...node,
      parent: node.parent < 0 ? -1 : sorted.indexOf(nodes[node.parent]),
    })),
  };
}
