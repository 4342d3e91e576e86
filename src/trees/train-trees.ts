import type { Progress } from '../io/input-file';
import type { Dictionary } from '../ptd/dictionary';
import { modelName, type Models } from '../ptd/item';
import { usualForms } from '../text/usual-forms';
import { MaxEntTrainer, USUAL_SETTINGS } from '../translate/context/maxent';
import { sampler } from '../translate/context/sampler';
import { PARTS, type AlignedTrees } from './align-trees';
import { treeClues, type TreeClues } from './tree-clues';
import { trainTreeModel } from './tree-model';

/** There are few formemes, and each has much to learn. */
const MOST_PER_WORD = 50_000;
/** A node has twice a word's clues, so each takes smaller steps and keeps a smaller weight. */
const SETTINGS = { ...USUAL_SETTINGS, rate: 0.15, mostSteps: 100_000, leastWeight: 0.06 };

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
    const usual = usualForms(dictionaries[1 - side]);
    const trainer = new MaxEntTrainer();
    aligned.forEach(({ trees, links }, done) => {
      const cluesOf = cluesIn(trees[side]);
      for (let i = 0; i < links.length; i += 2) {
        const [source, target] = [links[i + side], trees[1 - side][links[i + 1 - side]]];
        const clues = cluesOf(source);
        for (const part of PARTS) {
          const word = take(trees[side][source][part]);
          if (word) trainer.add({ word, clues }, usual(target[part]));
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
