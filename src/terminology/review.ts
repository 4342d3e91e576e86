import type { GlossaryEntry } from './glossary';
import type { Term } from './term';

export const STATUSES = ['open', 'accepted', 'rejected'] as const;
export type Status = (typeof STATUSES)[number];

/** What a person decided about a term. It stands on its own, so it outlives the extraction that it was made on. */
export interface Review extends GlossaryEntry {
  /** The source term as extracted, in lower case; editing leaves it alone. */
  readonly key: string;
  readonly status: Status;
}

export interface Row {
  /** For a term that nobody has touched, what accepting it would save. */
  readonly review: Review;
  /** Missing when the last extraction no longer found it. */
  readonly term?: Term;
}

/** The terms in order, each with the review of any of its forms, and then the reviews that have no term. */
export function joinReviews(terms: readonly Term[], reviews: ReadonlyMap<string, Review>): Row[] {
  const left = new Map(reviews);
  const taken = new Set<string>();
  const rows = terms.flatMap((term): Row[] => {
    const [{ source, target }] = term.renderings;
    const key =
      [source.toLowerCase(), ...term.forms].find((form) => left.has(form)) ?? source.toLowerCase();
    if (taken.has(key)) return [];
    taken.add(key);
    const review = left.get(key) ?? { key, status: 'open', source, target, note: '' };
    left.delete(key);
    return [{ review, term }];
  });
  return [...rows, ...[...left.values()].map((review) => ({ review }))];
}
