import { union } from '../algebra/union';
import { Extractor } from '../align/extractor';
import type { Progress } from '../io/input-file';
import type { Dictionary } from '../ptd/dictionary';
import type { Languages } from '../ptd/language';
import { eachPair } from '../ptd/sentences';
import type { DeepTree } from './deep-tree';

export type TreePair = readonly [DeepTree, DeepTree];

export interface AlignedTrees {
  readonly trees: TreePair;
  /** A source node and a target node, then the next link's. */
  readonly links: readonly number[];
}

export const PARTS = ['lemma', 'formeme'] as const;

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
