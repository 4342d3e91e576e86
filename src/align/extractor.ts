import { tokenizerFor } from '../language/tokenize';
import { eachPair, MemoryWriter, type PackedMemory } from '../memory/pages';
import { lemmasIn, packLemmas, tokensOf, type SegmentPair } from '../memory/segment';
import type { Dictionary } from '../ptd/dictionary';
import { InputError } from '../ptd/errors';
import { release } from '../ptd/grow';
import { reversed, type Languages } from '../ptd/languages';
import { WordPool } from '../ptd/word-pool';
import { align } from './align';
import { Cutter, isTooLong } from './cutter';
import { LinkCounts, tableOf, type Tokens } from './link-counts';
import { LinkList, linkReader, type Links } from './links';
import type { Bitext } from './shards';
import { Traits, type WordReader } from './traits';
import { Vocabulary } from './vocabulary';
import { WaitingPairs, type Part } from './waiting-pairs';

/** Tokens on both sides. Larger parts align a little better, and memory grows with them. */
const PART_TOKENS = 1_000_000;
const LONGEST_SENTENCE = 4000;
const NO_LINKS: readonly number[] = [];

export interface GivenPair extends Omit<SegmentPair, 'links' | 'linkedBy'> {
  /** Its owner's, which stand in place of the aligner's. */
  readonly links?: readonly number[];
  /** Its texts have their token breaks already. */
  readonly hasTokens?: boolean;
}

/** What is known of one side's language. */
export interface SideLanguage {
  /** A word's lemma lets its forms learn from each other, and its class from others of its kind. */
  readonly read?: WordReader;
  /** If given, the dictionaries count these in place of a sentence's tokens. */
  readonly lemmasOf?: (tokens: readonly string[]) => string[];
}

export interface ExtractorOptions {
  readonly sides?: readonly SideLanguage[];
  /** Split at spaces only. */
  readonly tokenized?: boolean;
  readonly partTokens?: number;
}

interface Side extends SideLanguage {
  readonly vocabulary: Vocabulary;
  readonly cutter: Cutter;
  readonly traits: Traits;
  /** From this side to the other. */
  readonly counts: LinkCounts;
}

/** Turns sentence pairs into two dictionaries. It aligns a part at a time, and adds up the parts' links. */
export class Extractor {
  private readonly sides: readonly Side[];
  private readonly stems = new WordPool();
  private readonly waiting: WaitingPairs;
  private readonly memory = new MemoryWriter();

  constructor(
    private readonly languages: Languages,
    { tokenized = false, partTokens = PART_TOKENS, sides = [{}, {}] }: ExtractorOptions = {},
  ) {
    this.waiting = new WaitingPairs(partTokens);
    this.sides = [languages.from, languages.to].map((language, side) => {
      const vocabulary = new Vocabulary(language);
      return {
        ...sides[side],
        vocabulary,
        cutter: new Cutter(vocabulary, tokenized ? (chunk) => [chunk] : tokenizerFor(language)),
        traits: new Traits(this.stems, sides[side].read),
        counts: new LinkCounts(),
      };
    });
  }

  get hasFullPart(): boolean {
    return this.waiting.hasFullPart;
  }

  /** Returns false for a pair that is too long to align, which is only kept. */
  add(pair: GivenPair): boolean {
    const { texts, links, id, written } = pair;
    if (texts.some(({ length }) => length > LONGEST_SENTENCE)) return (this.keep(pair), false);
    const cut = this.sides.map(({ cutter }, side) =>
      pair.hasTokens ? cutter.takeTokens(texts[side]) : cutter.tokenize(texts[side]),
    );
    if (cut.some(isTooLong)) return (this.keep(pair), false);
    if (links?.some((position, i) => position >= cut[i % 2].forms.length)) {
      throw new InputError(
        'a link points past the end of its sentence; are the links for the other direction, or for other tokens?',
      );
    }
    const words = this.sides.map(({ vocabulary }, side) => {
      vocabulary.witness(cut[side].forms);
      return cut[side].forms.map((form) => vocabulary.wordOf(form));
    });
    this.waiting.add(
      {
        id,
        written,
        texts: [cut[0].text, cut[1].text],
        lemmas: this.lemmasOf(cut),
        links: links ?? NO_LINKS,
        linkedBy: links && 'owner',
      },
      words,
    );
    return true;
  }

  /** Puts a pair in the memory, and learns nothing from it. */
  keep(pair: GivenPair): void {
    this.waiting.add({ ...pair, links: NO_LINKS, linkedBy: 'nobody' });
  }

  /** Aligns and counts the first part of what is waiting, or all of it. */
  async work(isLast: boolean, onProgress: (done: number, share: number) => void): Promise<void> {
    const part = this.waiting.take(isLast);
    const found = part.linkers.includes(undefined)
      ? await align(
          part.sides[0].tokens.length,
          () => this.bitextOf(part),
          (done) => onProgress(done, part.share),
        )
      : [];
    const links = this.store(part, found);
    const [source, target] = [this.toCount(part, 0), this.toCount(part, 1)];
    this.sides[0].counts.add(source, target, links);
    this.sides[1].counts.add(target, source, { ...links, own: links.other, other: links.own });
    release(links.own, links.other, links.strengths, source.tokens, target.tokens);
  }

  finish(): { dictionaries: Dictionary[]; memory: PackedMemory } {
    const tables = this.sides.map(({ vocabulary }) => tableOf(vocabulary.usualForms()));
    const dictionaries = this.sides.map(({ counts }, side) =>
      counts.dictionary(
        tables[side],
        tables[1 - side],
        side ? reversed(this.languages) : this.languages,
      ),
    );
    return { dictionaries, memory: this.memory.finish() };
  }

  private lemmasOf(sides: readonly { text: string }[]): string[] | undefined {
    if (!this.sides.some(({ lemmasOf }) => lemmasOf)) return undefined;
    return sides.map(({ text }, side) =>
      packLemmas(text, this.sides[side].lemmasOf?.(tokensOf(text)) ?? []),
    );
  }

  private bitextOf(part: Part): Bitext {
    const [source, target] = this.sides.map(({ vocabulary, traits }, side) => {
      traits.add(vocabulary.wordsFrom(traits.size));
      return traits.sideOf(part.sides[side]);
    });
    return { source, target, stems: this.stems.size };
  }

  private toCount(part: Part, side: number): Tokens {
    const { lemmasOf, vocabulary } = this.sides[side];
    const { tokens } = part.sides[side];
    let token = 0;
    for (const pair of lemmasOf ? eachPair(part.packed) : [])
      if (pair.linkedBy !== 'nobody')
        for (const lemma of lemmasIn(pair, side)) tokens[token++] = vocabulary.takeLemma(lemma);
    return { tokens, words: vocabulary.size };
  }

  /** Stores the part's sentences, each with its owner's links or else the aligner's, and returns all those links. */
  private store(
    { packed, linkers, sides: [source, target] }: Part,
    found: readonly Links[],
  ): Links {
    const [all, readFound] = [new LinkList(source.tokens.length), linkReader(found)];
    let sentence = 0;
    this.memory.addLinked(packed, (pair) => {
      const given = linkers[pair];
      if (given === 'nobody') return NO_LINKS;
      const [first, firstOther] = [source.starts[sentence], target.starts[sentence]];
      const links: number[] = [];
      readFound(source.starts[++sentence], (own, other, strength) => {
        if (given) return;
        links.push(own - first, other - firstOther);
        all.add(own, other, strength);
      });
      for (let i = 0; given && i < given.length; i += 2)
        all.add(first + given[i], firstOther + given[i + 1], 1);
      return links;
    });
    for (const each of found) release(each.own, each.other, each.strengths);
    return all.finish();
  }
}
