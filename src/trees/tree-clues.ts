import type { Clues } from '../translate/context/linear-clues';
import { clue } from '../translate/translator';
import type { DeepNode, DeepTree } from './deep-tree';

export type TreeClues = (tree: DeepTree) => Clues;

/** Plain text guesses at a word's relatives with these. Beside the real ones they would only share out the weight. */
const STAND_INS = /^(head|head-lemma|noun|verb|before2|after2)=/;

/** The node itself, the words around it, and its governor and children. */
export const treeClues: TreeClues = (tree) => {
  const children = tree.map((): number[] => []);
  tree.forEach(({ parent }, i) => parent >= 0 && children[parent].push(i));
  return (i) => {
    const { parent, lemma, formeme, grammatemes, linearClues } = tree[i];
    const clues = [
      ...linearClues.filter((each) => !STAND_INS.test(each)),
      ...cluesOf('', { lemma, formeme, ...grammatemes }),
      ...relative('governor ', parent < 0 ? undefined : tree[parent]),
      ...children[i].flatMap((child) => relative('child ', tree[child])),
      clue('has left child', children[i].some((child) => child < i) ? '1' : '0'),
    ];
    return [...new Set(clues)];
  };
};

function cluesOf(prefix: string, values: Readonly<Record<string, string | undefined>>): string[] {
  return Object.entries(values).flatMap(([name, value]) =>
    value === undefined ? [] : clue(prefix + name, name === 'lemma' ? value.toLowerCase() : value),
  );
}

function relative(prefix: string, node?: DeepNode): string[] {
  return cluesOf(prefix, {
    lemma: node?.lemma ?? '',
    formeme: node?.formeme,
    tense: node?.grammatemes.tense,
  });
}
