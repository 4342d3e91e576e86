import type { ExtractorOptions } from '../../align/extractor';
import type { Pair } from '../../formats/corpus/pairs';
import type { Corpus } from '../../formats/corpus/unit';
import type { ReadOptions } from '../../formats/options';
import { baseName, type Progress } from '../../io/input-file';
import type { CountBy } from '../../item/count-by';
import type { PackedMemory } from '../../memory/pages';
import { InputError } from '../../ptd/errors';
import type { Languages } from '../../ptd/languages';

export interface Extraction extends ExtractorOptions {
  readonly name: string;
  readonly languages: Languages;
  readonly reading?: ReadOptions;
  readonly countBy?: CountBy;
  /** The memory that the item has already. All is aligned again, together. */
  readonly earlier?: PackedMemory;
  /** Its segments were stored cleaned, so a new one that cleans to the same takes its place. */
  readonly isEarlierCleaned?: boolean;
  readonly onProgress?: Progress;
  /** Told for each unit which stored pair has its links; for one that has none, null and its text if it has any. */
  readonly onUnit?: (stored: number | null, pair?: Pair) => void;
}

export class NothingToLearn extends InputError {}

export function fileNamesOf({ parts }: Corpus): string[] {
  return parts.flatMap(({ files }) => files.map(({ path }) => baseName(path)));
}
