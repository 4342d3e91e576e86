import type { Progress } from '../io/input-file';
import type { GlossaryEntry } from '../item/term-work';
import { findInflected } from '../lookup/inflected';
import { findMatches } from '../lookup/matches';
import type { Dictionary } from '../ptd/dictionary';
import { findTerms } from '../terminology/find-terms';
import { parsePatterns, turnPatterns } from '../terminology/patterns/parse';
import { shippedPatterns } from '../terminology/patterns/shipped';
import type { Term, TermList } from '../terminology/term';
import { counted } from '../text/numbers';
import type { OpenItem } from './open-item';
import type { OpenSide } from './sources';

export interface TermRequest {
  /** The side of the item that is the source. */
  readonly side: number;
  /** In place of the item's own, or the shipped ones. */
  readonly patterns?: string;
  /** Everyday words with their counts; see `generalSide`. */
  readonly general?: Dictionary;
  readonly onProgress?: Progress;
}

/** All of a memory's terms, the best first. */
export async function listTerms(item: OpenItem, request: TermRequest): Promise<TermList> {
  const text =
    request.patterns ?? (await item.termWork()).patterns ?? shippedPatterns(item.languages);
  const parsed = parsePatterns(text, item.languages);
  const patterns = request.side ? turnPatterns(parsed) : parsed;
  return findTerms(await item.load({ memory: true }), { ...request, patterns });
}

/** For each term, given as its forms, whether a glossary has it. */
export async function termsKnownTo(
  { item, side }: OpenSide,
  terms: readonly (readonly string[])[],
): Promise<boolean[]> {
  const lexicon = item.lexicon(side);
  const known: boolean[] = [];
  for (const forms of terms) {
    const matches = await Promise.all(forms.map((form) => findMatches(lexicon, form)));
    known.push(matches.flat().length > 0 || Boolean(await findInflected(lexicon, forms[0])));
  }
  return known;
}

/** A term that nobody has reviewed, with a note on its evidence. */
export function entryOfTerm({ renderings: [best, ...others], isContested }: Term): GlossaryEntry {
  const rivals = others.map(({ target, count }) => `${target} (${count})`).join(', ');
  const note = `${counted(best.count, 'occurrence')}${isContested ? `, competing with ${rivals}` : ''}`;
  return { source: best.source, target: best.target, note };
}
