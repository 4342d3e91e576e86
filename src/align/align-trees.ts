import { union } from '../algebra/union';
import { Extractor } from './extractor';
import type { Progress } from '../io/input-file';
import type { Dictionary } from '../ptd/dictionary';
import type { Languages } from '../ptd/languages';
import { eachPair } from '../memory/pages';
import type { DeepTree } from '../language/trees/deep-tree';

export type TreePair = readonly [DeepTree, DeepTree];

export interface AlignedTrees {
  readonly trees: TreePair;
  /** A source node and a target node, then the next link's. */
  readonly links: readonly number[];
}

export const PARTS = ['lemma', 'formeme'] as const;

function linesOf(trees: TreePair, part: (typeof PARTS)[number]): [string, string] {
  const [source, target] = trees.map((tree) => tree.map((node) => node[part]).join(' '));
  return [source, target];
}

/** Aligns the lemmas, and counts lemmas and formemes into one dictionary for each direction. A pair that is too long is null. */
export async function alignTrees(
  pairs: readonly TreePair[],
  languages: Languages,
  onProgress?: Progress,
): Promise<{ dictionaries: Dictionary[]; aligned: (AlignedTrees | null)[] }> {
  const [lemmas, formemes] = PARTS.map(() => new Extractor(languages, { tokenized: true }));
  const isKept: boolean[] = [];
  for (const [i, trees] of pairs.entries()) {
    isKept.push(lemmas.add({ texts: linesOf(trees, 'lemma') }));
    if (lemmas.hasFullPart) await lemmas.work(false, () => onProgress?.(i / pairs.length));
  }
  if (!isKept.includes(true)) return { dictionaries: [], aligned: pairs.map(() => null) };
  await lemmas.work(true, (done) => onProgress?.(done));
  const { dictionaries, memory } = lemmas.finish();
  const stored = Array.from(eachPair(memory), ({ links }) => links);
  const aligned = pairs.map((trees, i) => (isKept[i] ? { trees, links: stored[i] } : null));

  for (const each of aligned) {
    if (each) formemes.add({ texts: linesOf(each.trees, 'formeme'), links: each.links });
    if (formemes.hasFullPart) await formemes.work(false, () => undefined);
  }
  await formemes.work(true, () => undefined);
  const ofFormemes = formemes.finish().dictionaries;
  return {
    dictionaries: dictionaries.map((each, side) =>
      union([each, ofFormemes[side]], { pooled: true }),
    ),
    aligned,
  };
}
