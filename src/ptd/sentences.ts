/**
 * Sentence pairs with their word links, in pages. A page is a CRC-32 and then UTF-8 lines of
 * `source ⇥ target ⇥ links`. Tokens are parted by a space or by `TOKEN_BREAK`, so that the links hold
 * whatever a later tokeniser would say. Each link is two characters: the positions, plus 48.
 */
import { crc32 } from '@exodus/bytes/crc.js';
import { InputError } from './errors';
import { PAGE_BYTES } from './page';
import { decodeUtf8, utf8Encoder } from './utf8';

export const TOKEN_BREAK = '\x1f';
/** On each side, so that a pair always fits in a page. */
export const MAX_SENTENCE_LENGTH = 4000;
const POSITION_BASE = 48;

export interface Sentences {
  readonly pairs: number;
  readonly pages: readonly ArrayBuffer[];
}

export interface SentencePair {
  /** Source, then target, with their token breaks. */
  readonly texts: readonly [string, string];
  /** A source position and a target position, then the next link's. */
  readonly links: readonly number[];
}

export function plainText(text: string): string {
  return text.replaceAll(TOKEN_BREAK, '');
}

export function tokensOf(text: string): string[] {
  return text.replaceAll(TOKEN_BREAK, ' ').split(' ');
}

/** Most tokens have one link or none, and those lists are shared. */
const NO_LINKS: readonly number[] = [];
const ONE_LINK: (readonly number[])[] = [];

/** For each token of one side, the positions that it is linked to, in order. */
export function linksByToken(
  { links }: SentencePair,
  side: number,
  tokens: number,
): (readonly number[])[] {
  const linked = new Array<readonly number[]>(tokens).fill(NO_LINKS);
  for (let i = 0; i < links.length; i += 2) {
    const own = links[i + side];
    const other = links[i + 1 - side];
    if (linked[own] === NO_LINKS) linked[own] = ONE_LINK[other] ??= [other];
    else if (own < tokens) linked[own] = [...linked[own], other].sort((a, b) => a - b);
  }
  return linked;
}

export class SentenceWriter {
  private readonly pages: ArrayBuffer[] = [];
  private readonly page = new Uint8Array(PAGE_BYTES);
  private size = 4;
  private pairs = 0;

  add({ texts, links }: SentencePair): void {
    const line = `${texts[0]}\t${texts[1]}\t${String.fromCharCode(...links.map((position) => position + POSITION_BASE))}\n`;
    const { read, written } = utf8Encoder.encodeInto(line, this.page.subarray(this.size));
    if (read < line.length) {
      if (this.size === 4) throw new InputError('a sentence pair has too many links');
      this.endPage();
      return this.add({ texts, links });
    }
    this.size += written;
    this.pairs++;
  }

  finish(): Sentences {
    if (this.size > 4) this.endPage();
    return { pairs: this.pairs, pages: this.pages };
  }

  private endPage(): void {
    const page = this.page.slice(0, this.size);
    new DataView(page.buffer).setUint32(0, crc32(page.subarray(4)), true);
    this.pages.push(page.buffer);
    this.size = 4;
  }
}

export function sentencePageText(page: ArrayBuffer): string {
  if (
    page.byteLength < 5 ||
    new DataView(page).getUint32(0, true) !== crc32(new Uint8Array(page, 4))
  ) {
    throw new InputError('a page of sentences is damaged: its checksum does not match');
  }
  return decodeUtf8(new Uint8Array(page, 4, page.byteLength - 5));
}

export function parseSentenceLine(line: string): SentencePair {
  const [source, target = '', links = ''] = line.split('\t');
  const positions: number[] = [];
  for (let i = 0; i < links.length; i++) positions.push(links.charCodeAt(i) - POSITION_BASE);
  return { texts: [source, target], links: positions };
}

export function* eachPageOfPairs({ pages }: Sentences): Iterable<SentencePair[]> {
  for (const page of pages) yield sentencePageText(page).split('\n').map(parseSentenceLine);
}

export function* eachPair(sentences: Sentences): Iterable<SentencePair> {
  for (const pairs of eachPageOfPairs(sentences)) yield* pairs;
}

export async function checkedSentences(given: AsyncIterable<ArrayBuffer>): Promise<Sentences> {
  const pages: ArrayBuffer[] = [];
  let pairs = 0;
  for await (const page of given) {
    pairs += sentencePageText(page).split('\n').length;
    pages.push(page);
  }
  return { pairs, pages };
}

export function turnSentences(sentences: Sentences): Sentences {
  const writer = new SentenceWriter();
  for (const { texts, links } of eachPair(sentences))
    writer.add({ texts: [texts[1], texts[0]], links: links.map((_, i) => links[i ^ 1]) });
  return writer.finish();
}
