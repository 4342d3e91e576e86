/** Transfer keeps a tree's shape and grammatemes, and chooses every node's lemma and formeme together. */
import { readAffinities } from './affinities';
import { comparing, merged, normalized, pruned, weighingGaps } from '../combine';
import { lemmaTranslatorOf, type Dictionaries } from '../dictionaries';
import {
  candidate,
  withChance,
  type Glossed,
  type TranslationCandidate,
  type Translator,
} from '../translator';
import { viterbi } from './viterbi';
import type { Translation } from '../../../ptd/dictionary';
import type { PagedTable } from '../../../ptd/paged-table';
import type { DeepNode, DeepTree } from '../../../language/trees/deep-tree';
import { CLASSES } from '../../../language/trees/formeme';
import { treeFeatures, type TreeFeatures } from './tree-features';
import { ABOVE_ROOT, viewKey, VIEWS, weighed, type Labels } from './tree-model';

export interface TransferredNode extends Labels, Pick<DeepNode, 'parent' | 'grammatemes'> {
  /** The source's lemma and formeme, each with its candidates. */
  readonly lemmas: Glossed;
  readonly formemes: Glossed;
}

export interface Hints {
  /** A node's lemma, if it is not for transfer to choose. */
  settled?(node: number): string | undefined;
  /** A factor on a candidate's probability. */
  fitness?(node: number, lemma: string): number;
  /** What an ordinary dictionary has for a node, which the trees' own sentences may have missed. */
  listed?(node: number): readonly Translation[];
}

const SEARCHED = { lemmas: 6, formemes: 5, share: 0.02 };
const LISTED_WEIGHT = 0.5;

/** `all` are of one direction, with models of trees. */
export function transferrer(
  all: readonly Dictionaries[],
  featuresIn: TreeFeatures = treeFeatures,
): (tree: DeepTree, hints?: Hints) => Promise<TransferredNode[]> {
  // Every node is kept, so the empty word is no candidate.
  const [forLemmas, forFormemes] = [all, all.map((each) => ({ ...each, derived: undefined }))].map(
    (some) => comparing(weighingGaps(lemmaTranslatorOf(some), 0)),
  );
  const model = all.find(({ target }) => target)?.target;

  return async (tree, { settled, fitness, listed } = {}) => {
    const features = featuresIn(tree);
    const lists = await Promise.all(
      tree.map(({ lemma, formeme }, i) =>
        Promise.all([
          given(settled?.(i)) ??
            // An ordinary dictionary has “take off”, or only “take”.
            firstKnown(
              forLemmas,
              [lemma, lemma.replaceAll('_', ' '), lemma.replace(/(?<=.)[_·].*/, '')],
              features(i),
              CLASSES[formeme.split(':')[0]],
            ).then((all) =>
              fitness
                ? normalized(
                    merged(
                      [
                        ...all,
                        ...(listed?.(i) ?? []).map(({ word, p }) =>
                          candidate(word, { kind: 'static', p: LISTED_WEIGHT * p }),
                        ),
                      ].map((each) => withChance(each, each.p * fitness(i, each.word))),
                    ),
                  )
                : all,
            ),
          firstKnown(
            forFormemes,
            [formeme, formeme.split('/')[0], formeme.replace(/:.*_/, ':')],
            features(i),
          ),
        ]),
      ),
    );
    const states = lists.map(([lemmas, formemes], i) =>
      variants(lemmas, tree[i].lemma, SEARCHED.lemmas).flatMap((lemma, l) =>
        variants(formemes, tree[i].formeme, SEARCHED.formemes).map((formeme, f): State => ({
          lemma: lemma.word,
          formeme: formeme.word,
          indexes: [l, f],
          score: Math.log(lemma.p * formeme.p),
        })),
      ),
    );
    const chosen = model ? await choose(tree, states, model) : [];
    return tree.map((node, i) => {
      const { lemma, formeme, indexes } = states[i][chosen[i] ?? 0];
      return {
        lemma,
        formeme,
        parent: node.parent,
        grammatemes: node.grammatemes,
        lemmas: { source: node.lemma, candidates: lists[i][0], chosen: indexes[0] },
        formemes: { source: node.formeme, candidates: lists[i][1], chosen: indexes[1] },
      };
    });
  };
}

interface State extends Labels {
  readonly indexes: readonly [lemma: number, formeme: number];
  readonly score: number;
}

const given = (word?: string): TranslationCandidate[] | undefined =>
  word ? [candidate(word, { kind: 'static', p: 1 })] : undefined;

async function firstKnown(
  translate: Translator,
  words: readonly string[],
  features: readonly string[],
  wordClass?: string,
): Promise<TranslationCandidate[]> {
  for (const word of new Set(words)) {
    const candidates = await translate({ word, features, wordClass });
    if (candidates.length) return candidates;
  }
  return [];
}

/** What no dictionary has stays as it is. */
function variants(
  candidates: readonly TranslationCandidate[],
  source: string,
  size: number,
): Pick<TranslationCandidate, 'word' | 'p'>[] {
  return candidates.length ? pruned(candidates, size, SEARCHED.share) : [{ word: source, p: 1 }];
}

async function choose(
  tree: DeepTree,
  states: readonly (readonly State[])[],
  model: PagedTable,
): Promise<number[]> {
  // A node's states share a few lemmas and formemes, so each view has few keys.
  const keysOf = (own: readonly Labels[]): Record<'firsts' | 'seconds', Keys>[] =>
    VIEWS.map(({ name, first, second }) => ({
      firsts: keysIn(own, name, first),
      seconds: keysIn(own, name, second),
    }));
  const [keys, aboveRoot] = [states.map(keysOf), keysOf([ABOVE_ROOT])];
  const affinity = await readAffinities(
    model,
    [aboveRoot, ...keys].flat().flatMap(({ firsts }) => firsts.distinct),
    keys.flat().flatMap(({ seconds }) => seconds.distinct),
  );
  function scorer(given: typeof aboveRoot, node: typeof aboveRoot, isWithinNode: boolean): Scorer {
    const tables = VIEWS.flatMap((view, v) => {
      if (isWithinNode !== Boolean(view.isWithinNode)) return [];
      const [{ firsts }, { seconds }] = [given[v], node[v]];
      const scores = firsts.distinct.map((first) =>
        seconds.distinct.map((second) => weighed(view, affinity(first, second))),
      );
      return { scores, rows: firsts.places, columns: seconds.places };
    });
    return (givenState, state) => {
      let sum = 0;
      for (const { scores, rows, columns } of tables)
        sum += scores[rows[givenState]][columns[state]];
      return sum;
    };
  }
  const under = tree.map(({ parent }, i) =>
    scorer(parent < 0 ? aboveRoot : keys[parent], keys[i], false),
  );
  return viterbi({
    parents: tree.map(({ parent }) => parent),
    emissions: states.map((own, i) => {
      const within = scorer(keys[i], keys[i], true);
      return own.map(
        ({ score }, s) => score + within(s, s) + (tree[i].parent < 0 ? under[i](0, s) : 0),
      );
    }),
    transition: (node, state, parentState) => under[node](parentState, state),
  });
}

type Scorer = (givenState: number, state: number) => number;

/** With each state's place among them. */
interface Keys {
  readonly distinct: readonly string[];
  readonly places: readonly number[];
}

function keysIn(states: readonly Labels[], view: string, part: keyof Labels): Keys {
  const labels: string[] = [];
  const places = states.map((state) => {
    const place = labels.indexOf(state[part]);
    return place < 0 ? labels.push(state[part]) - 1 : place;
  });
  return { distinct: labels.map((label) => viewKey(view, label)), places };
}
