import { union } from '../algebra/union';
import { tokenizerFor } from '../language/tokenize';
import { MemoryWriter, type PackedMemory } from '../memory/pages';
import { tokensOf, type SegmentPair } from '../memory/segment';
import { withLanguages, type Dictionary } from '../ptd/dictionary';
import { InputError } from '../ptd/errors';
import { release } from '../ptd/grow';
import { reversed, type Languages } from '../ptd/languages';
import { respell } from '../ptd/respell';
import { align } from './align';
import type { Text } from './bitext';
import { countLinks } from './count-links';
import { MAX_TOKENS } from './kernel/limits';
import { LinkList, linkReader, type Links } from './links';
import { Vocabulary, type Tokenized } from './vocabulary';
import { WaitingPairs, type Part } from './waiting-pairs';

/** Tokens on both sides. Larger parts align a little better, and memory grows with them. */
const PART_TOKENS = 2_000_000;
const LONGEST_TOKEN = 300;
const NONE: readonly number[] = [];

const LONGEST_SENTENCE = 4000;

export interface GivenPair extends Omit<SegmentPair, 'links' | 'linkedBy'> {
  /** Its owner's, which stand in place of the aligner's. */
  readonly links?: readonly number[];
  /** Its texts have their token breaks already. */
  readonly hasTokens?: boolean;
}

/** What is known of one side's language. */
export interface SideLanguage {
  /** A word's lemma lets its forms learn from each other, and its class from others of its kind. */
  readonly read?: Text['read'];
  /** If given, the dictionaries count these in place of a sentence's tokens. */
  readonly lemmasOf?: (tokens: readonly string[]) => string[];
}

export interface ExtractorOptions {
  readonly sides?: readonly SideLanguage[];
  /** Split at spaces only. */
  readonly tokenized?: boolean;
  readonly partTokens?: number;
}

/** Turns sentence pairs into two dictionaries. It aligns a part at a time, and pools the parts. */
export class Extractor {
  private readonly vocabularies: Vocabulary[];
  private readonly memory = new MemoryWriter();
  private readonly partTokens: number;
  private readonly sides: readonly SideLanguage[];
  private readonly waiting = new WaitingPairs();
  private dictionaries: Dictionary[] = [];

  constructor(
    private readonly languages: Languages,
    { tokenized = false, partTokens = PART_TOKENS, sides = [{}, {}] }: ExtractorOptions = {},
  ) {
    this.partTokens = partTokens;
    this.sides = sides;
    this.vocabularies = [languages.from, languages.to].map(
      (language) =>
        new Vocabulary(language, tokenized ? (chunk) => [chunk] : tokenizerFor(language)),
    );
  }

  /** With half a part more than a part waiting, so that the last one is never small. */
  get hasFullPart(): boolean {
    return this.waiting.tokenCount >= 1.5 * this.partTokens;
  }

  /** Returns false for a pair that is too long to align, which is only kept. */
  add(pair: GivenPair): boolean {
    const { texts, links, id, written } = pair;
    if (texts.some(({ length }) => length > LONGEST_SENTENCE)) return (this.keep(pair), false);
    const sides = this.vocabularies.map((vocabulary, side) =>
      pair.hasTokens ? vocabulary.takeTokens(texts[side]) : vocabulary.tokenize(texts[side]),
    );
    if (sides.some(isTooLong)) return (this.keep(pair), false);
    if (links?.some((position, i) => position >= sides[i % 2].forms.length)) {
      throw new InputError(
        'a link points past the end of its sentence; are the links for the other direction, or for other tokens?',
      );
    }
    const words = sides.map((side, i) => {
      const vocabulary = this.vocabularies[i];
      vocabulary.witness(side);
      return side.forms.map((form) => vocabulary.wordOfForm[form]);
    });
    this.waiting.add(
      {
        id,
        written,
        texts: [sides[0].text, sides[1].text],
        links: links ?? NONE,
        linkedBy: links && 'owner',
      },
      words,
    );
    return true;
  }

  /** Puts a pair in the memory, and learns nothing from it. */
  keep(pair: GivenPair): void {
    this.waiting.add({ ...pair, links: NONE, linkedBy: 'nobody' }, [NONE, NONE]);
  }

  /** Aligns and counts the first part of what is waiting, or all of it. */
  async work(isLast: boolean, onProgress: (done: number, share: number) => void): Promise<void> {
    const part = this.waiting.take(isLast ? Infinity : this.partTokens);
    const [source, target] = part.sides.map(({ tokens, starts }, side) => ({
      ...this.vocabularies[side].renumbered(tokens),
      starts,
      read: this.sides[side].read,
    }));
    const found = part.needsAligning
      ? await align(source, target, (done) => onProgress(done, part.share))
      : [];
    const links = this.store(part, source, target, found);
    const [own, other] = [source, target].map((text, side) => this.toCount(text, part, side));
    const counted = countLinks(own, other, links);
    for (const each of [links, ...found]) release(each.own, each.other, each.strengths);
    release(source.tokens, target.tokens);
    this.dictionaries = counted.map((each, side) =>
      this.dictionaries.length ? union([this.dictionaries[side], each], { pooled: true }) : each,
    );
  }

  finish(): { dictionaries: Dictionary[]; memory: PackedMemory } {
    const usual = this.vocabularies.map((vocabulary) => vocabulary.usualForms());
    const spell = (words: readonly string[], side: number): string[] =>
      words.map((word) => usual[side].get(word) ?? word);
    const dictionaries = this.dictionaries.map((each, side) =>
      withLanguages(
        respell(each, spell(each.words, side), spell(each.targets, 1 - side)),
        side ? reversed(this.languages) : this.languages,
      ),
    );
    return { dictionaries, memory: this.memory.finish() };
  }

  private toCount(text: Text, part: Part, side: number): Text {
    const { lemmasOf } = this.sides[side];
    if (!lemmasOf) return text;
    const vocabulary = this.vocabularies[side];
    const lemmas = Array.from(part.pairs(), ({ texts, linkedBy }) =>
      linkedBy === 'nobody' ? [] : lemmasOf(tokensOf(texts[side])),
    ).flat();
    const tokens = Uint32Array.from(lemmas, (lemma) => vocabulary.takeLemma(lemma));
    return { ...text, ...vocabulary.renumbered(tokens) };
  }

  /** Stores the part's sentences, each with its owner's links or else the aligner's, and returns all those links. */
  private store(part: Part, source: Text, target: Text, found: readonly Links[]): Links {
    const [all, readFound] = [new LinkList(source.tokens.length), linkReader(found)];
    let sentence = 0;
    for (const { texts, id, written, links: given, linkedBy } of part.pairs()) {
      const [first, firstOther] = [source.starts[sentence], target.starts[sentence]];
      const links: number[] = [];
      const add = (own: number, other: number, strength: number): void => {
        links.push(own - first, other - firstOther);
        all.add(own, other, strength);
      };
      for (let i = 0; i < given.length; i += 2) add(first + given[i], firstOther + given[i + 1], 1);
      if (linkedBy !== 'nobody')
        readFound(source.starts[++sentence], linkedBy ? () => undefined : add);
      this.memory.add({ texts, id, written, links, linkedBy });
    }
    return all.finish();
  }
}

function isTooLong({ text, forms }: Tokenized): boolean {
  return (
    forms.length > MAX_TOKENS ||
    (text.length > LONGEST_TOKEN && tokensOf(text).some((token) => token.length > LONGEST_TOKEN))
  );
}
