/** What the words' own dictionaries have settled before the tree is transferred. */
import { isOpenClass } from '../../../language/closed-classes';
import type { Grammar } from '../../../language/language';
import { negationsOf } from '../../../language/negation';
import { lexicalClass } from '../../../language/pack/morphology';
import { PERSONAL_PRONOUN } from '../../../language/trees/deep-tree';
import type { FullTree } from '../../../language/trees/full-tree';
import { listerOf } from '../../search/listed';
import type { Block, Meaning, Sentence } from '../../sentence';
import { overlap, type Span } from '../../span';
import { keepsPolarity } from '../../synthesis/concord';

/** Tokens whose translation is settled: a term, a name, or an entry of several words. */
interface Settled extends Span {
  readonly lemma: string;
  readonly isFixed?: boolean;
}

/** For a noun or an adverb that would become a verb, or a verb a noun. One lemma is often both in English. */
const OTHER_CLASS = 0.15;
const UNLISTED = 0.3;
const LAST_RESORT = 1e-5;

/** The classes of which a node's lemma is a dictionary form. */
export function classesOfLemma(grammar: Grammar, lemma: string): string[] {
  const [word] = lemma.split('_');
  return grammar
    .readings(word)
    .flatMap((each) => (each.lemma === word ? lexicalClass(each.wordClass) : []));
}

function settledIn({ tokens, terms, phrases }: Sentence, inflectsNames = false): Settled[] {
  const isNominal = ({ start, end }: Span): boolean =>
    tokens[end - 1].wordClass !== 'ADP' &&
    tokens.slice(start, end).every(({ wordClass }) => /NOUN|PROPN|ADJ|ADP/.test(wordClass));
  const isLong = ({ translations: [first, ...rest] }: Meaning): boolean =>
    first.word.includes(' ') && (first.p > 0.5 || rest.every(({ word }) => word.includes(' ')));
  // The route's own transfer gives one word for one: “dor” is no headache, and “neplatný” not valid.
  const words = tokens.flatMap(({ meaning, name, wordClass }) =>
    meaning &&
    !name &&
    ((/NOUN|PROPN/.test(wordClass) && isLong(meaning)) || (meaning.contrary && !meaning.change))
      ? meaning
      : [],
  );
  const spans = [
    ...[...terms, ...phrases.filter(isNominal), ...words].map(({ start, end, translations }) => ({
      start,
      end,
      lemma: translations[0].word,
    })),
    ...tokens.flatMap(({ text, isVerbatim, name }, i) => {
      const isFixed = isVerbatim || !inflectsNames;
      return name || (isVerbatim && /[\p{L}\d]/u.test(text))
        ? { start: i, end: i + 1, lemma: name?.translation ?? text, isFixed }
        : [];
    }),
  ];
  return spans.filter((span, i) => !spans.slice(0, i).some((other) => overlap(other, span)));
}

/** The nodes of a settled span become one, with its highest node's place in the tree. */
function merged(
  { nodes, words }: FullTree,
  tokenOf: readonly number[],
  settled: readonly Settled[],
): { tree: FullTree; lemmas: Map<number, string> } {
  const depthOf = (i: number): number => (i < 0 ? 0 : 1 + depthOf(nodes[i].parent));
  const tops = nodes.map((_, i) => i);
  const settledLemmas = new Map<number, string>();
  const changed = [...nodes];
  for (const { start, end, lemma, isFixed } of settled) {
    const isInside = (position: number): boolean =>
      tokenOf[position] >= start && tokenOf[position] < end;
    const inside = [...nodes.keys()].filter(
      (i) =>
        !nodes[i].isDropped && isInside(nodes[i].position) && nodes[i].lemma !== PERSONAL_PRONOUN,
    );
    const top = inside.toSorted((a, b) => depthOf(a) - depthOf(b)).at(0);
    if (top === undefined) continue;
    const others = inside.filter((i) => i !== top);
    for (const i of others) tops[i] = top;
    settledLemmas.set(top, lemma);
    // In “por favor”, the preposition is part of the entry.
    const ownsMarker = nodes[top].folded.some(
      (at) => isInside(at) && /^(case|mark)/.test(words[at].relation),
    );
    changed[top] = {
      ...nodes[top],
      isFixed,
      ...(ownsMarker && { formeme: 'adv:', nominal: {} }),
      lemma: inside.map((i) => nodes[i].lemma).join('_'),
      folded: [
        ...nodes[top].folded,
        ...others.flatMap((i) => [nodes[i].position, ...nodes[i].folded]),
      ],
    };
  }
  const kept = [...nodes.keys()].filter((i) => tops[i] === i);
  const above = (i: number, top: number): number =>
    i < 0 ? -1 : tops[i] === top ? above(nodes[i].parent, top) : kept.indexOf(tops[i]);
  return {
    tree: { words, nodes: kept.map((i) => ({ ...changed[i], parent: above(nodes[i].parent, i) })) },
    lemmas: new Map([...settledLemmas].map(([i, lemma]) => [kept.indexOf(i), lemma])),
  };
}

export const hintTransfer: Block = ({ tags, source, target }) => {
  const { grammar, descriptor } = target;
  if (!grammar) return undefined;
  const { shareOf, factsOf } = listerOf(target);
  const [own, other] = [negationsOf(tags.from, source.grammar), negationsOf(tags.to, grammar)];
  return (sentence) => {
    const { tokens, parse, fullTree, forbidden } = sentence;
    if (!parse || !fullTree) return;
    const settled = settledIn(sentence, descriptor.sentences?.inflectsNames);
    const { tree, lemmas } = merged(fullTree, parse.tokenOf, settled);
    const { nodes } = tree;
    const tokenOf = (i: number): number => parse.tokenOf[nodes[i].position];
    sentence.fullTree = tree;
    sentence.tree = nodes;
    sentence.hints = {
      settled: (i) => (nodes[i].lemma === PERSONAL_PRONOUN ? PERSONAL_PRONOUN : lemmas.get(i)),
      listed(i) {
        const [{ lemma, wordClass }, { meaning }] = [nodes[i], tokens[tokenOf(i)]];
        const isSame =
          isOpenClass(wordClass) && meaning?.headword.toLowerCase() === lemma.toLowerCase();
        return isSame ? meaning.translations.filter(({ word }) => !word.includes(' ')) : [];
      },
      fitness(i, lemma) {
        const { wordClass, formeme } = nodes[i];
        const classes = classesOfLemma(grammar, lemma);
        const isOther =
          wordClass === 'ADV'
            ? classes[0] === 'VERB'
            : /^(NOUN|VERB)$/.test(wordClass) &&
              formeme !== 'v:attr' &&
              classes.length > 0 &&
              !classes.includes(wordClass);
        const isMeant = !own || !other || keepsPolarity(nodes, i, lemma, [own, other]);
        const isForbidden = forbidden.some(
          ({ start, translations }) =>
            start === tokenOf(i) &&
            translations.some(({ word }) => word.toLowerCase() === lemma.toLowerCase()),
        );
        const { meaning, negation } = tokens[tokenOf(i)];
        const isUnlisted =
          /^(NOUN|VERB|ADJ)$/.test(wordClass) &&
          meaning?.headword.toLowerCase() === nodes[i].lemma.toLowerCase() &&
          shareOf(lemma.split(/[ _]/).map(factsOf), meaning) === 0;
        // The trees link “forbid” with the “allow” of “not allowed”.
        if (!isMeant || isForbidden || (isUnlisted && negation)) return LAST_RESORT;
        return (isOther ? OTHER_CLASS : 1) * (isUnlisted ? UNLISTED : 1);
      },
    };
  };
};
