import { loadLanguage } from '../../language/load';
import { termFinderAmong } from './term-bases';
import { isFormOfTerm } from '../../language/term-matcher';
import { inOtherVariety, Report } from '../../formats/report';
import type { Progress } from '../../io/input-file';
import type { Item } from '../../item/item';
import type { GlossaryEntry } from '../../item/term-work';
import { findInflected } from '../../lookup/inflected';
import { findMatches } from '../../lookup/matches';
import { mapPairs } from '../../memory/pages';
import type { SegmentPair } from '../../memory/segment';
import type { Dictionary } from '../../ptd/dictionary';
import { languageFits, takesVariety, type Languages } from '../../ptd/languages';
import { findTerms } from '../../terminology/find-terms';
import { parsePatterns, turnPatterns } from '../../terminology/patterns/parse';
import { shippedPatterns } from '../../terminology/patterns/shipped';
import { joinReviews } from '../../terminology/review';
import type { Term, TermList } from '../../terminology/term';
import { counted } from '../../text/numbers';
import type { OpenItem, OpenSide } from '../items/open-item';

export interface TermRequest {
  /** The side of the item that is the source. */
  readonly side: number;
  /** In place of the item's own, or the shipped ones. */
  readonly patterns?: string;
  /** Everyday words with their counts; see `generalSide`. */
  readonly general?: Dictionary;
  /** Of the item's first direction, where they are narrower than its own. */
  readonly varieties?: Partial<Record<'from' | 'to', string>>;
  readonly onProgress?: Progress;
}

/** All of a memory's terms, the best first. */
export async function listTerms(item: OpenItem, request: TermRequest): Promise<TermList> {
  const text =
    request.patterns ?? (await item.termWork()).patterns ?? shippedPatterns(item.languages);
  const parsed = parsePatterns(text, item.languages);
  const patterns = request.side ? turnPatterns(parsed) : parsed;
  const loaded = await item.load({ memory: item.memory !== undefined });
  const wanted = [request.varieties?.from, request.varieties?.to];
  const report = new Report();
  const unlessForeign = (pair: SegmentPair): SegmentPair => {
    for (const [side, { variety }] of pair.written?.entries() ?? []) {
      if (!variety || !wanted[side] || takesVariety(wanted[side], variety)) continue;
      report.skip(inOtherVariety('unit', 'units', variety, wanted[side]));
      return { ...pair, linkedBy: 'nobody' };
    }
    return pair;
  };
  const isNarrowed = wanted.some((tag) => tag?.includes('-'));
  const memory =
    loaded.memory && isNarrowed ? mapPairs(loaded.memory, unlessForeign) : loaded.memory;
  const found = await findTerms({ ...loaded, memory }, { ...request, patterns });
  return { ...found, remarks: [...report.sentences(), ...found.remarks] };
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

/** For each candidate, given as its source and target: the glossaries' translations, if they have the term and not that one. */
export async function termsDiffering(
  pairs: readonly (readonly string[])[],
  sides: readonly OpenSide[],
  { from, to }: Languages,
): Promise<(readonly string[])[]> {
  const [findTerms, language] = await Promise.all([termFinderAmong(sides, from), loadLanguage(to)]);
  return pairs.map(([source, target]) => {
    const { targets = [] } =
      findTerms?.(source).find(({ start, end }) => end - start === source.length) ?? {};
    return targets.some((each) => isFormOfTerm(target, each, language)) ? [] : targets;
  });
}

/** The terms as a glossary, as far as they have been reviewed: without the rejected ones, and with the edits. */
export async function glossaryOf(
  { item, side }: OpenSide,
  terms: readonly Term[],
): Promise<GlossaryEntry[]> {
  const reviews = (await item.termWork()).reviews.filter((review) => review.side === side);
  return joinReviews(terms, new Map(reviews.map((review) => [review.key, review])))
    .filter(({ review }) => review.status !== 'rejected')
    .map(({ review, term }) => ({
      ...review,
      note: review.note || (term ? evidenceFor(term) : ''),
    }));
}

function evidenceFor({ renderings: [best, ...others], isContested }: Term): string {
  const rivals = others.map(({ target, count }) => `${target} (${count})`).join(', ');
  return `${counted(best.count, 'occurrence')}${isContested ? `, competing with ${rivals}` : ''}`;
}

/** The side of a dictionary of everyday words that is in one of these languages. */
export function generalIn({ dictionaries }: Item, { from, to }: Languages): Dictionary | undefined {
  return dictionaries.find((each) => languageFits(from, each.from) || languageFits(to, each.from));
}
