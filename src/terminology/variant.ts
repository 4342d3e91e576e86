import type { Reading } from '../language/language';
import { decodeUtf8, utf8Encoder } from '../ptd/utf8';
import type { Block } from './blocks';
import type { Spelling } from './spelling';
import type { TaggedPair } from './tagged-pairs';
import type { Grid } from './term';

type PackedReading = [
  lemma: string,
  wordClass: string,
  feats: string,
  frequency: number,
  isGuess: boolean,
];
type Packed = [Grid['links'], Grid['pattern'], Grid['conclusions'], PackedReading[][]];

/** What tells one variant from another: each side's words, in lower case. */
export const wordingOf = (pair: TaggedPair, { starts, ends }: Block): string =>
  pair.map(({ words }, i) => words.slice(starts[i], ends[i]).join(' ')).join('\t');

/** A source and a target as they were written. A large memory has a hundred thousand, so each waits as text. */
export class Variant {
  readonly spelling: Spelling = { texts: ['', ''], votes: [0, 0] };
  readonly wording: string;
  count = 0;
  private readonly packed: string;

  constructor(pair: TaggedPair, block: Block) {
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
    const readings = pair.map((side, i) =>
      side.readings
        .slice(starts[i], ends[i])
        .map(({ lemma, wordClass, feats, frequency, isGuess = false }): PackedReading => [
          lemma,
          wordClass,
          feats,
          frequency,
          isGuess,
        ]),
    );
    this.wording = wordingOf(pair, block);
    const packed: Packed = [links, rule?.name ?? null, conclusions ?? [], readings];
    // V8 leaves JSON in pieces, which take twice the room.
    this.packed = decodeUtf8(utf8Encoder.encode(JSON.stringify(packed)));
  }

  words(): string[][] {
    return this.wording.split('\t').map((side) => side.split(' '));
  }

  grid(): Grid {
    const [links, pattern, conclusions] = JSON.parse(this.packed) as Packed;
    return { words: this.words(), links, pattern, conclusions };
  }

  /** Of each side, at its first occurrence. */
  readings(): Reading[][] {
    return (JSON.parse(this.packed) as Packed)[3].map((side) =>
      side.map(([lemma, wordClass, feats, frequency, isGuess]) => ({
        lemma,
        wordClass,
        feats,
        frequency,
        isGuess,
      })),
    );
  }
}
