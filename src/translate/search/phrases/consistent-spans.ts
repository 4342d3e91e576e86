/** The phrase pairs of a linked sentence pair: spans with a link between them, and none leading out (Och and Ney, 2004). */

export interface Linked {
  /** For each source token, the target positions that it is linked to, in order. */
  readonly forward: readonly (readonly number[])[];
  readonly backward: readonly (readonly number[])[];
}

/** Ends are exclusive. */
export type OnSpans = (start: number, end: number, targetStart: number, targetEnd: number) => void;

export function consistentSpans(
  { forward, backward }: Linked,
  longest: number,
  longestTarget: number,
  onSpans: OnSpans,
): void {
  for (let start = 0; start < forward.length; start++) {
    let first = backward.length;
    let last = -1;
    for (let end = start + 1; end <= Math.min(forward.length, start + longest); end++) {
      for (const j of forward[end - 1]) {
        first = Math.min(first, j);
        last = Math.max(last, j);
      }
      if (last < 0) continue;
      if (last - first >= longestTarget) break;
      let isClosed = true;
      for (let j = first; j <= last && isClosed; j++)
        isClosed = backward[j].every((i) => i >= start && i < end);
      if (!isClosed) continue;
      // Unlinked words at the edges may belong to the phrase or not.
      for (let from = first; from >= 0 && (from === first || !backward[from].length); from--)
        for (
          let to = last;
          to < backward.length &&
          to - from < longestTarget &&
          (to === last || !backward[to].length);
          to++
        )
          onSpans(start, end, from, to + 1);
    }
  }
}
