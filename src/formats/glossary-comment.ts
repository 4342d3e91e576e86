import { fromPercent } from '../io/decimal';

/**
 * A glossary has only a comment to hold the probability: `house 66.7% · a note`. It names its
 * translation, as nat-ptd's does, since OmegaT lists a term's comments together.
 */
const JOINER = ' · ';

export function glossaryComment({
  translation,
  p,
  note,
  isPlain,
}: {
  translation: string;
  p: number;
  note: string;
  isPlain: boolean;
}): string {
  // A note that looks like a probability would be read as one.
  const isBare = isPlain && Number.isNaN(parseGlossaryComment(note, translation).p);
  return [isBare ? '' : `${translation} ${Number((p * 100).toPrecision(3))}%`, note]
    .filter(Boolean)
    .join(JOINER);
}

/** `p` is NaN when the comment has none. */
export function parseGlossaryComment(
  comment: string,
  translation: string,
): { p: number; note: string } {
  const match =
    comment.startsWith(`${translation} `) &&
    /^(\d+(?:\.\d+)?(?:e-\d+)?)%(?: · (.*))?$/s.exec(comment.slice(translation.length + 1));
  return match && Number(match[1]) <= 100
    ? { p: fromPercent(Number(match[1])), note: match[2] ?? '' }
    : { p: NaN, note: comment };
}

/** A table's status is about the translation, so where the word is the forbidden one, its note says so. */
export function wordWarning(word: string, note: string): string {
  return [`Don’t use the word “${word}”`, note].filter(Boolean).join(JOINER);
}

/** The rest of a comment that starts with a `wordWarning`. */
export function parseWordWarning(comment: string, word: string): string | undefined {
  const start = wordWarning(word, '') + JOINER;
  return (comment + JOINER).startsWith(start) ? comment.slice(start.length) : undefined;
}
