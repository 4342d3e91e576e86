/** What the first stage hands to the second: for each source token, the few tokens that it might be linked to. */
import { grown, release } from '../ptd/grow';
import { likeness, TOP_LIKENESS, type Bitext } from './bitext';
import type { OnCandidate } from './sweeper';

/** A value for each candidate link, or cell. */
export interface Cells {
  /** The target token's position in its sentence. */
  positions: Uint8Array;
  /** How likely the link is. */
  posteriors: Float32Array;
  /** Where the counts of its pair of words, and of stems, are. */
  wordPairs: Uint32Array;
  stemPairs: Uint32Array;
  /** How alike the words are spelled. */
  spellings: Uint8Array;
}

const COLUMNS = ['positions', 'posteriors', 'wordPairs', 'stemPairs', 'spellings'] as const;

const emptyCells = (size: number): Cells => ({
  positions: new Uint8Array(size),
  posteriors: new Float32Array(size),
  wordPairs: new Uint32Array(size),
  stemPairs: new Uint32Array(size),
  spellings: new Uint8Array(size),
});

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
  const cells = emptyCells(CELLS_PER_TOKEN * room);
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
    if (at.cell === cells.positions.length)
      for (const name of COLUMNS) Object.assign(cells, { [name]: grown(cells[name], 0) });
    sizes[at.owner]++;
    cells.positions[at.cell] = position;
    cells.posteriors[at.cell] = posterior;
    cells.wordPairs[at.cell] = latestWord[word];
    cells.stemPairs[at.cell] = latestStem[stem];
    cells.spellings[at.cell++] = latestSpelling[word];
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

  const cells = emptyCells(firsts[sizes.length]);
  let firstPair = 0;
  for (const { tokens, sizes: own, cells: found, pairs } of swept) {
    for (let i = 0, from = 0; i < tokens.length; from += own[i++]) {
      if (tokens[i] < start || tokens[i] >= end) continue;
      for (let k = 0; k < own[i]; k++) {
        const to = firsts[tokens[i] - start] + k;
        copyCell(found, from + k, cells, to);
        cells.wordPairs[to] += firstPair;
        cells.stemPairs[to] += firstPair;
      }
    }
    firstPair += pairs;
  }
  return { sizes, cells };
}

export function copyCell(source: Cells, from: number, target: Cells, to: number): void {
  target.positions[to] = source.positions[from];
  target.posteriors[to] = source.posteriors[from];
  target.wordPairs[to] = source.wordPairs[from];
  target.stemPairs[to] = source.stemPairs[from];
  target.spellings[to] = source.spellings[from];
}

export const releaseCells = (cells: Cells): void => release(...COLUMNS.map((name) => cells[name]));
