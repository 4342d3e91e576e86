/** What a memory's links give for a phrase: each whole phrase on the other side, and how often. */
import { closedWords } from '../language/closed-classes';
import type { LanguageTag } from '../ptd/languages';
import { foldCase } from '../text/fold';
import type { Memory } from './memory';
import { wordsIn } from './phrases';
import { linksByToken, tokensOf, type SegmentPair } from './segment';
import { foldWord, leadsTo } from './segment-index';

export interface LinkedPhrases {
  /** How often the phrase occurs, in as much of the memory as was read. */
  readonly count: number;
  readonly isWhole: boolean;
  /** The commonest first. */
  readonly phrases: readonly { readonly text: string; readonly count: number }[];
}

const LONGEST = 6;
/** A translation may have this many more words than its phrase. */
const GROWTH = 3;
const MOST = { pages: 24, phrases: 5 };
/** Against the commonest translation. Rarer ones are mostly wrong links. */
const LEAST_RATIO = 0.08;
/** An unlinked word belongs to a phrase if it stands beside it this often. */
const REGULAR = 0.5;

const fold = (text: string): string => foldCase(text, null).normalize();

/**
 * The other side's tokens from the first that is linked to the span to the last, unless they also translate its
 * neighbours. Then the same with unlinked words at either edge, since an aligner links “toolbar” only to “ferramentas”.
 */
function linkedTo(
  pair: SegmentPair,
  side: number,
  start: number,
  end: number,
  minor: ReadonlySet<string>,
): string[] {
  const tokens = tokensOf(pair.texts[1 - side]);
  const links = linksByToken(pair, 1 - side, tokens.length);
  const isOwn = (at: number): boolean => links[at].some((each) => each >= start && each < end);
  const isFree = (at: number): boolean =>
    wordsIn(tokens[at] ?? '').length > 0 && (links[at].length === 0 || isOwn(at));
  const places = [...tokens.keys()];
  const [first, last] = [places.findIndex(isOwn), places.findLastIndex(isOwn)];
  const found: string[] = [];
  if (first < 0 || !places.slice(first, last).every(isFree)) return found;
  for (let from = first; isFree(from); from--)
    for (let to = last; isFree(to) && to - from < end - start + GROWTH; to++)
      if (
        (from === first || !minor.has(fold(tokens[from]))) &&
        (to === last || !minor.has(fold(tokens[to])))
      )
        found.push(tokens.slice(from, to + 1).join(' '));
  return found;
}

export async function linkedPhrases(
  memory: Memory,
  side: number,
  phrase: string,
  otherLanguage: LanguageTag,
): Promise<LinkedPhrases> {
  const wanted = fold(phrase).split(' ');
  const words = wordsIn(phrase).map(foldWord);
  const leads = words.length && wanted.length <= LONGEST ? await leadsTo(memory, words) : [];
  const occurrences: string[][] = [];
  for (const { page, narrow } of leads.slice(0, MOST.pages)) {
    for (const pair of narrow(await memory.page(page))) {
      const tokens = pair.linkedBy === 'nobody' ? [] : tokensOf(fold(pair.texts[side]));
      for (const start of tokens.keys()) {
        if (!wanted.every((word, i) => tokens[start + i] === word)) continue;
        occurrences.push(
          linkedTo(pair, side, start, start + wanted.length, closedWords(otherLanguage)),
        );
      }
    }
  }
  const uses = new Map<string, number>();
  for (const text of occurrences.flat().map(fold)) uses.set(text, (uses.get(text) ?? 0) + 1);
  const usesOf = (text: string): number => uses.get(fold(text)) ?? 0;
  const spellings = new Map<string, string[]>();
  for (const [linked, ...longer] of occurrences.filter(({ length }) => length)) {
    const regular = longer.filter((each) => usesOf(each) > Math.max(1, REGULAR * usesOf(linked)));
    const [text] = [linked, ...regular].sort((a, b) => b.length - a.length);
    (spellings.get(fold(text)) ?? spellings.set(fold(text), []).get(fold(text)))?.push(text);
  }
  const phrases = Array.from(spellings, ([folded, all]) => ({
    text: all.includes(folded) ? folded : all[0],
    count: all.length,
  })).sort((a, b) => b.count - a.count);
  return {
    count: occurrences.length,
    isWhole: leads.length <= MOST.pages,
    phrases: phrases
      .filter((each) => each.count >= LEAST_RATIO * phrases[0].count)
      .slice(0, MOST.phrases),
  };
}
