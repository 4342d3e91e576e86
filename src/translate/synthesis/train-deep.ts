/** The deep route's models, from sentence pairs with their links. */
import { PARTS, type AlignedTrees } from '../../align/align-trees';
import type { Progress } from '../../io/input-file';
import type { ModelKind } from '../../item/models';
import type { Grammar } from '../../language/language';
import { deepRulesOf } from '../../language/languages';
import type { Word } from '../../language/trees/conllu';
import { PERSONAL_PRONOUN, type DeepTree } from '../../language/trees/deep-tree';
import { fullTree, type FullTree } from '../../language/trees/full-tree';
import { tokensOf, type AlignedPair } from '../../memory/segment';
import { DictionaryBuilder } from '../../ptd/builder';
import { withLanguages, type Dictionary } from '../../ptd/dictionary';
import type { LanguageTag } from '../../ptd/languages';
import { MaxEntTrainer, USUAL_SETTINGS, type Settings } from '../transfer/context/maxent';
import { rounded } from '../../ptd/rounded';
import { descriptorOf } from '../../language/languages';
import { parsed as parseTokens } from '../analysis/parse';
import type { Parse } from '../sentence';
import { trainTreeContext } from '../transfer/trees/train-trees';
import { trainTreeModel } from '../transfer/trees/tree-model';
import type { Teacher } from './choices';
import { hasSubjectForm } from './nodes';
import { teachChanges, teachSpelling, teachSynthesis } from './teach-synthesis';

export interface DeepTraining {
  /** How hard the tables are pruned: 0 keeps most, and 1 is for a download. */
  readonly thrift: number;
  /** For each language, trees that someone has checked, to learn synthesis from as well. */
  readonly treebanks?: readonly (readonly (readonly Word[])[])[];
  readonly onProgress?: Progress;
}

export interface Side {
  readonly tag: LanguageTag;
  readonly grammar: Grammar;
}

interface Analysed extends Parse {
  readonly tokens: readonly string[];
  readonly tree: FullTree;
}

/** The share of the time that reading the sentences takes. */
const PARSING = 0.8;
/** Two uses already tell that grass is mown, not sliced. */
const LEAST_TREE_PAIRS = 2;
const CHOICES: Settings = {
  ...USUAL_SETTINGS,
  mostSteps: 40_000,
  mostLabels: 24,
  leastExamples: 3,
  l2: 1,
};

/** For each source node, the target node that it is linked to, or -1. */
function partnersOf([source, target]: readonly Analysed[], links: readonly number[]): number[] {
  const linked = new Set(
    links.flatMap((position, i) => (i % 2 ? [] : `${position} ${links[i + 1]}`)),
  );
  const [own, other] = [source.tree.nodes, target.tree.nodes];
  const partners = own.map(() => -1);
  function pairUp(fits: (i: number, j: number) => boolean): void {
    own.forEach(
      (_, i) =>
        partners[i] < 0 &&
        (partners[i] = other.findIndex((__, j) => !partners.includes(j) && fits(i, j))),
    );
  }
  const isLinked = (i: number, j: number): boolean =>
    !own[i].isDropped &&
    !other[j].isDropped &&
    linked.has(`${source.tokenOf[own[i].position]} ${target.tokenOf[other[j].position]}`);
  const isPronoun = (i: number, j: number): boolean[] =>
    [own[i], other[j]].map(({ lemma }) => lemma === PERSONAL_PRONOUN);
  pairUp((i, j) => isLinked(i, j) && own[i].formeme[0] === other[j].formeme[0]);
  // A pronoun that one language drops is linked to the other's verb.
  pairUp((i, j) => isLinked(i, j) && !isPronoun(i, j).includes(true));
  pairUp(
    (i, j) =>
      partners[own[i].parent] === other[j].parent &&
      other[j].parent >= 0 &&
      [own[i], other[j]].every(hasSubjectForm) &&
      isPronoun(i, j).includes(true),
  );
  return partners;
}

/** The static dictionary of lemmas and formemes. */
function countLabels(
  aligned: readonly AlignedTrees[],
  side: number,
  leastCount: number,
): Dictionary {
  const builder = new DictionaryBuilder();
  const counts = new Map<string, Map<string, number>>();
  for (const { trees, links } of aligned)
    for (let i = 0; i < links.length; i += 2)
      for (const part of PARTS) {
        const [own, other] = [side, 1 - side].map((each) => trees[each][links[i + each]][part]);
        const row = counts.get(own) ?? counts.set(own, new Map()).get(own);
        row?.set(other, (row.get(other) ?? 0) + 1);
      }
  for (const [word, row] of counts) {
    const total = [...row.values()].reduce((sum, count) => sum + count);
    const id = builder.words.idOf(word);
    builder.setCount(id, total);
    for (const [other, count] of row)
      if (count >= leastCount && count >= total / 200)
        builder.add(id, builder.targets.idOf(other), rounded(count / total));
  }
  return builder.finish((kept) => kept);
}

interface SynthesisTeacher {
  /** `partners` are the first side's. */
  addPair(pair: readonly Analysed[], partners: readonly number[]): void;
  finish(treebank: readonly (readonly Word[])[], settings: Settings): Dictionary;
}

/** Learns to write the sentences of the other side. */
function synthesisTeacher(side: number, { tag, grammar }: Side): SynthesisTeacher {
  const trainer = new MaxEntTrainer();
  const decisions = new Set<string>();
  const teach: Teacher = ([word, features], answer) => (
    decisions.add(word),
    trainer.add({ word, features }, answer)
  );
  return {
    addPair(pair, partners) {
      const [source, target] = [pair[side], pair[1 - side]];
      const own = side ? source.tree.nodes.map((_, node) => partners.indexOf(node)) : partners;
      teachChanges(source.tree.nodes, target.tree.nodes, own, teach);
      teachSynthesis(target.tree, grammar, deepRulesOf(tag), teach);
      teachSpelling(target.tree, target.tokens, target.tokenOf, teach, (decision) =>
        decisions.has(decision),
      );
    },
    finish(treebank, settings) {
      for (const words of treebank)
        teachSynthesis(fullTree(words, tag, grammar), grammar, deepRulesOf(tag), teach);
      return trainer.finish(settings);
    },
  };
}

/** All that transfer learns from. The rest of a full tree is several times as large. */
const bareTree = ({ tree }: Analysed): DeepTree =>
  tree.nodes.map(({ lemma, formeme, grammatemes, parent, position, wordFeatures }) => ({
    lemma,
    formeme,
    grammatemes,
    parent,
    position,
    wordFeatures: wordFeatures.slice(),
  }));

/** For each side, the tables that translate from it. */
export async function trainDeep(
  pairs: readonly AlignedPair[],
  sides: readonly Side[],
  { thrift, treebanks = [[], []], onProgress }: DeepTraining,
): Promise<Partial<Record<ModelKind, Dictionary>>[]> {
  const parsers = await Promise.all(sides.map(({ grammar }) => grammar.parser()));
  const teachers = sides.map((_, side) => synthesisTeacher(side, sides[1 - side]));
  const aligned = pairs.map(({ texts, links }, done): AlignedTrees => {
    onProgress?.((PARSING * done) / pairs.length);
    const pair = sides.map(({ tag, grammar }, side): Analysed => {
      const tokens = tokensOf(texts[side].replaceAll('’', "'"));
      const parsed = parseTokens(tokens, { descriptor: descriptorOf(tag), grammar }, parsers[side]);
      return { ...parsed, tokens, tree: fullTree(parsed.words, tag, grammar) };
    });
    const partners = partnersOf(pair, links);
    for (const teacher of teachers) teacher.addPair(pair, partners);
    return {
      trees: [bareTree(pair[0]), bareTree(pair[1])],
      links: partners.flatMap((partner, node) => (partner < 0 ? [] : [node, partner])),
    };
  });
  const pruning = { leastFeatureCount: 3 + 3 * thrift, leastWeight: 0.15 + 0.2 * thrift };
  // Their examples are let go before those of transfer are gathered.
  const choices = teachers
    .splice(0)
    .map((teacher, side) => teacher.finish(treebanks[1 - side], { ...CHOICES, ...pruning }));
  const dictionaries = sides.map(({ tag }, side) =>
    withLanguages(countLabels(aligned, side, 1 + Math.round(thrift)), {
      from: tag,
      to: sides[1 - side].tag,
    }),
  );

  return sides.map((_, side) => {
    onProgress?.(PARSING + ((1 - PARSING) * (side + 0.5)) / 2);
    return {
      deep: dictionaries[side],
      'deep-context': trainTreeContext(aligned, dictionaries, side, {
        ...pruning,
        leastExamples: 5 + 25 * thrift,
        mostLabels: 8,
      }),
      'deep-target': trainTreeModel(
        aligned.map(({ trees }) => trees[1 - side]),
        LEAST_TREE_PAIRS,
      ),
      'deep-choices': choices[side],
    };
  });
}
