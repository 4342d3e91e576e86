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
  return [isPlain ? '' : `${translation} ${Number((p * 100).toPrecision(3))}%`, note]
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
