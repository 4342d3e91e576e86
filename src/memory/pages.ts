/**
 * A page of a memory is a CRC-32 and then a UTF-8 line for each pair:
 *
 *   source ⇥ target ⇥ links [⇥ JSON of `id`, `written` and `lemmas`]
 *
 * Each link is two characters: the positions, plus 48. A mark before them says who made them.
 */
import { CHECKSUM_BYTES, isSealed, sealed } from '../ptd/checksum';
import { InputError } from '../ptd/errors';
import { PAGE_BYTES } from '../ptd/page';
import { decodeUtf8, utf8Encoder } from '../ptd/utf8';
import { turnPair, type AlignedPair, type SegmentPair } from './segment';

const POSITION_BASE = 48;
const [TAB, NEWLINE] = [9, 10];

const MARKS = { owner: '!', nobody: '-' } as const;

/** A whole memory as a value. */
export interface PackedMemory {
  readonly pairs: number;
  readonly pages: readonly ArrayBuffer[];
}

function lineOf({ texts, links, linkedBy, id, written, lemmas }: SegmentPair): string {
  const positions = String.fromCharCode(...links.map((position) => position + POSITION_BASE));
  const rest = id || written || lemmas ? `\t${JSON.stringify({ id, written, lemmas })}` : '';
  return `${texts[0]}\t${texts[1]}\t${linkedBy ? MARKS[linkedBy] : ''}${positions}${rest}\n`;
}

function parsePair(line: string): SegmentPair {
  const [source, target = '', positions = '', rest] = line.split('\t');
  const linkedBy =
    positions[0] === MARKS.owner ? 'owner' : positions[0] === MARKS.nobody ? 'nobody' : undefined;
  const links: number[] = [];
  for (let i = linkedBy ? 1 : 0; i < positions.length; i++)
    links.push(positions.charCodeAt(i) - POSITION_BASE);
  return { ...(rest && (JSON.parse(rest) as object)), texts: [source, target], links, linkedBy };
}

export class MemoryWriter {
  private readonly pages: ArrayBuffer[] = [];
  private page = new Uint8Array(PAGE_BYTES);
  private size = CHECKSUM_BYTES;
  private pairs = 0;

  add(pair: SegmentPair): void {
    const line = lineOf(pair);
    const { read, written } = utf8Encoder.encodeInto(line, this.page.subarray(this.size));
    if (read === line.length) return this.endLine(written);
    this.makeRoom();
    this.add(pair);
  }

  /** Copies pairs without reading them, and puts links before any that they have. `linksOf` is asked in order. */
  addLinked({ pages }: PackedMemory, linksOf: (pair: number) => readonly number[]): void {
    let pair = 0;
    for (const bytes of pages.map((page) => new Uint8Array(page)))
      for (let start = CHECKSUM_BYTES, end; start < bytes.length; start = end) {
        const cut = bytes.indexOf(TAB, bytes.indexOf(TAB, start) + 1) + 1;
        end = bytes.indexOf(NEWLINE, cut) + 1;
        const links = linksOf(pair++);
        // A position is one byte of UTF-8, or two.
        while (this.size + end - start + 2 * links.length > this.page.length) this.makeRoom();
        const { page, size } = this;
        let at = size;
        for (let i = start; i < cut; i++) page[at++] = bytes[i];
        for (const position of links) {
          const code = position + POSITION_BASE;
          if (code >= 0x80) page[at++] = 0xc0 | (code >> 6);
          page[at++] = code >= 0x80 ? 0x80 | (code & 0x3f) : code;
        }
        for (let i = cut; i < end; i++) page[at++] = bytes[i];
        this.endLine(at - size);
      }
  }

  finish(): PackedMemory {
    if (this.size > CHECKSUM_BYTES) this.endPage();
    return { pairs: this.pairs, pages: this.pages };
  }

  /** A pair that fills more than a page gets a larger one. */
  private makeRoom(): void {
    if (this.size === CHECKSUM_BYTES) this.page = new Uint8Array(2 * this.page.length);
    else this.endPage();
  }

  private endLine(length: number): void {
    this.size += length;
    this.pairs++;
    if (this.size > PAGE_BYTES) this.endPage();
  }

  private endPage(): void {
    this.pages.push(sealed(this.page.slice(0, this.size)));
    [this.page, this.size] = [this.page.subarray(0, PAGE_BYTES), CHECKSUM_BYTES];
  }
}

export function linesOfPage(page: ArrayBuffer): string[] {
  if (!isSealed(new Uint8Array(page)))
    throw new InputError('a page of sentences is damaged: its checksum does not match');
  return decodeUtf8(new Uint8Array(page).subarray(CHECKSUM_BYTES, -1)).split('\n');
}

export function pairsOfPage(page: ArrayBuffer): SegmentPair[] {
  return linesOfPage(page).map(parsePair);
}

export function* eachPair({ pages }: PackedMemory): Iterable<SegmentPair> {
  for (const page of pages) yield* pairsOfPage(page);
}

/** What there is to learn from, a page at a time. */
export function* alignedPairs({ pages }: PackedMemory): Iterable<AlignedPair[]> {
  for (const page of pages) yield pairsOfPage(page).filter(({ linkedBy }) => linkedBy !== 'nobody');
}

export async function checkedMemory(given: AsyncIterable<ArrayBuffer>): Promise<PackedMemory> {
  const pages: ArrayBuffer[] = [];
  let pairs = 0;
  for await (const page of given) {
    pairs += linesOfPage(page).length;
    pages.push(page);
  }
  return { pairs, pages };
}

export function mapPairs(
  memory: PackedMemory,
  change: (pair: SegmentPair) => SegmentPair,
): PackedMemory {
  const writer = new MemoryWriter();
  for (const pair of eachPair(memory)) writer.add(change(pair));
  return writer.finish();
}

export const turnMemory = (memory: PackedMemory): PackedMemory => mapPairs(memory, turnPair);
