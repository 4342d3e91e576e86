import type { WordClass } from '../language/language';
import type { Dictionary } from '../ptd/dictionary';
import { LIMITS } from '../ptd/limits';
import { WordPool } from '../ptd/word-pool';
import { fingerprint, FingerprintMap } from '../text/fingerprint';
import type { Block } from './blocks';
import { Neighbours } from './neighbours';
import { spellingVoter } from './spelling';
import type { TaggedPair, TaggedSide } from './tagged-pairs';
import { Variant, wordingOf } from './variant';

/** A pair of terms, whatever their inflection and function words. */
export interface TermCandidate {
  /** Each side's content words, as lemma ids. */
  readonly lemmas: readonly (readonly number[])[];
  variants: Variant[];
  count: number;
  /** The occurrences that stand where only a noun could: a tagger takes many a command for one. */
  sureNouns: number;
  /** Its latest record among the tally's `neighbours`. */
  watched: number;
}

const WATCHED_OCCURRENCES = 30;
const MOST_VARIANTS = 24;
/** Past this many, those seen once are put aside without their spelling. Most never come again. */
const MOST_CANDIDATES = 40_000;

export class Tally {
  readonly candidates = new Map<number, TermCandidate>();
  readonly neighbours = new Neighbours();
  private readonly vote: ReturnType<typeof spellingVoter>;
  /** For each, twice its `watched`, and one more for a sure noun. */
  private readonly seenOnce = new FingerprintMap();
  private readonly details = new WordPool(0, Infinity);
  private limit = MOST_CANDIDATES;

  /** The source's dictionary, then the target's. */
  constructor(dictionaries: readonly Dictionary[]) {
    this.vote = spellingVoter(dictionaries);
  }

  add(pair: TaggedPair, block: Block): void {
    const { starts, ends } = block;
    const lemmas = [contentOf(pair[0], starts[0], ends[0]), contentOf(pair[1], starts[1], ends[1])];
    // Most blocks are one word each, and a number is the quicker key.
    const key =
      lemmas[0].length + lemmas[1].length === 2
        ? lemmas[0][0] * LIMITS.words + lemmas[1][0]
        : -fingerprint(lemmas.join(' '));
    let candidate = this.candidates.get(key);
    const earlier = candidate ? 0 : (this.seenOnce.get(key) ?? 0);
    if (!candidate) {
      if (this.candidates.size >= this.limit) this.putRarestAside();
      candidate = {
        // A copy has no spare room, where a list that grew has several times its length.
        lemmas: lemmas.map((ids) => ids.slice()),
        variants: [],
        count: earlier ? 1 : 0,
        sureNouns: earlier % 2,
        watched: earlier >> 1,
      };
      this.candidates.set(key, candidate);
    }
    if (candidate.count++ < WATCHED_OCCURRENCES)
      candidate.watched = this.neighbours.add(candidate.watched, pair, block);

    const isNominal = ({ isTagged, classes }: TaggedSide, i: number): boolean =>
      !isTagged ||
      classes.slice(starts[i], ends[i]).some((each) => each === 'NOUN' || each === 'PROPN');
    const isSure = (side: TaggedSide, i: number): boolean =>
      side.isTagged && isSureNoun(side, starts[i], ends[i]);
    if (pair.every(isNominal) && (pair.some(isSure) || !pair.some(({ isTagged }) => isTagged)))
      candidate.sureNouns++;

    this.countVariant(candidate, pair, block);
    if (earlier) candidate.variants[0].count++;
  }

  private countVariant(candidate: TermCandidate, pair: TaggedPair, block: Block): void {
    const wording = wordingOf(pair, block);
    let variant = candidate.variants.find((each) => each.wording === wording);
    if (!variant) {
      if (candidate.variants.length === MOST_VARIANTS) return;
      candidate.variants = candidate.variants.concat(
        (variant = new Variant(this.details, pair, block)),
      );
    }
    if (variant.count++ < WATCHED_OCCURRENCES) this.vote(variant.spelling, pair, block);
  }

  private putRarestAside(): void {
    for (const [key, { count, watched, sureNouns }] of this.candidates) {
      if (count > 1) continue;
      this.seenOnce.set(key, 2 * watched + sureNouns);
      this.candidates.delete(key);
    }
    this.limit = this.candidates.size + MOST_CANDIDATES;
  }
}

function contentOf({ lemmaIds, isContent }: TaggedSide, start: number, end: number): number[] {
  const ids: number[] = [];
  for (let i = start; i < end; i++) if (isContent[i]) ids.push(lemmaIds[i]);
  return ids;
}

const BEFORE_NOUNS = new Set<WordClass>(['DET', 'ADJ', 'ADP', 'NUM']);

function isSureNoun({ classes, words, lemmas }: TaggedSide, start: number, end: number): boolean {
  if (start > 0 && BEFORE_NOUNS.has(classes[start - 1])) return true;
  return (
    classes[end] !== 'DET' &&
    (end > start + 1 || words[start] !== lemmas[start] || classes[end] === 'AUX')
  );
}
