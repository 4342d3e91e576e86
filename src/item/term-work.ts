export const STATUSES = ['open', 'accepted', 'rejected'] as const;
export type Status = (typeof STATUSES)[number];

export interface GlossaryEntry {
  readonly source: string;
  readonly target: string;
  readonly note: string;
}

/** What a person decided about a term. It stands on its own, so it outlives the extraction that it was made on. */
export interface Review extends GlossaryEntry {
  /** The source term as extracted, in lower case; editing leaves it alone. */
  readonly key: string;
  readonly status: Status;
}

export interface DatedReview extends Review {
  /** The side of the item that was the source. */
  readonly side: number;
  readonly time: number;
}

/** A person's work on an item's terms, which cannot be computed again. */
export interface TermWork {
  readonly reviews: readonly DatedReview[];
  /** In place of the shipped patterns. Unless a comment names the sides, the left is the item's first language. */
  readonly patterns?: string;
}

/** Says of patterns that name no languages that they are the other way round. */
export const TURNED_PATTERNS = '# The left side is the second language.\n';

/** The same work, for the item with its directions exchanged. */
export function turnTermWork({ reviews, patterns }: TermWork): TermWork {
  return {
    reviews: reviews.map((review) => ({ ...review, side: 1 - review.side })),
    patterns: patterns?.startsWith(TURNED_PATTERNS)
      ? patterns.slice(TURNED_PATTERNS.length)
      : patterns && TURNED_PATTERNS + patterns,
  };
}

/** With this side as the source, in whichever direction they were reviewed. */
export function acceptedTerms({ reviews }: TermWork, side: number): GlossaryEntry[] {
  return reviews
    .filter(({ status }) => status === 'accepted')
    .map((each) =>
      each.side === side ? each : { source: each.target, target: each.source, note: each.note },
    );
}
