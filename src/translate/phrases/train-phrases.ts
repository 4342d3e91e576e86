/** One direction's phrase table and n-gram models, as bytes. phrase-model.ts reads them. */
import type { Grammar } from '../../language/language';
import { compareWords } from '../../ptd/word-order';
import { remembered } from '../../text/remembered';
import { Names } from '../names';
import type { Weights } from '../search/features';
import { encodeColumns, type Columns } from './columns';
import type { Linked } from './consistent-spans';
import { PhraseCounts, type NumberedPair } from './count-phrases';
import { trainNgrams, UNKNOWN } from './ngrams';
import { SCORES, type PhraseHeader } from './phrase-model';
import { freezeTrie } from './trie';
import { plainToken, wordTagger } from './word-tags';

export interface TokenPair extends Linked {
  /** In lower case. */
  readonly source: readonly string[];
  /** With a capital at the start only if the word always has one. */
  readonly target: readonly string[];
}

export interface PhraseSizes {
  readonly phrases: number;
  readonly ngrams: number;
  readonly tagGrams: number;
}

export interface PhraseTraining {
  readonly sizes: PhraseSizes;
  /** Of the target language. */
  readonly grammar?: Grammar;
  /** More of the target language, for the n-gram models. */
  readonly text?: readonly (readonly string[])[];
  readonly weights?: Weights;
}

const ORDERS = { words: 4, tags: 5 };
/** A word outside the phrases needs this many uses to be known to the n-grams. */
const LEAST_USES = 3;
/** The commonest words are their own tags. */
const OWN_TAGS = 150;
/** There are few tags, so this many sentences are enough for theirs. */
const TAG_SENTENCES = 120_000;
const RESERVED = ['<s>', '</s>', '<unk>'];

/** Common words get small numbers, and words of about one frequency are in alphabetical order. Both compress well. */
function inOrder(counts: ReadonlyMap<string, number>): string[] {
  const band = (word: string): number => Math.floor(Math.log2(counts.get(word) ?? 1));
  return [...counts.keys()].sort((a, b) => band(b) - band(a) || compareWords(a, b));
}

function tally(sentences: Iterable<readonly string[]>): Map<string, number> {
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

function* mapped<T, U>(all: Iterable<T>, change: (each: T) => U): Iterable<U> {
  for (const each of all) yield change(each);
}

export function trainPhrases(
  pairs: readonly TokenPair[],
  { sizes, grammar, text = [], weights }: PhraseTraining,
): Uint8Array {
  const names = [new Names(), new Names()];
  for (const each of names) each.idOf('');
  const numbered = pairs.map((pair): NumberedPair => ({
    ...pair,
    source: pair.source.map((word) => names[0].idOf(word)),
    target: pair.target.map((word) => names[1].idOf(word)),
  }));
  const isNumber = names[0].list.map((word) => /\d/.test(word));
  // Numbers are copied, and a model holds no whole sentence.
  const counts = new PhraseCounts(
    numbered,
    ({ source }, start, end) =>
      (end - start < source.length || source.length === 1) &&
      !source.slice(start, end).some((word) => isNumber[word]),
    names[0].list.map((word) => !/\p{L}/u.test(word)),
  );
  const chosen = counts.choose(sizes.phrases);

  const phrasesOf = (side: number): string[][] =>
    chosen.map((pair) =>
      (side ? counts.targets.pathTo(pair.target) : counts.sources.pathTo(pair.source)).map(
        (id) => names[side].list[id],
      ),
    );
  const [sources, targets] = [phrasesOf(0), phrasesOf(1)];
  const sentences = [...pairs.map(({ target }) => target), ...text].map((words) =>
    words.map(plainToken),
  );
  const [uses, inPhrases] = [tally(sentences), tally(targets)];
  const known = new Map(
    [...uses].filter(([word, count]) => count >= LEAST_USES || inPhrases.has(word)),
  );
  for (const word of inPhrases.keys()) if (!known.has(word)) known.set(word, 1);
  const [sourceWords, targetWords] = [inOrder(tally(sources)), [...RESERVED, ...inOrder(known)]];
  const [sourceIds, targetIds] = [numbering(sourceWords), numbering(targetWords)];

  const kept = new Uint8Array(counts.sources.size);
  const bySource = new Map<number, number[]>();
  chosen.forEach(({ source }, i) => {
    for (let node = source; node; node = counts.sources.firsts[node]) kept[node] = 1;
    bySource.set(source, [...(bySource.get(source) ?? []), i]);
  });
  const { order, ...trie } = freezeTrie(
    counts.sources,
    kept,
    (id) => sourceIds.get(names[0].list[id]) ?? 0,
  );
  const rows = order.flatMap((node) => bySource.get(node) ?? []);

  const tagOf = wordTagger(grammar);
  const tags = new Names();
  for (const word of targetWords.slice(0, OWN_TAGS)) tags.idOf(word);
  const idOf = (word: string): number => targetIds.get(word) ?? UNKNOWN;
  const tagIdOf = remembered((word) =>
    (targetIds.get(word) ?? OWN_TAGS) < OWN_TAGS ? idOf(word) : tags.idOf(`<${tagOf(word)}>`),
  );
  const columns = {
    ...prefixed('sources', trie),
    options: order.map((node) => bySource.get(node)?.length ?? 0),
    lengths: rows.map((row) => targets[row].length),
    targets: rows.flatMap((row) => targets[row].map(idOf)),
    ...Object.fromEntries(SCORES.map((name) => [name, rows.map((row) => chosen[row][name])])),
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
    unknownWords: uses.size - known.size,
    tokens: [...uses.values()].reduce((sum, count) => sum + count, 0),
    weights,
  };
  return encodeColumns(header, columns);
}
