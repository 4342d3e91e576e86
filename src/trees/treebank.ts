import { union } from '../algebra/union';
import { Extractor } from '../align/extractor';
import type { Progress } from '../io/input-file';
import type { Dictionary } from '../ptd/dictionary';
import { modelName, type Models } from '../ptd/item';
import type { Languages } from '../ptd/language';
import { eachPair } from '../ptd/sentences';
import { MaxEntTrainer, USUAL_SETTINGS } from '../translate/context/maxent';
import { sampler } from '../translate/context/sampler';
import type { DeepTree } from './deep-tree';
import { treeClues, type TreeClues } from './tree-clues';
import { trainTreeModel } from './tree-model';

export type TreePair = readonly [DeepTree, DeepTree];

export interface AlignedTrees {
  readonly trees: TreePair;
  /** A source node and a target node, then the next link's. */
  readonly links: readonly number[];
}

const PARTS = ['lemma', 'formeme'] as const;
/** There are few formemes, and each has much to learn. */
const MOST_PER_WORD = 50_000;
/** A node has twice a word's clues, so each takes smaller steps and keeps a smaller weight. */
const SETTINGS = { ...USUAL_SETTINGS, rate: 0.15, mostSteps: 100_000, leastWeight: 0.06 };

const lineOf = (tree: DeepTree, part: (typeof PARTS)[number]): string =>
  tree.map((node) => node[part]).join(' ');

/** Aligns the lemmas, and counts lemmas and formemes into one dictionary for each direction. A pair that is too long is null. */
export function alignTrees(
  pairs: readonly TreePair[],
  languages: Languages,
  onProgress?: Progress,
): { dictionaries: Dictionary[]; aligned: (AlignedTrees | null)[] } {
  const [lemmas, formemes] = PARTS.map(() => new Extractor(languages, { tokenized: true }));
  const isKept = pairs.map(([source, target], i) => {
    const fits = lemmas.add(lineOf(source, 'lemma'), lineOf(target, 'lemma'));
    if (lemmas.hasFullPart) lemmas.work(false, () => onProgress?.(i / pairs.length));
    return fits;
  });
  if (!isKept.includes(true)) return { dictionaries: [], aligned: pairs.map(() => null) };
  lemmas.work(true, (done) => onProgress?.(done));
  const { dictionaries, sentences } = lemmas.finish();
  const stored = Array.from(eachPair(sentences), ({ links }) => links).reverse();
  const aligned = pairs.map((trees, i) =>
    isKept[i] ? { trees, links: stored.pop() ?? [] } : null,
  );

  for (const each of aligned) {
    if (each)
      formemes.add(lineOf(each.trees[0], 'formeme'), lineOf(each.trees[1], 'formeme'), each.links);
    if (formemes.hasFullPart) formemes.work(false, () => undefined);
  }
  formemes.work(true, () => undefined);
  const ofFormemes = formemes.finish().dictionaries;
  return {
    dictionaries: dictionaries.map((each, side) =>
      union([each, ofFormemes[side]], { pooled: true }),
    ),
    aligned,
  };
}

/** Both directions' context dictionaries and tree language models. */
export function trainTreeModels(
  aligned: readonly AlignedTrees[],
  dictionaries: readonly Dictionary[],
  {
    cluesIn = treeClues,
    sides = [0, 1],
    onProgress,
  }: { cluesIn?: TreeClues; sides?: readonly number[]; onProgress?: Progress } = {},
): Models {
  const models: Record<string, Dictionary> = {};
  for (const side of sides) {
    const take = sampler(dictionaries[side], MOST_PER_WORD);
    const usualForms = new Map(
      dictionaries[1 - side].words.map((word) => [word.toLowerCase(), word]),
    );
    const trainer = new MaxEntTrainer();
    aligned.forEach(({ trees, links }, done) => {
      const cluesOf = cluesIn(trees[side]);
      for (let i = 0; i < links.length; i += 2) {
        const [source, target] = [links[i + side], trees[1 - side][links[i + 1 - side]]];
        const clues = cluesOf(source);
        for (const part of PARTS) {
          const word = take(trees[side][source][part]);
          if (word)
            trainer.add(
              { word, clues },
              usualForms.get(target[part].toLowerCase()) ?? target[part],
            );
        }
      }
      onProgress?.((side + done / aligned.length) / 2);
    });
    models[modelName('tree-context', side)] = trainer.finish(SETTINGS);
    models[modelName('tree-target', side)] = trainTreeModel(
      aligned.map(({ trees }) => trees[1 - side]),
    );
  }
  return models;
}
