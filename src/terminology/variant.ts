import type { Reading } from '../language/language';
import type { WordPool } from '../ptd/word-pool';
import type { Block } from './blocks';
import type { Spelling } from './spelling';
import type { TaggedPair } from './tagged-pairs';
import type { Grid } from './term';

/** What tells one variant from another: each side's words, in lower case. */
export const wordingOf = (pair: TaggedPair, { starts, ends }: Block): string =>
  pair.map(({ words }, i) => words.slice(starts[i], ends[i]).join(' ')).join('\t');

/** A source and a target as they were written. A large memory has a hundred thousand, so they share a pool of their details' JSON. */
export class Variant {
  readonly spelling: Spelling = { texts: ['', ''], votes: [0, 0] };
  readonly wording: string;
  count = 0;
  /** In the pool: its grid, and then each word's reading. */
  private readonly details: readonly number[];
  private readonly sourceReadings: number;

  constructor(
    private readonly pool: WordPool,
    pair: TaggedPair,
    block: Block,
  ) {
    const { starts, ends, rule } = block;
    const links = pair[0].links
      .slice(starts[0], ends[0])
      .flatMap((linked, i) =>
        linked.filter((j) => j >= starts[1] && j < ends[1]).map((j) => [i, j - starts[1]] as const),
      );
    const conclusions = rule?.sides.flatMap((side, i) =>
      side.conclusions.map(
        ({ start, end, property, value }) =>
          `${pair[i].words.slice(starts[i] + start, starts[i] + end).join(' ')}: ${property} ${value}`,
      ),
    );
    const readings = pair.map((side, i) => side.readings.slice(starts[i], ends[i]));
    const grid: Omit<Grid, 'words'> = {
      links,
      pattern: rule?.name ?? null,
      conclusions: conclusions ?? [],
    };
    this.wording = wordingOf(pair, block);
    this.sourceReadings = readings[0].length;
    this.details = [grid, ...readings.flat()].map((each) => pool.idOf(JSON.stringify(each)));
  }

  words(): string[][] {
    return this.wording.split('\t').map((side) => side.split(' '));
  }

  grid(): Grid {
    return { words: this.words(), ...this.detail<Omit<Grid, 'words'>>(this.details[0]) };
  }

  /** Of each side, at its first occurrence. */
  readings(): Reading[][] {
    const all = this.details.slice(1).map((id) => this.detail<Reading>(id));
    return [all.slice(0, this.sourceReadings), all.slice(this.sourceReadings)];
  }

  private detail<T>(id: number): T {
    return JSON.parse(this.pool.wordOf(id)) as T;
  }
}
