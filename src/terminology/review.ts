import type { Review } from '../item/term-work';
import type { Term } from './term';

export interface Row {
  /** For a term that nobody has touched, what accepting it would save. */
  readonly review: Review;
  /** Missing when the last extraction no longer found it. */
  readonly term?: Term;
}

/** The terms in order, each with the review of any of its forms, and then the other reviews. */
export function joinReviews(terms: readonly Term[], reviews: ReadonlyMap<string, Review>): Row[] {
  const left = new Map(reviews);
  const merged: Row[] = [];
  const rows = terms.map((term): Row => {
    const [{ source, target }] = term.renderings;
    // More sentences may have shown two reviewed terms to be one. A decision then outranks an edit.
    const [review, ...others] = term.forms
      .flatMap((form) => reviews.get(form) ?? [])
      .sort((a, b) => +(a.status === 'open') - +(b.status === 'open'));
    for (const form of term.forms) left.delete(form);
    merged.push(...others.map((other) => ({ review: other, term })));
    return {
      review: review ?? { key: source.toLowerCase(), status: 'open', source, target, note: '' },
      term,
    };
  });
  return [...rows, ...merged, ...[...left.values()].map((review) => ({ review }))];
}
