import type { Reading, WordClass } from '../language/language';
import type { Dictionary } from '../ptd/dictionary';
import { LIMITS } from '../ptd/limits';
import type { Block } from './blocks';
import { SeenOnce } from './seen-once';
import { spellingVoter, type Spelling } from './spelling';
import type { TaggedPair, TaggedSide } from './tagged-pairs';
import type { Grid } from './term';

/** A source and a target as they were written. */
export interface Variant {
  readonly spelling: Spelling;
  readonly grid: Grid;
  /** Of each side, at its first occurrence. */
  readonly readings: readonly (readonly Reading[])[];
  count: number;
}

/** A pair of terms, whatever their inflection and function words. */
export interface TermCandidate {
  /** Each side's content words, as lemma ids. */
  readonly lemmas: readonly (readonly number[])[];
  readonly variants: Variant[];
  /** For its first occurrences, the content words before and after it on each side: four lemma ids each, 0 for none. */
  readonly neighbours: number[];
  count: number;
  /** The occurrences that stand where only a noun could: a tagger takes many a command for one. */
  sureNouns: number;
}

const WATCHED_OCCURRENCES = 30;
const MOST_VARIANTS = 24;
/** Past this many, those seen once are put aside without their spelling. Most never come again. */
const MOST_CANDIDATES = 40_000;

export class Tally {
  readonly candidates = new Map<number | string, TermCandidate>();
  private readonly vote: ReturnType<typeof spellingVoter>;
  private readonly seenOnce = new SeenOnce();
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
        : lemmas.join(' ');
    let candidate = this.candidates.get(key);
    const earlier = candidate ? undefined : this.seenOnce.get(key);
    if (!candidate) {
      if (this.candidates.size >= this.limit) this.putRarestAside();
      candidate = {
        lemmas,
        variants: [],
        neighbours: [],
        count: earlier ? 1 : 0,
        sureNouns: 0,
        ...earlier,
      };
      this.candidates.set(key, candidate);
    }
    if (candidate.count++ < WATCHED_OCCURRENCES) {
      pair.forEach((side, i) =>
        candidate.neighbours.push(neighbour(side, starts[i] - 1, -1), neighbour(side, ends[i], 1)),
      );
    }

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

  private countVariant({ variants }: TermCandidate, pair: TaggedPair, block: Block): void {
    const { starts, ends } = block;
    let variant = variants.find(({ grid }) =>
      grid.words.every(
        (words, side) =>
          words.length === ends[side] - starts[side] &&
          words.every((word, i) => word === pair[side].words[starts[side] + i]),
      ),
    );
    if (!variant && variants.length === MOST_VARIANTS) return;
    if (!variant) {
      variant = {
        spelling: { texts: ['', ''], votes: [0, 0] },
        count: 0,
        grid: gridOf(pair, block),
        readings: pair.map(({ readings }, side) => readings.slice(starts[side], ends[side])),
      };
      variants.push(variant);
    }
    if (variant.count++ < WATCHED_OCCURRENCES) this.vote(variant.spelling, pair, block);
  }

  private putRarestAside(): void {
    for (const [key, { count, neighbours, sureNouns }] of this.candidates) {
      if (count > 1) continue;
      this.seenOnce.put(key, neighbours, sureNouns);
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

/** Looks past one function word, since “point” is as much a piece of “point of view”. */
function neighbour(
  { lemmaIds, isContent, isWord }: TaggedSide,
  position: number,
  step: number,
): number {
  if (position < 0) return 0;
  if (isContent[position]) return lemmaIds[position];
  return isWord[position] && isContent[position + step] ? lemmaIds[position + step] : 0;
}

const BEFORE_NOUNS = new Set<WordClass>(['DET', 'ADJ', 'ADP', 'NUM']);

function isSureNoun({ classes, words, lemmas }: TaggedSide, start: number, end: number): boolean {
  if (start > 0 && BEFORE_NOUNS.has(classes[start - 1])) return true;
  return (
    classes[end] !== 'DET' &&
    (end > start + 1 || words[start] !== lemmas[start] || classes[end] === 'AUX')
  );
}

function gridOf(pair: TaggedPair, { starts, ends, rule }: Block): Grid {
  const words = pair.map((side, i) => side.words.slice(starts[i], ends[i]));
  const links = words[0].flatMap((_, i) =>
    pair[0].links[starts[0] + i]
      .filter((j) => j >= starts[1] && j < ends[1])
      .map((j) => [i, j - starts[1]] as const),
  );
  const conclusions = rule?.sides.flatMap((side, i) =>
    side.conclusions.map(
      ({ start, end, property, value }) =>
        `${words[i].slice(start, end).join(' ')}: ${property} ${value}`,
    ),
  );
  return { words, links, pattern: rule?.name ?? null, conclusions: conclusions ?? [] };
}
