import { union } from '../algebra/union';
import type { Progress } from '../io/input-file';
import { tokenizerFor } from '../language/tokenize';
import { MemoryWriter, type PackedMemory } from '../memory/pages';
import { tokensOf, type SegmentPair } from '../memory/segment';
import { withLanguages, type Dictionary } from '../ptd/dictionary';
import { InputError } from '../ptd/errors';
import { reversed, type Languages } from '../ptd/languages';
import { respell } from '../ptd/respell';
import { align, LINK_THRESHOLD } from './align';
import { MAX_TOKENS, type Text } from './bitext';
import { countLinks } from './count-links';
import { Vocabulary, type Tokenized } from './vocabulary';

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

interface Waiting extends SegmentPair {
  /** In tokens. */
  readonly lengths: readonly number[];
}

/** What is known of one side's language. */
export interface SideLanguage {
  /** A word's likeliest lemma, which lets its forms learn from each other. */
  readonly root?: (word: string) => string;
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
  private waiting: Waiting[] = [];
  private tokens: number[][] = [[], []];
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
    return this.tokens[0].length + this.tokens[1].length >= 1.5 * this.partTokens;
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
    sides.forEach((side, i) => {
      const vocabulary = this.vocabularies[i];
      vocabulary.witness(side);
      for (const form of side.forms) this.tokens[i].push(vocabulary.wordOfForm[form]);
    });
    this.waiting.push({
      id,
      written,
      texts: [sides[0].text, sides[1].text],
      lengths: [sides[0].forms.length, sides[1].forms.length],
      links: links ?? NONE,
      linkedBy: links && 'owner',
    });
    return true;
  }

  /** Puts a pair in the memory, and learns nothing from it. */
  keep(pair: GivenPair): void {
    this.waiting.push({ ...pair, lengths: [0, 0], links: NONE, linkedBy: 'nobody' });
  }

  /** Aligns and counts the first part of what is waiting, or all of it. */
  work(isLast: boolean, onProgress: (done: number, share: number) => void): void {
    let size = 0;
    for (
      let tokens = 0;
      size < this.waiting.length && (isLast || tokens < this.partTokens);
      size++
    ) {
      tokens += this.waiting[size].lengths[0] + this.waiting[size].lengths[1];
    }
    const share = size / this.waiting.length;
    const part = this.waiting.splice(0, size);
    const aligned = part.filter(({ linkedBy }) => linkedBy !== 'nobody');
    const [source, target] = [0, 1].map((side) => this.takeText(aligned, side));
    const links = this.link(part, source, target, (done) => onProgress(done, share));
    const [own, other] = [source, target].map((text, side) => this.toCount(text, aligned, side));
    const counted = [
      countLinks(own, other, links),
      countLinks(other, own, { ...links, own: links.other, other: links.own }),
    ];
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

  private takeText(part: readonly Waiting[], side: number): Text {
    const starts = new Uint32Array(part.length + 1);
    part.forEach(({ lengths }, i) => (starts[i + 1] = starts[i] + lengths[side]));
    const all = this.tokens[side];
    this.tokens[side] = all.splice(starts[part.length]);
    return {
      tokens: new Uint32Array(all),
      starts,
      words: this.vocabularies[side].words,
      root: this.sides[side].root,
    };
  }

  private toCount(text: Text, part: readonly Waiting[], side: number): Text {
    const { lemmasOf } = this.sides[side];
    if (!lemmasOf) return text;
    const vocabulary = this.vocabularies[side];
    const lemmas = part.flatMap(({ texts }) => lemmasOf(tokensOf(texts[side])));
    return { ...text, tokens: Uint32Array.from(lemmas, (lemma) => vocabulary.takeLemma(lemma)) };
  }

  /** Also stores the part's sentences. */
  private link(
    part: readonly Waiting[],
    source: Text,
    target: Text,
    onProgress: Progress,
  ): { own: number[]; other: number[]; strengths: number[] } {
    const columns = { own: [] as number[], other: [] as number[], strengths: [] as number[] };
    const cells = part.some(({ linkedBy }) => !linkedBy) ? align(source, target, onProgress) : null;
    let sentence = -1;
    part.forEach((pair) => {
      const { lengths, links: given, linkedBy } = pair;
      if (linkedBy !== 'nobody') sentence++;
      const first = source.starts[sentence];
      const links: number[] = [];
      const add = (i: number, j: number, strength: number): void => {
        links.push(i, j);
        columns.own.push(first + i);
        columns.other.push(target.starts[sentence] + j);
        columns.strengths.push(strength);
      };
      for (let i = 0; i < given.length; i += 2) add(given[i], given[i + 1], 1);
      for (let i = 0; cells && !linkedBy && i < lengths[0]; i++) {
        for (let cell = cells.starts[first + i]; cell < cells.starts[first + i + 1]; cell++) {
          if (cells.posteriors[cell] >= LINK_THRESHOLD)
            add(i, cells.positions[cell], cells.posteriors[cell] ** 2);
        }
      }
      this.memory.add({ ...pair, links });
    });
    return columns;
  }
}

function isTooLong({ text, forms }: Tokenized): boolean {
  return (
    forms.length > MAX_TOKENS ||
    (text.length > LONGEST_TOKEN && tokensOf(text).some((token) => token.length > LONGEST_TOKEN))
  );
}
