/** What the first stage hands to the second: for each source token, the few tokens that it might be linked to. */
import { regrown } from '../ptd/grow';
import type { Bitext } from './bitext';
import { likeness, TOP_LIKENESS } from './likeness';
import { CELL_SIZE, copyCell, setCell, setPosterior, type Cells } from './cells';
import type { OnCandidate } from './sweeper';

/** The cells of a run of source tokens, in their order. */
export interface Candidates {
  /** How many each token has. */
  readonly sizes: Uint8Array;
  readonly cells: Cells;
}

/** The cells of one shard's stems, in the order of the sweep. */
export interface SweptCandidates extends Candidates {
  /** Whose cells they are. */
  readonly tokens: Uint32Array;
  /** How many pairs of words and of stems it has numbered, together. */
  readonly pairs: number;
}

/** A first guess at the room that the candidates need; it grows when that is too little. */
const CELLS_PER_TOKEN = 4;

/** `room` is the number of the shard's source tokens. */
export function gatherCandidates(
  { source, target }: Bitext,
  room: number,
  sweep: (onCandidate: OnCandidate) => void,
): SweptCandidates {
  let cells = new Uint32Array(CELL_SIZE * CELLS_PER_TOKEN * room);
  const [tokens, sizes] = [new Uint32Array(room), new Uint8Array(room)];
  /** The latest pair of each target word and stem. It is the current source word's or stem's if it is late enough. */
  const latestWord = new Int32Array(target.wordCounts.length).fill(-1);
  const latestStem = new Int32Array(target.stemCounts.length).fill(-1);
  const latestSpelling = new Uint8Array(target.wordCounts.length);
  const at = {
    owner: -1,
    token: -1,
    word: -1,
    stem: -1,
    wordStart: 0,
    stemStart: 0,
    cell: 0,
    pair: 0,
  };

  sweep((token, position, otherToken, posterior) => {
    if (token !== at.token) {
      tokens[++at.owner] = at.token = token;
      if (source.tokens[token] !== at.word)
        [at.word, at.wordStart] = [source.tokens[token], at.pair];
      if (source.stemOfWord[at.word] !== at.stem)
        [at.stem, at.stemStart] = [source.stemOfWord[at.word], at.pair];
    }
    const word = target.tokens[otherToken];
    const stem = target.stemOfWord[word];
    if (latestWord[word] < at.wordStart) {
      latestWord[word] = at.pair++;
      latestSpelling[word] = TOP_LIKENESS * likeness(source, at.word, target, word);
    }
    if (latestStem[stem] < at.stemStart) latestStem[stem] = at.pair++;
    if (CELL_SIZE * at.cell === cells.length) cells = regrown(cells, 0);
    sizes[at.owner]++;
    setCell(cells, at.cell, latestWord[word], latestStem[stem], position, latestSpelling[word]);
    setPosterior(cells, at.cell++, posterior);
  });
  return { tokens: tokens.subarray(0, at.owner + 1), sizes, cells, pairs: at.pair };
}

/** The cells of the source tokens from `start` up to `end`. The shards' pairs are numbered on from each other. */
export function candidatesOf(
  swept: readonly SweptCandidates[],
  start: number,
  end: number,
): Candidates {
  const sizes = new Uint8Array(end - start);
  for (const { tokens, sizes: own } of swept)
    for (let i = 0; i < tokens.length; i++)
      if (tokens[i] >= start && tokens[i] < end) sizes[tokens[i] - start] = own[i];
  const firsts = new Uint32Array(sizes.length + 1);
  for (let i = 0; i < sizes.length; i++) firsts[i + 1] = firsts[i] + sizes[i];

  const cells = new Uint32Array(CELL_SIZE * firsts[sizes.length]);
  let firstPair = 0;
  for (const { tokens, sizes: own, cells: found, pairs } of swept) {
    for (let i = 0, from = 0; i < tokens.length; from += own[i++]) {
      if (tokens[i] < start || tokens[i] >= end) continue;
      const to = firsts[tokens[i] - start];
      for (let k = 0; k < own[i]; k++) copyCell(found, from + k, cells, to + k, firstPair);
    }
    firstPair += pairs;
  }
  return { sizes, cells };
}
