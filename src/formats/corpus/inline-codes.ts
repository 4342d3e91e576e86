import type { InlineCode, Segment } from '../../memory/segment';
import { LIMITS } from '../../ptd/limits';

/** What is shown for a placeholder that has no short text of its own, and for a break. */
export const [UNNAMED, BREAK] = ['{…}', ' '];

/** For formats that write their codes among the text. One that is over the limit is left as it is, to be skipped. */
export function takeCodes(written: string, pattern: RegExp): Segment {
  if (written.length > LIMITS.segmentLength) return { text: written };
  const codes: InlineCode[] = [];
  let removed = 0;
  const text = written.replace(pattern, (markup, at: number) => {
    codes.push({ at: at - removed, markup });
    removed += markup.length;
    return '';
  });
  return { text, codes: codes.length ? codes : undefined };
}
