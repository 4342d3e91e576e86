/** Automatic and live captions scroll: each cue starts with the last lines of the one before it. */

export interface Caption {
  readonly start: number;
  readonly end: number;
  readonly lines: readonly string[];
}

/** In seconds. */
const LONGEST_GAP = 0.1;
const MOST_ROWS = 4;

/** A line has each word's time in it only when it is new. */
const bare = (lines: readonly string[]): string =>
  lines
    .join('\n')
    .replace(/<[^<>]*>|[^\S\n]/g, '')
    .normalize();

function carriedOver(before: Caption | undefined, { lines }: Caption): number {
  for (let count = Math.min(lines.length, MOST_ROWS); before && count > 0; count--)
    if (bare(before.lines.slice(-count)) === bare(lines.slice(0, count))) return count;
  return 0;
}

/** Each line once, if the captions roll. Elsewhere a repeated line was said twice. */
export function unrolled<Each extends Caption>(captions: readonly Each[]): readonly Each[] {
  const carried = captions.map((caption, i) => carriedOver(captions[i - 1], caption));
  const following = [...captions.keys()].filter(
    (i) => carried[i] && captions[i].start <= captions[i - 1].end + LONGEST_GAP,
  );
  const rolls =
    following.length * 3 >= captions.length &&
    following.some((i) => carried[i] < captions[i].lines.length);
  if (!rolls) return captions;
  return captions
    .map((caption, i) => ({ ...caption, lines: caption.lines.slice(carried[i]) }))
    .filter(({ lines }) => lines.length);
}
