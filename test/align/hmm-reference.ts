/** The aligner's HMM by its definition: every path is listed, with no dynamic programming. */

interface Cell {
  /** In the other sentence, from 1. */
  readonly position: number;
  readonly emission: number;
}

export interface Sentence {
  /** The jump class of each token of the other sentence. */
  readonly classes: number[];
  readonly steps: { cells: Cell[]; unlinked: number; jumpClass: number }[];
}

export type Jump = (jumpClass: number, length: number) => number;

/** For each step, the cell that it is linked to, or null. */
type Path = (Cell | null)[];

function weightOf(path: Path, { classes, steps }: Sentence, jump: Jump): number {
  const classAt = [0, ...classes];
  let weight = 1;
  let last = 0;
  path.forEach((cell, step) => {
    if (cell) {
      weight *= jump(classAt[last] || steps[step].jumpClass, cell.position - last) * cell.emission;
      last = cell.position;
    } else weight *= steps[step].unlinked;
  });
  // Every path ends by jumping past the other sentence's last token.
  return weight * jump(classAt[last], classes.length + 1 - last);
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
