/** Partial translations that cover as many tokens, of which only the best are kept. */
import type { Option } from './option';

export interface Hypothesis {
  readonly score: number;
  /** With an estimate for the rest of the sentence. */
  readonly total: number;
  /** The first untranslated token, and a bit for each translated one from there on. */
  readonly first: number;
  readonly mask: number;
  readonly states: readonly number[];
  readonly isNegative: boolean;
  readonly said: number;
  readonly option?: Option;
  readonly previous?: Hypothesis;
  /** Worse ways to the same state. See `rivalsIn`. */
  rivals?: Hypothesis[];
}

const BEAM = { size: 40, width: 6 };
/** Mixes a hypothesis's state into one number; FNV's prime. */
const MIXER = 0x01000193;

const mixed = (hash: number, value: number): number =>
  Math.imul(hash ^ value, MIXER) ^ (hash >>> 15);

export class Stack {
  /** A hypothesis must total more than this. */
  least = -Infinity;
  private byState = new Map<number, Hypothesis>();

  add(next: Hypothesis): void {
    const flags = 2 * next.said + Number(next.isNegative);
    const covered = mixed(mixed(mixed(next.first, 0), next.mask), next.option?.end ?? 0);
    // The shift keeps it to 31 bits, which V8 need not box.
    const key = next.states.reduce(mixed, mixed(covered, flags)) >> 1;
    const known = this.byState.get(key);
    if (known && known.score >= next.score) return void (known.rivals ??= []).push(next);
    if (known) {
      (next.rivals = known.rivals ?? []).unshift(known);
      known.rivals = undefined;
    }
    this.byState.set(key, next);
    this.least = Math.max(this.least, next.total - BEAM.width);
    if (this.byState.size > 2 * BEAM.size) this.best();
  }

  best(): Hypothesis[] {
    const kept = [...this.byState]
      .filter(([, { total }]) => total >= this.least)
      .sort((a, b) => b[1].total - a[1].total)
      .slice(0, BEAM.size);
    this.byState = new Map(kept);
    if (kept.length === BEAM.size) this.least = kept[BEAM.size - 1][1].total;
    return kept.map(([, hypothesis]) => hypothesis);
  }
}

/** In the order of the translation. */
export function optionsOf(hypothesis: Hypothesis | undefined): Option[] {
  const taken: Option[] = [];
  for (let at = hypothesis; at?.option; at = at.previous) taken.push(at.option);
  return taken.reverse();
}
