/** Pairs the subtitles of two files by when they are shown. */

export interface Cue {
  /** In seconds. */
  readonly start: number;
  readonly end: number;
  readonly line: number;
  readonly text: string;
}

/** Delays are compared in steps of a fifth of a second, among this many cues on either side. */
const [STEPS, NEIGHBOURS] = [5, 15];
const LEAST_EVIDENCE = 8;

/** How much later the second file runs, as when it was made for a copy with another opening. Both are in order. */
export function delayOf(sources: readonly Cue[], targets: readonly Cue[]): number {
  const votes = new Map<number, number>();
  let next = 0;
  for (const { start, end } of sources) {
    while (next < targets.length && targets[next].start < start) next++;
    for (const target of targets.slice(Math.max(0, next - NEIGHBOURS), next + NEIGHBOURS)) {
      if (Math.abs(target.end - target.start - (end - start)) > 0.5) continue;
      const step = Math.round((target.start - start) * STEPS);
      votes.set(step, (votes.get(step) ?? 0) + 1);
    }
  }
  const near = (step: number): number =>
    [-1, 0, 1].reduce((sum, i) => sum + (votes.get(step + i) ?? 0), 0);
  const [best] = [...votes].reduce((a, b) => (b[1] > a[1] ? b : a), [0, 0]);
  const isClear = near(best) >= Math.max(LEAST_EVIDENCE, sources.length / 4, 2 * near(0));
  return isClear ? best / STEPS : 0;
}

/**
 * Two cues belong together if they share over half of the shorter one's time, so a line that one
 * file splits is joined again. A cue with no partner is a group of its own.
 */
export function groupCues(sources: readonly Cue[], targets: readonly Cue[]): Cue[][][] {
  const groups: Cue[][][] = [];
  const groupOf = new Map<Cue, Cue[][]>();
  for (let i = 0, j = 0; i < sources.length && j < targets.length;) {
    const [a, b] = [sources[i], targets[j]];
    const shared = Math.min(a.end, b.end) - Math.max(a.start, b.start);
    if (2 * shared > Math.min(a.end - a.start, b.end - b.start)) {
      const group = groupOf.get(a) ?? groupOf.get(b) ?? groups[groups.push([[], []]) - 1];
      [a, b].forEach((cue, side) => {
        if (!groupOf.has(cue)) group[side].push(cue);
        groupOf.set(cue, group);
      });
    }
    if (a.end <= b.end) i++;
    if (b.end <= a.end) j++;
  }
  const alone = (cues: readonly Cue[]): Cue[] => cues.filter((cue) => !groupOf.has(cue));
  return [
    ...groups,
    ...alone(sources).map((cue) => [[cue], []]),
    ...alone(targets).map((cue) => [[], [cue]]),
  ];
}
