import { groupByKey } from '../ptd/grouping';
import { sentencesOfTokens, type Side } from './bitext';
import type { CandidateLinks } from './candidates';

/** Expected numbers of links between classes of token, words or stems, for the pairs that have a candidate. */
export class PairCounts {
  /** For each cell, its pair. */
  readonly pairs: Uint32Array;
  readonly links: Float32Array;
  /** Each class's links in all. */
  readonly sourceLinks: Float64Array;
  readonly targetLinks: Float64Array;

  constructor(
    source: Side,
    target: Side,
    cells: CandidateLinks,
    level: 'tokens' | 'stems',
    onNewPair?: (pair: number, own: number, other: number) => void,
  ) {
    const sizeOf = (side: Side): number =>
      (level === 'stems' ? side.stemCounts : side.wordCounts).length;
    const { offsets, members } = groupByKey(source[level], sizeOf(source));
    const sentences = sentencesOfTokens(source);
    const classes = target[level];
    const pairs = (this.pairs = new Uint32Array(cells.positions.length));
    /** The latest pair of each target class; it is the current source class's if it is late enough. */
    const latest = new Int32Array(sizeOf(target)).fill(-1);
    let size = 0;
    for (let own = 0; own + 1 < offsets.length; own++) {
      const firstPair = size;
      for (let k = offsets[own]; k < offsets[own + 1]; k++) {
        const token = members[k];
        const first = target.starts[sentences[token]];
        for (let cell = cells.starts[token]; cell < cells.starts[token + 1]; cell++) {
          const other = classes[first + cells.positions[cell]];
          if (latest[other] < firstPair) {
            onNewPair?.(size, own, other);
            latest[other] = size++;
          }
          pairs[cell] = latest[other];
        }
      }
    }
    this.links = new Float32Array(size);
    this.sourceLinks = new Float64Array(sizeOf(source));
    this.targetLinks = new Float64Array(sizeOf(target));
  }
}
