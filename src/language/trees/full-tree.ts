/** A deep tree with all that is needed to write its sentence again. */
import type { LanguageTag } from '../../ptd/languages';
import { isIn, type DeepRules, type Modality } from '../deep-rules';
import { isModal } from '../modals';
import type { Grammar } from '../language';
import { deepRulesOf } from '../languages';
import type { Clausal, Nominal } from './categories';
import { featureOf, type Word } from './conllu';
import { deepTree, PERSONAL_PRONOUN, type DeepNode } from './deep-tree';
import { isOwner } from './owners';
import { regularised, senseOf } from './regularise';
import { clausalOf, isPolite, pronounOf } from './read-categories';

export interface FullNode extends DeepNode {
  readonly nominal: Nominal;
  readonly clausal: Clausal;
  /** These three are of its word in the sentence that it came from. A conjunct has the relation of the first in its list. */
  readonly wordClass: string;
  readonly relation: string;
  readonly pronounType?: string;
  readonly modality?: Modality;
  readonly isNegated?: boolean;
  /** It is the main clause of a question. */
  readonly isQuestion?: boolean;
  /** It follows another in a list, and shares that one's preposition and subject. */
  readonly isConjunct?: boolean;
  /** It was a noun before a noun, as in “room key”. */
  readonly isModifier?: boolean;
  /** It had a particle, as in “my sister’s bag”. */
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

export const isClause = (formeme: string): boolean => /^v:|pred$/.test(formeme);
export const isNounModifier = (
  { relation, wordClass, head }: Word,
  words: readonly Word[],
): boolean => relation === 'compound' && wordClass === 'NOUN' && words[head].wordClass === 'NOUN';

export const subjectFormeme = ({ isCaseless }: DeepRules): string =>
  isCaseless ? 'n:subj' : 'n:1';

/** A node that is no content word of the sentence. */
export const addedNode = (
  node: Pick<FullNode, 'lemma' | 'formeme' | 'parent' | 'position' | 'relation'> &
    Partial<FullNode>,
): FullNode => ({
  wordClass: 'PRON',
  grammatemes: {},
  wordFeatures: [],
  nominal: {},
  clausal: {},
  folded: [],
  ...node,
});

/** Packs give one lemma to “ma”, “ta” and “sa”. */
function lemmaOf(node: DeepNode, word: Word, rules: DeepRules): string {
  const isPossessive =
    featureOf(word, 'Poss') === 'Yes' ||
    (word.wordClass === 'DET' && node.lemma === PERSONAL_PRONOUN);
  if (!isPossessive) return isPolite(word, node.position, rules) ? PERSONAL_PRONOUN : node.lemma;
  const form = word.form.toLowerCase();
  const lemma = rules.possessives?.exec(form)?.[0] ?? word.lemma;
  return lemma.toLowerCase().startsWith(form[0]) ? lemma : `${lemma}·${form[0]}`;
}

/** Its verb, or its modal verb, never has a subject. */
export const isImpersonal = (
  node: FullNode,
  words: readonly Word[],
  { impersonal }: DeepRules,
): boolean =>
  isIn(impersonal, node.lemma) ||
  node.folded.some((at) => isModal(words[at].lemma) && isIn(impersonal, words[at].lemma));

function droppedSubject(
  node: FullNode,
  parent: number,
  { nodes, words }: FullTree,
  rules: DeepRules,
): FullNode[] {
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
    node.clausal.mood === 'command' ||
    isImpersonal(node, words, rules)
  )
    return [];
  const person = featureOf(finite, 'Person') ?? '3';
  const nominal = {
    person,
    number: featureOf(finite, 'Number'),
    ...(person === '3' && { gender: featureOf(finite, 'Gender') }),
  };
  const [formeme, { position }] = [subjectFormeme(rules), node];
  return [
    addedNode({
      lemma: PERSONAL_PRONOUN,
      formeme,
      relation: 'nsubj',
      parent,
      position,
      nominal,
      isDropped: true,
    }),
  ];
}

export function fullTree(
  parsed: readonly Word[],
  language: LanguageTag,
  grammar: Grammar,
): FullTree {
  const rules = deepRulesOf(language);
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
      linking.push(
        addedNode({
          lemma: lemma.toLowerCase(),
          formeme: 'x:link',
          wordClass: 'CCONJ',
          relation,
          parent,
          position,
        }),
      );
    else folded[parent].push(position);
  });

  const roleOf = ({ relation, head }: Word): string =>
    relation === 'conj' && head >= 0 ? roleOf(words[head]) : relation;
  const nodes = plain.map((node, i): FullNode => {
    const [word, helpers] = [words[node.position], folded[i].map((position) => words[position])];
    const lemma = lemmaOf(node, word, rules);
    // In “she is with us”, the phrase has a preposition and a copula both.
    const hasCopula = !isClause(node.formeme) && helpers.some(({ relation }) => relation === 'cop');
    const formeme = hasCopula ? `${node.formeme}/pred` : node.formeme;
    const article = helpers.find(({ relation }) => relation === 'det');
    const sense = senseOf(
      helpers.filter(({ relation }) => relation === 'aux'),
      rules,
    );
    const isQuestion = node.parent < 0 && words.at(-1)?.form === '?';
    return {
      ...node,
      lemma,
      formeme,
      wordClass: word.wordClass,
      // What hangs on a full stop has no governor either.
      relation: node.parent < 0 ? 'root' : roleOf(word),
      pronounType: featureOf(word, 'PronType'),
      nominal:
        lemma === PERSONAL_PRONOUN
          ? pronounOf(word, node.position, rules)
          : {
              article: article && (featureOf(article, 'Definite') ?? 'Ind'),
              number: node.formeme.startsWith('n:') ? featureOf(word, 'Number') : undefined,
            },
      clausal: isClause(formeme) ? clausalOf(word, helpers, isQuestion, rules) : {},
      modality: sense === 'future' || sense === 'past' ? undefined : sense,
      isNegated: node.grammatemes.negation !== undefined && word.relation !== 'discourse',
      isQuestion,
      isModifier: isNounModifier(word, words),
      isOwner: node.parent >= 0 && isOwner(words, node.position),
      isConjunct: node.parent >= 0 && word.relation === 'conj',
      folded: folded[i],
    };
  });
  const dropped = rules.dropsSubjects
    ? nodes.flatMap((node, i) => droppedSubject(node, i, { nodes, words }, rules))
    : [];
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
  const sorted = [...nodes, ...linking, ...dropped].sort((a, b) => placeOf(a) - placeOf(b));
  return {
    words,
    nodes: sorted.map((node) => ({
      ...node,
      parent: node.parent < 0 ? -1 : sorted.indexOf(nodes[node.parent]),
    })),
  };
}
