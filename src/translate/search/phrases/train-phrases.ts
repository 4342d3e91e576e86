/** One direction's phrase table and n-gram models, as bytes. phrase-model.ts reads them. */
import type { Grammar } from '../../../language/language';
import { DESCRIPTORS } from '../../../language/languages';
import { ownMark } from '../../../language/notation';
import { groupByKey } from '../../../ptd/grouping';
import { compareWords } from '../../../ptd/word-order';
import { remembered } from '../../../text/remembered';
import { Numbering } from '../../../text/numbering';
import { isSlot } from '../patterns';
import { encodeColumns, type Columns } from './columns';
import type { Linked } from './consistent-spans';
import { PhraseCounts, type NumberedPair, type ScoredPairs } from './count-phrases';
import { ASKING, trainNgrams, UNKNOWN } from './ngrams';
import { SCORES, type PhraseHeader } from './phrase-model';
import { freezeTrie, PairCounter, startsOf } from './trie';
import { plainToken, wordTagger } from './word-tags';

export interface TokenPair extends Linked {
  /** In lower case. */
  readonly source: readonly string[];
  /** With a capital at the start only if the word always has one. */
  readonly target: readonly string[];
}

export interface PhraseSizes {
  readonly phrases: number;
  readonly patterns: number;
  /** With 0, the model relies on the n-grams of its target's pack. */
  readonly ngrams: number;
  readonly tagGrams: number;
}

export interface PhraseTraining {
  readonly sizes: PhraseSizes;
  /** Of the target language. */
  readonly grammar?: Grammar;
  /** More of the target language, for the n-gram models. */
  readonly text?: readonly (readonly string[])[];
  /** See `slottedPairs`. */
  readonly slotted?: readonly TokenPair[];
}

const MOST_TRANSLATIONS = { phrases: 10, patterns: 20 };
const ORDERS = { words: 4, tags: 5 };
/** A word outside the phrases needs this many uses to be known to the n-grams. */
const LEAST_USES = 3;
/** The commonest words are their own tags. */
const OWN_TAGS = 150;
/** There are few tags, so this many sentences are enough for theirs. */
const TAG_SENTENCES = 120_000;
const QUESTION_MARKS = new Set<string | undefined>(DESCRIPTORS.map((each) => ownMark('?', each)));
const RESERVED = ['<s>', '</s>', '<unk>'];

/** Common words get small numbers, and words of about one frequency are in alphabetical order. Both compress well. */
function inOrder(counts: ReadonlyMap<string, number>): string[] {
  const band = (word: string): number => Math.floor(Math.log2(counts.get(word) ?? 1));
  return [...counts.keys()].sort((a, b) => band(b) - band(a) || compareWords(a, b));
}

export function tally(sentences: Iterable<readonly string[]>): Map<string, number> {
  const counts = new Map<string, number>();
  for (const words of sentences)
    for (const word of words) counts.set(word, (counts.get(word) ?? 0) + 1);
  return counts;
}

const numbering = (words: readonly string[]): Map<string, number> =>
  new Map(words.map((word, i) => [word, i]));
const prefixed = (prefix: string, columns: object): Columns =>
  Object.fromEntries(
    Object.entries(columns).map(([name, column]) => [`${prefix}.${name}`, column as number[]]),
  );

/** Runs of values, in another order. */
function gathered(values: Uint32Array, starts: Uint32Array, order: Uint32Array): Uint32Array {
  const all = new Uint32Array(values.length);
  let size = 0;
  for (const run of order)
    for (let at = starts[run]; at < starts[run + 1]; at++) all[size++] = values[at];
  return all;
}

function* mapped<T, U>(all: Iterable<T>, change: (each: T) => U): Iterable<U> {
  for (const each of all) yield change(each);
}

/** One side of some pairs of phrases: each one's length, and all their words. */
interface Side {
  readonly lengths: number[];
  readonly words: number[];
}

/** Its words are added to `sides`, as `names` number them. */
function choose(
  pairs: readonly TokenPair[],
  [kind, most]: ['phrases' | 'patterns', number],
  names: readonly Numbering[],
  sides: readonly Side[],
): ScoredPairs {
  const numbered = pairs.map((pair): NumberedPair => ({
    forward: pair.forward,
    backward: pair.backward,
    source: pair.source.map((word) => names[0].idOf(word)),
    target: pair.target.map((word) => names[1].idOf(word)),
  }));
  const slots = names.map(({ list }) => list.map(isSlot));
  const isNumber = names[0].list.map((word) => /\d/.test(word) && !isSlot(word));
  const hasOneSlot = (words: readonly number[], side: number): boolean =>
    words.filter((word) => slots[side][word]).length === 1;
  // Numbers are copied, and a model holds no whole sentence.
  const counts = new PhraseCounts(
    numbered,
    ({ source, target }, start, end, from, to) =>
      (kind === 'patterns'
        ? hasOneSlot(source.slice(start, end), 0) && hasOneSlot(target.slice(from, to), 1)
        : end - start < source.length || source.length === 1) &&
      !source.slice(start, end).some((word) => isNumber[word]),
    names[0].list.map((word) => !/\p{L}/u.test(word)),
  );
  const chosen = counts.choose(most, MOST_TRANSLATIONS[kind]);
  [counts.sources, counts.targets].forEach((trie, side) => {
    for (const node of chosen.nodes[side]) {
      const words = trie.pathTo(node);
      sides[side].lengths.push(words.length);
      sides[side].words.push(...words);
    }
  });
  return chosen;
}

/** How often each word is in a side. */
function usesIn({ words }: Side, { list }: Numbering): Map<string, number> {
  const counts = new Uint32Array(list.length);
  for (const word of words) counts[word]++;
  return new Map(list.flatMap((word, id) => (counts[id] ? [[word, counts[id]] as const] : [])));
}

export function trainPhrases(
  pairs: readonly TokenPair[],
  { sizes, grammar, text = [], slotted = [] }: PhraseTraining,
): Uint8Array {
  const names = [new Numbering(), new Numbering()];
  for (const each of names) each.idOf('');
  const [sources, targets] = names.map((): Side => ({ lengths: [], words: [] }));
  const chosen = [
    choose(pairs, ['phrases', sizes.phrases], names, [sources, targets]),
    choose(slotted, ['patterns', sizes.patterns], names, [sources, targets]),
  ];
  const sentences = (sizes.ngrams ? [...pairs.map(({ target }) => target), ...text] : []).map(
    (words) => (QUESTION_MARKS.has(words.at(-1)) ? [ASKING, ...words] : words).map(plainToken),
  );
  const [uses, inPhrases] = [tally(sentences), usesIn(targets, names[1])];
  const known = new Map(
    [...uses].filter(([word, count]) => count >= LEAST_USES || inPhrases.has(word)),
  );
  for (const word of inPhrases.keys()) if (!known.has(word)) known.set(word, 1);
  const [sourceWords, targetWords] = [
    inOrder(usesIn(sources, names[0])),
    [...RESERVED, ...inOrder(known)],
  ];
  const [sourceIds, targetIds] = [numbering(sourceWords), numbering(targetWords)];

  const paths = new PairCounter();
  const [sourceStarts, targetStarts] = [startsOf(sources.lengths), startsOf(targets.lengths)];
  const renumbered = ({ words }: Side, side: number, ids: Map<string, number>): Uint32Array => {
    const own = names[side].list.map((word) => ids.get(word) ?? UNKNOWN);
    return new Uint32Array(words).map((word) => own[word]);
  };
  const [from, to] = [renumbered(sources, 0, sourceIds), renumbered(targets, 1, targetIds)];
  const nodes = sourceStarts
    .slice(1)
    .map((end, row) => paths.addPath(from, sourceStarts[row], end));
  const { offsets, members } = groupByKey(nodes, paths.size);
  const { order, ...trie } = freezeTrie(paths, new Uint8Array(paths.size).fill(1));
  const rows = gathered(members, offsets, order);
  const scoresOf = (name: (typeof SCORES)[number]): Uint32Array => {
    const [phrases, patterns] = chosen.map((each) => each[name]);
    return rows.map((row) =>
      row < phrases.length ? phrases[row] : patterns[row - phrases.length],
    );
  };

  const tagOf = wordTagger(grammar);
  const tags = new Numbering();
  for (const word of targetWords.slice(0, OWN_TAGS)) tags.idOf(word);
  const idOf = (word: string): number => targetIds.get(word) ?? UNKNOWN;
  const tagIdOf = remembered((word) =>
    (targetIds.get(word) ?? OWN_TAGS) < OWN_TAGS ? idOf(word) : tags.idOf(`<${tagOf(word)}>`),
  );
  const columns = {
    ...prefixed('sources', trie),
    options: order.map((node) => offsets[node + 1] - offsets[node]),
    lengths: rows.map((row) => targets.lengths[row]),
    targets: gathered(to, targetStarts, rows),
    ...Object.fromEntries(SCORES.map((name) => [name, scoresOf(name)])),
  };
  const ngrams = sizes.ngrams > 0 && {
    ...prefixed(
      'words',
      trainNgrams(
        mapped(sentences, (words) => words.map(idOf)),
        ORDERS.words,
        sizes.ngrams,
      ),
    ),
    ...prefixed(
      'tags',
      trainNgrams(
        mapped(
          sentences.filter((_, i) => i % Math.ceil(sentences.length / TAG_SENTENCES) === 0),
          (words) => words.map(tagIdOf),
        ),
        ORDERS.tags,
        sizes.tagGrams,
      ),
    ),
  };
  const header: PhraseHeader = {
    sourceWords,
    targetWords,
    tags: tags.list,
    hasGrammar: grammar !== undefined,
    unknownWords: Math.max(0, uses.size - known.size),
    tokens: [...uses.values()].reduce((sum, count) => sum + count, 0),
  };
  return encodeColumns(header, { ...columns, ...ngrams });
}
