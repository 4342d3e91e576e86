/** One direction's phrases, and the n-gram models of its target language. It is read whole, so that the search never waits. */
import * as z from 'zod/mini';
import type { Grammar } from '../../../language/language';
import { searchKey } from '../../../text/fold';
import { remembered } from '../../../text/remembered';
import { damagedModel, decodeColumns, fromSteps } from './columns';
import { ASKING, Ngrams, UNKNOWN, type NgramColumns } from './ngrams';
import { orientationOf, type Orientation } from './orientation';
import { startsOf, Trie } from './trie';
import { plainToken, wordTagger } from './word-tags';

const Header = z.object({
  sourceWords: z.array(z.string()),
  targetWords: z.array(z.string()),
  tags: z.array(z.string()),
  /** Its tags are a pack's readings, and not endings. */
  hasGrammar: z.boolean(),
  /** How many rare words of its text share the unknown word's probability. */
  unknownWords: z.number(),
  tokens: z.number(),
  /** Missing where none were tuned. */
  weights: z.optional(z.record(z.string(), z.number())),
  confidence: z.optional(z.record(z.string(), z.number())),
});
export type PhraseHeader = z.infer<typeof Header>;

export const SCORES = ['forward', 'backward', 'lexical', 'rarity', 'before', 'after'] as const;

export interface PhrasePair {
  /** Of the source, in tokens. */
  readonly length: number;
  readonly words: readonly string[];
  /** Logarithms. */
  readonly forward: number;
  readonly backward: number;
  readonly lexical: number;
  /** 2 for a pair that was seen once, and 1 for twice. */
  readonly rarity: number;
  readonly before: Orientation;
  readonly after: Orientation;
}

/** An n-gram model, and how it numbers words. */
export interface Fluency {
  readonly kind: 'fluency' | 'tags';
  readonly ngrams: Ngrams;
  idOf(word: string): number;
  /** The logarithm of an unknown word's share of all unknown words. */
  readonly unknown: number;
  /** See `ASKING`. */
  readonly knowsQuestions: boolean;
}

const IDS_REMEMBERED = 50_000;

const numbering = (words: readonly string[]): Map<string, number> => {
  const ids = new Map<string, number>();
  words.forEach((word, i) => ids.set(word, i));
  return ids;
};

type Decoded = ReturnType<typeof decodeColumns>['columns'];

const picked = (columns: Decoded, names: readonly string[]): Decoded =>
  Object.fromEntries(names.map((name) => [name, columns[name]]));

const ngramColumns = (columns: Decoded, prefix: string): NgramColumns => ({
  branches: columns[`${prefix}.branches`],
  steps: columns[`${prefix}.steps`],
  logs: columns[`${prefix}.logs`],
  backOffs: columns[`${prefix}.backOffs`],
});

export class PhraseModel {
  readonly header: PhraseHeader;
  /** None, if it relies on those of its target's pack. */
  readonly fluency: readonly Fluency[] = [];
  private readonly columns: Decoded;
  private readonly sources: Trie;
  private readonly sourceIds: ReadonlyMap<string, number>;

  private readonly firstOptions: Uint32Array;
  private readonly firstWords: Uint32Array;
  private accented?: ReadonlyMap<string, string>;

  /** `grammar` is the target language's. */
  constructor(bytes: Uint8Array, grammar?: Grammar) {
    try {
      const { header, columns } = decodeColumns(bytes);
      this.header = Header.parse(header);
      // The rest are only needed to make the tries. A closure here that used them would keep them all.
      this.columns = picked(columns, [...SCORES, 'lengths', 'targets']);
      const { sourceWords, targetWords, tags, hasGrammar, unknownWords } = this.header;
      this.sources = new Trie(ngramColumns(columns, 'sources'));
      this.sourceIds = numbering(sourceWords);
      [this.firstOptions, this.firstWords] = [startsOf(columns.options), startsOf(columns.lengths)];
      if (!('words.logs' in columns)) return;
      const [wordIds, tagIds, tagOf] = [
        numbering(targetWords),
        numbering(tags),
        wordTagger(hasGrammar ? grammar : undefined),
      ];
      const ofWords: Fluency = {
        kind: 'fluency',
        ngrams: new Ngrams(ngramColumns(columns, 'words')),
        idOf: remembered((word) => wordIds.get(plainToken(word)) ?? UNKNOWN, IDS_REMEMBERED),
        knowsQuestions: wordIds.has(ASKING),
        unknown: -Math.log1p(unknownWords),
      };
      const ofTags: Fluency = {
        kind: 'tags',
        ngrams: new Ngrams(ngramColumns(columns, 'tags')),
        idOf: remembered(
          (word) =>
            tagIds.get(plainToken(word)) ?? tagIds.get(`<${tagOf(plainToken(word))}>`) ?? UNKNOWN,
          IDS_REMEMBERED,
        ),
        knowsQuestions: tagIds.has(ASKING),
        unknown: 0,
      };
      this.fluency = hasGrammar && !grammar ? [ofWords] : [ofWords, ofTags];
    } catch {
      throw damagedModel();
    }
  }

  /** The commonest word that a word in lower case is without its accents, unless it is a word as it stands: nao is não. */
  withAccents(word: string): string | undefined {
    this.accented ??= new Map(
      this.header.sourceWords
        .toReversed()
        .flatMap((each) => (/[^ -~]/.test(each) ? [[searchKey(each), each]] : [])),
    );
    return this.sourceIds.has(word) ? undefined : this.accented.get(word);
  }

  /** Those whose source starts here. `tokens` are in lower case. */
  phrasesAt(tokens: readonly string[], start: number): PhrasePair[] {
    const { columns, firstOptions } = this;
    const found: PhrasePair[] = [];
    for (let end = start, node = 0; end < tokens.length; end++) {
      node = this.sources.child(node, this.sourceIds.get(tokens[end]) ?? -1);
      if (!node) break;
      for (
        let row = firstOptions[node];
        row < Math.min(firstOptions[node + 1], columns.lengths.length);
        row++
      )
        found.push({
          length: end + 1 - start,
          words: this.wordsAt(row),
          forward: fromSteps(columns.forward[row]),
          backward: 2 * fromSteps(columns.backward[row]),
          lexical: 2 * fromSteps(columns.lexical[row]),
          rarity: columns.rarity[row],
          before: orientationOf(columns.before[row]),
          after: orientationOf(columns.after[row]),
        });
    }
    return found;
  }

  private wordsAt(row: number): string[] {
    const { columns, firstWords, header } = this;
    const words: string[] = [];
    for (let at = firstWords[row]; at < Math.min(firstWords[row + 1], columns.targets.length); at++)
      words.push(header.targetWords[columns.targets[at]] ?? '');
    return words;
  }
}
