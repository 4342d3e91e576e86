/** The aligner's HMM by its definition: every path is listed, with no dynamic programming. */

interface Cell {
  /** In the other sentence, from 1. */
  readonly position: number;
  readonly emission: number;
}

export interface Sentence {
  /** The kind of each token of the other sentence. */
  readonly kinds: number[];
  readonly steps: { cells: Cell[]; unlinked: number; kind: number }[];
}

export type Jump = (left: number, explained: number, length: number) => number;

/** For each step, the cell that it is linked to, or null. */
type Path = (Cell | null)[];

function weightOf(path: Path, { kinds, steps }: Sentence, jump: Jump): number {
  const kindAt = [0, ...kinds];
  let weight = 1;
  let last = 0;
  path.forEach((cell, step) => {
    if (cell) {
      weight *= jump(kindAt[last], steps[step].kind, cell.position - last) * cell.emission;
      last = cell.position;
    } else weight *= steps[step].unlinked;
  });
  // Every path ends by jumping past the other sentence's last token.
  return weight * jump(kindAt[last], 0, kinds.length + 1 - last);
}

/** For each cell in order, the share of all paths' weight that passes through it. */
export function enumeratePosteriors(sentence: Sentence, jump: Jump): number[] {
  let paths: Path[] = [[]];
  for (const { cells } of sentence.steps)
    paths = paths.flatMap((path) => [null, ...cells].map((cell) => [...path, cell]));
  const sum = (some: Path[]): number =>
    some.reduce((total, path) => total + weightOf(path, sentence, jump), 0);
  const total = sum(paths);
  return sentence.steps.flatMap(({ cells }, step) =>
    cells.map((cell) => sum(paths.filter((path) => path[step] === cell)) / total),
  );
}
