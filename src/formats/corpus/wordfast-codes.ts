/** What Wordfast writes among a segment's text: `&tA;` for a tag, and `&'92;` for a character. */
import type { InlineCode, Segment } from '../../memory/segment';
import { LIMITS } from '../../ptd/limits';
import { BREAK, UNNAMED } from './inline-codes';

/** A tag that only the target has is written out, in one of two ways. An escape of one digit is a control character. */
const CODE = /(&t=;.{0,500}?&t=;|&t=<[^<>]*>;|&t[^ \t;]{1,2};|&'[\dA-Fa-f];)/;
const ESCAPE = /(\p{L})?&'([\da-f]{2});/giu;

/** Only punctuation is escaped, by its byte on Windows or on a Mac. The two sets share no byte. */
const ESCAPED = new Map(
  [
    '80€ 82‚ 84„ 85… 8B‹ 8CŒ 91‘ 92’ 93“ 94” 95• 96– 97— 99™ 9B› 9Cœ',
    'A8® AA™ C7« C8» C9… CA\u00a0 D0– D1— D2“ D3” D4‘ D5’ E2‚ E3„',
  ].flatMap((pairs) => pairs.split(' ').map((pair) => [parseInt(pair.slice(0, 2), 16), pair[2]])),
);
/** These never follow a letter, so there the byte is a Latin-1 letter. */
const OPENING_QUOTES = '«‚„';

function unescaped(text: string): string {
  return text.replace(ESCAPE, (_, letter: string | undefined, hex: string) => {
    const byte = parseInt(hex, 16);
    const mark = ESCAPED.get(byte);
    const fits = mark && !(letter && OPENING_QUOTES.includes(mark));
    return (letter ?? '') + (fits ? mark : String.fromCharCode(byte));
  });
}

/** Most stand for formatting, which may change inside a word. */
function codeAt(at: number, markup: string, written = markup): InlineCode {
  if (/^&'|^&t[9#];|^&t=.*(&nbsp;|<br\b)/i.test(written)) return { at, markup, standsFor: BREAK };
  return /^&t[12];/.test(written) ? { at, markup, standsFor: UNNAMED } : { at, markup };
}

/** The codes that the segment has already, from TMX, keep their places. One that is over the limit is left, to be skipped. */
export function takeWordfastCodes(segment: Segment): Segment {
  if (segment.text.length > LIMITS.segmentLength) return segment;
  const codes: InlineCode[] = [];
  let [text, done] = ['', 0];
  function readTo(end: number): void {
    for (const [i, piece] of segment.text.slice(done, end).split(CODE).entries()) {
      if (i % 2) codes.push(codeAt(text.length, piece));
      else text += unescaped(piece);
    }
    done = end;
  }
  for (const code of segment.codes ?? []) {
    readTo(code.at);
    const isOwn = CODE.test(code.standsFor ?? '');
    codes.push(
      isOwn ? codeAt(text.length, code.markup, code.standsFor) : { ...code, at: text.length },
    );
  }
  readTo(segment.text.length);
  return { text, codes: codes.length ? codes : undefined };
}
