import type { Extractor, GivenPair } from '../../align/extractor';
import { SKIPPED_UNITS } from '../../formats/corpus/unit';
import type { Reason } from '../../formats/report';
import { plainText } from '../../memory/segment';
import { languageTagsAgree } from '../../ptd/languages';
import { fingerprint, FingerprintMap } from '../../text/fingerprint';

const keyOf = ({ texts, hasTokens }: GivenPair): number =>
  fingerprint((hasTokens ? texts.map(plainText) : texts).join('\t'));

/** The pairs that have been stored under one variety on each side. */
interface Shelf {
  readonly varieties: readonly (string | undefined)[];
  readonly written: FingerprintMap;
}

/**
 * Gives an extractor each pair once. One that differs from another only in what cleaning drops, or
 * as pt-BR does from pt-PT, is kept but not counted again. Plain en and en-US make no difference.
 */
export class DistinctPairs {
  private size = 0;
  /** By the cleaned texts: the number of the stored pair that was aligned. */
  private readonly aligned = new FingerprintMap();
  private readonly shelves = new Map<string, Shelf>();

  constructor(private readonly extractor: Extractor) {}

  get isEmpty(): boolean {
    return this.aligned.size === 0;
  }

  hasTwinOf(pair: GivenPair): boolean {
    return this.aligned.get(keyOf(pair)) !== undefined;
  }

  add(pair: GivenPair, isOnlyKept = false): { stored: number | null; skipped?: Reason } {
    const key = keyOf(pair);
    const twin = this.aligned.get(key) ?? null;
    if (!this.shelve(pair, key)) return { stored: twin, skipped: SKIPPED_UNITS.duplicate };
    const number = this.size++;
    if (twin !== null || isOnlyKept) return (this.extractor.keep(pair), { stored: twin });
    if (!this.extractor.add(pair)) return { stored: null, skipped: SKIPPED_UNITS.unaligned };
    this.aligned.set(key, number);
    return { stored: number };
  }

  /** False if it is there already. */
  private shelve({ written }: GivenPair, key: number): boolean {
    const markup = written?.some(({ text, codes }) => text !== undefined || codes)
      ? JSON.stringify(written, (name, value: unknown) => (name === 'variety' ? undefined : value))
      : undefined;
    const asWritten = markup ? fingerprint(`${key}\t${markup}`) : key;
    const varieties = [written?.[0].variety, written?.[1].variety];
    for (const shelf of this.shelves.values())
      if (
        shelf.written.get(asWritten) !== undefined &&
        varieties.every((each, side) => languageTagsAgree(each, shelf.varieties[side]))
      )
        return false;
    const shelf = this.shelves.get(varieties.join()) ?? {
      varieties,
      written: new FingerprintMap(),
    };
    this.shelves.set(varieties.join(), shelf);
    shelf.written.set(asWritten, 0);
    return true;
  }
}
