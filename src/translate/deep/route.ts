/** TectoMT's route: analysis, transfer and synthesis. */
import { isOpenClass } from '../../language/closed-classes';
import type { Grammar } from '../../language/language';
import { needsMayNot } from '../../language/modals';
import type { Negations } from '../../language/negation';
import { lexicalClass } from '../../language/pack/morphology';
import { PERSONAL_PRONOUN } from '../../language/trees/deep-tree';
import { fullTree, isClause, type FullNode, type FullTree } from '../../language/trees/full-tree';
import type { LanguageTag } from '../../ptd/languages';
import { remembered } from '../../text/remembered';
import type { Dictionaries } from '../dictionaries';
import type { Meaning, Meanings } from '../meanings';
import type { ParsedTokens } from '../sentence';
import { transferrer, type TransferredNode } from '../trees/transfer';
import type { Chooser } from './choices';
import { withCliticsSecond } from './clitics';
import { withCompounds, writesCompounds } from './compounds';
import { keepsPolarity, withConcord } from './concord';
import { kindOf } from './frames';
import { restructure } from './restructure';
import { withRoles } from './roles';
import { spell, type DeepToken } from './spell';
import { synthesise } from './synthesis';

export interface DeepRoute {
  /** The source's and the target's. */
  readonly languages: readonly LanguageTag[];
  readonly grammars: readonly Grammar[];
  /** With models of trees. */
  readonly dictionaries: readonly Dictionaries[];
  readonly choose: Chooser;
  /** The source's and the target's, if both are known. */
  readonly negations?: readonly Negations[];
}

/** Tokens whose translation is settled: a term, a name, or an entry of several words. */
export interface Settled {
  readonly start: number;
  readonly end: number;
  readonly lemma: string;
  readonly isFixed?: boolean;
}

export interface DeepResult {
  /** Their `sources` are tokens. */
  readonly tokens: readonly DeepToken[];
  readonly nodes: readonly TransferredNode[];
}

/** For a noun that would become a verb, or a verb a noun. One lemma is often both in English. */
const OTHER_CLASS = 0.15;
const LAST_RESORT = 1e-5;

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
      ...(ownsMarker && { formeme: 'adv:', nominal: '' }),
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

/** The trees pair “fechado” with the verb “close”, and the dictionary knows that the adjective is “closed”. */
function asAdjective(verb: string, meaning: Meaning | undefined, grammar: Grammar): string {
  const listed = meaning?.translations.map(({ word }) => word) ?? [];
  const participle = grammar.inflect(verb, 'VERB', 'Tense=Past|VerbForm=Part');
  return !listed.includes(verb) && listed.includes(participle) ? participle : verb;
}

export function deepTranslator({
  grammars,
  dictionaries,
  choose,
  negations,
  languages: [language, targetLanguage],
}: DeepRoute): (
  parsed: ParsedTokens,
  settled: readonly Settled[],
  meanings: Meanings,
) => Promise<DeepResult> {
  const transfer = transferrer(dictionaries);
  const hasCompounds = writesCompounds(targetLanguage);
  const classesOf = remembered((lemma) => {
    const [word] = lemma.split('_');
    return grammars[1]
      .readings(word)
      .flatMap((each) => (each.lemma === word ? lexicalClass(each.wordClass) : []));
  });
  return async ({ words, tokenOf }, settled, meanings) => {
    const { tree, lemmas } = merged(fullTree(words, language, grammars[0]), tokenOf, settled);
    const nodes = await transfer(tree.nodes, {
      settled: (i) => (tree.nodes[i].lemma === PERSONAL_PRONOUN ? PERSONAL_PRONOUN : lemmas.get(i)),
      listed(i) {
        const { lemma, wordClass, position } = tree.nodes[i];
        const meaning = meanings.words[tokenOf[position]];
        const isSame =
          isOpenClass(wordClass) && meaning?.headword.toLowerCase() === lemma.toLowerCase();
        return isSame ? meaning.translations.filter(({ word }) => !word.includes(' ')) : [];
      },
      fitness(i, lemma) {
        const { wordClass, formeme } = tree.nodes[i];
        const classes = classesOf(lemma);
        const isOther =
          /^(NOUN|VERB)$/.test(wordClass) &&
          formeme !== 'v:attr' &&
          classes.length > 0 &&
          !classes.includes(wordClass);
        const isMeant = !negations || keepsPolarity(tree.nodes, i, lemma, negations);
        const token = tokenOf[tree.nodes[i].position];
        const isForbidden = meanings.forbidden.some(
          ({ start, translations }) =>
            start === token &&
            translations.some(({ word }) => word.toLowerCase() === lemma.toLowerCase()),
        );
        return (isOther ? OTHER_CLASS : 1) * (isMeant && !isForbidden ? 1 : LAST_RESORT);
      },
    });
    const relabelled = tree.nodes.map((node, i): FullNode => {
      const { lemma, formeme: chosen, formemes } = nodes[i];
      const isVerb =
        classesOf(lemma).length > 0 && classesOf(lemma).every((each) => each === 'VERB');
      // A finite clause stays a clause, and only a verb becomes one. A pronoun stays a noun, and a conjunction a conjunction.
      const mayBeVerb = classesOf(lemma).includes('VERB');
      const fits = (each: string): boolean =>
        node.formeme !== 'x:link' &&
        (!isClause(each) || isClause(node.formeme) || (mayBeVerb && kindOf(each).kind === 'v')) &&
        (!node.isModifier ||
          !hasCompounds ||
          /attr$/.test(each) ||
          kindOf(each).markers.length > 0) &&
        (!isVerb || kindOf(each).kind === 'v') &&
        (each !== 'v:fin' || !/(inf|attr)$/.test(node.formeme)) &&
        (lemma !== PERSONAL_PRONOUN || kindOf(each).kind === 'n') &&
        (!/(fin|pred)$/.test(node.formeme) || isClause(each));
      const known = formemes.candidates.map(({ word }) => word);
      // A formeme that no dictionary has must not bring its own language's preposition along.
      const bare = node.formeme.replace(/:.*\+/, ':');
      const formeme =
        [...(known.length ? [chosen] : []), ...known, ...known.map((each) => `${each}/pred`)].find(
          fits,
        ) ?? bare;
      const nominal =
        lemma === PERSONAL_PRONOUN && node.lemma !== lemma ? '3 Sing Neut' : node.nominal;
      // An unknown word stays as it was written.
      const isUnknown =
        nodes[i].lemmas.candidates.length === 0 &&
        isOpenClass(node.wordClass) &&
        !lemma.includes('_');
      return {
        ...node,
        lemma:
          mayBeVerb && kindOf(formeme).kind === 'adj'
            ? asAdjective(lemma, meanings.words[tokenOf[node.position]], grammars[1])
            : lemma,
        nominal,
        formeme,
        ...(node.isNegated &&
          node.folded.some((at) => needsMayNot(tree.words[at].lemma, targetLanguage)) && {
            modality: 'perm',
          }),
        ...(isUnknown && { lemma: words[node.position].form, isFixed: true }),
      };
    });
    const ordered = restructure(
      tree.nodes,
      withRoles(tree.nodes, relabelled, targetLanguage),
      choose,
      targetLanguage,
    );
    const target = negations
      ? withConcord(ordered, tree.nodes, targetLanguage, negations)
      : ordered;
    const written = withCliticsSecond(
      synthesise(target, grammars[1], choose),
      target,
      targetLanguage,
    );
    const tokens = withCompounds(spell(written, target, tree, choose), target, targetLanguage);
    return {
      nodes,
      tokens: tokens.map(({ text, sources, isOwn }) => ({
        text,
        isOwn,
        sources: [...new Set(sources.map((position) => tokenOf[position]))],
      })),
    };
  };
}
