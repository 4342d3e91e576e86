/** The tree language model: how well a node's lemma and formeme go together, and with its governor's. */
import { AffinityCounter } from './affinities';
import type { Dictionary } from '../../../ptd/dictionary';
import type { DeepNode, DeepTree } from '../../../language/trees/deep-tree';

export type Labels = Pick<DeepNode, 'lemma' | 'formeme'>;

export const ABOVE_ROOT: Labels = { lemma: '#Root', formeme: '#Root' };

interface View {
  readonly name: string;
  readonly weight: number;
  /** A further weight on as much of an affinity as is past `COLLOCATION`. */
  readonly collocation?: number;
  /** It looks at the node alone. */
  readonly isWithinNode?: boolean;
  /** Of the given node, and of the node itself. */
  readonly first: keyof Labels;
  readonly second: keyof Labels;
}

export const viewKey = (view: string, label: string): string => `${view} ${label.toLowerCase()}`;

/** Words that go together this much more often than by chance belong together: mow and grass. */
const COLLOCATION = Math.log(40);

export const weighed = ({ weight, collocation = 0 }: View, affinity: number): number =>
  weight * affinity + collocation * Math.max(0, affinity - COLLOCATION);

export const VIEWS: readonly View[] = [
  { name: 'o', first: 'lemma', second: 'formeme', weight: 0.2, isWithinNode: true },
  { name: 'v', first: 'lemma', second: 'formeme', weight: 0.1 },
  { name: 'l', first: 'lemma', second: 'lemma', weight: 0.25, collocation: 1 },
  { name: 'f', first: 'formeme', second: 'formeme', weight: 0.05 },
];

export function trainTreeModel(trees: Iterable<DeepTree>, leastCount = 1): Dictionary {
  const counter = new AffinityCounter(VIEWS.length);
  for (const tree of trees) {
    for (const node of tree) {
      const governor = node.parent < 0 ? ABOVE_ROOT : tree[node.parent];
      for (const { name, first, second, isWithinNode } of VIEWS)
        counter.add(
          viewKey(name, (isWithinNode ? node : governor)[first]),
          viewKey(name, node[second]),
        );
    }
  }
  return counter.finish(leastCount);
}
