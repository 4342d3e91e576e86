import type { Dictionary } from './dictionary';
import { regrown, release } from './grow';
import type { Languages } from './languages';
import { LIMITS, overLimit } from './limits';
import { isAsLikely } from './ties';

const SHELL_GAPS = [1, 9, 34, 182, 836, 4025, 19001, 90358, 428481, 2034035];

/** Makes a dictionary from rows given in word order. Every operation ends here. */
export class RowWriter {
  private readonly words: string[] = [];
  private counts = new Float64Array(1 << 8);
  private offsets = new Uint32Array((1 << 8) + 1);
  private targetIds: Uint32Array;
  private probabilities: Float64Array;
  private rowStart = 0;
  private size = 0;
  /** Where each target was last put; that is in the open row if it is still found there. */
  private readonly places: Uint32Array;

  /** `targets` is in code point order; those that no row uses are dropped at the end. */
  constructor(
    private readonly targets: readonly string[],
    expectedPairs: number,
  ) {
    this.places = new Uint32Array(targets.length);
    this.targetIds = new Uint32Array(Math.min(expectedPairs, LIMITS.translations));
    this.probabilities = new Float64Array(this.targetIds.length);
  }

  has(target: number): boolean {
    const place = this.places[target];
    return place >= this.rowStart && place < this.size && this.targetIds[place] === target;
  }

  /** Adds `p` to the target's probability in the open row. */
  add(target: number, p: number): void {
    if (this.has(target)) {
      this.probabilities[this.places[target]] += p;
      return;
    }
    if (this.size >= LIMITS.translations) throw overLimit(LIMITS.translations, 'translations');
    if (this.size === this.targetIds.length) {
      this.targetIds = regrown(this.targetIds, 16);
      this.probabilities = regrown(this.probabilities, 16);
    }
    this.places[target] = this.size;
    this.targetIds[this.size] = target;
    this.probabilities[this.size++] = p;
  }

  /** Closes the open row, keeping the `top` translations and their ties, of at least `leastP`. An empty row is dropped. */
  endRow(word: string, count: number, top = Infinity, leastP = -Infinity): void {
    sortRow(this.targetIds, this.probabilities, this.rowStart, this.size);
    if (this.size - this.rowStart > top) {
      const last = this.probabilities[this.rowStart + top - 1];
      while (!isAsLikely(this.probabilities[this.size - 1], last)) this.size--;
    }
    while (this.size > this.rowStart && this.probabilities[this.size - 1] < leastP) this.size--;
    if (this.size === this.rowStart) return;

    const row = this.words.push(word) - 1;
    if (row === this.counts.length)
      [this.counts, this.offsets] = [regrown(this.counts, 0), regrown(this.offsets, 0)];
    this.counts[row] = count;
    this.offsets[row + 1] = this.rowStart = this.size;
  }

  finish({ from, to }: Languages): Dictionary {
    const targetIds = this.targetIds.subarray(0, this.size);
    release(this.places);
    return {
      from,
      to,
      words: this.words,
      counts: this.counts.subarray(0, this.words.length),
      offsets: this.offsets.subarray(0, this.words.length + 1),
      targets: dropUnusedTargets(this.targets, targetIds),
      targetIds,
      probabilities: this.probabilities.subarray(0, this.size),
    };
  }
}

/** Renumbers `targetIds` in place, and returns the targets that they use. */
export function dropUnusedTargets(
  targets: readonly string[],
  targetIds: Uint32Array,
): readonly string[] {
  const newIds = new Uint32Array(targets.length);
  for (let pair = 0; pair < targetIds.length; pair++) newIds[targetIds[pair]] = 1;
  if (!newIds.includes(0)) return targets;
  const used: string[] = [];
  for (let id = 0; id < targets.length; id++) {
    if (newIds[id]) newIds[id] = used.push(targets[id]) - 1;
  }
  for (let pair = 0; pair < targetIds.length; pair++) targetIds[pair] = newIds[targetIds[pair]];
  return used;
}

/** By falling probability, then by id. Shell's sort moves both columns in place, and most rows are short. */
export function sortRow(
  ids: Uint32Array,
  probabilities: Float64Array,
  start: number,
  end: number,
): void {
  if (end - start < 2) return;
  let level = 0;
  while (level + 1 < SHELL_GAPS.length && SHELL_GAPS[level + 1] * 2 < end - start) level++;
  for (; level >= 0; level--) {
    const gap = SHELL_GAPS[level];
    for (let i = start + gap; i < end; i++) {
      const id = ids[i];
      const p = probabilities[i];
      let slot = i;
      for (; slot - gap >= start; slot -= gap) {
        const before = probabilities[slot - gap];
        if (before > p || (before === p && ids[slot - gap] < id)) break;
        ids[slot] = ids[slot - gap];
        probabilities[slot] = before;
      }
      ids[slot] = id;
      probabilities[slot] = p;
    }
  }
}
