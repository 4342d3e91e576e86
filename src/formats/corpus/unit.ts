import type { InputFile, Progress } from '../../io/input-file';
import type { ParsedSentence } from '../../language/trees/conllu';
import type { Segment } from '../../memory/segment';
import type { LanguageTag } from '../../ptd/languages';
import { LIMITS } from '../../ptd/limits';
import { formatCount } from '../../text/numbers';
import type { ReadOptions } from '../options';
import type { Reason, Report } from '../report';

export interface Variant extends Omit<Segment, 'variety'> {
  /** Null when the file doesn't say. */
  readonly language: LanguageTag;
  /** It was over the limit, and its text has been dropped. */
  readonly isOverlong?: boolean;
  /** From a treebank. */
  readonly parsed?: ParsedSentence;
}

/** A translation unit: the same thing, said in two languages or more. */
export interface Unit {
  readonly variants: readonly Variant[];
  /** Its name in the file. */
  readonly id?: string;
  /** Where it is: its line, or its number in a file without lines. */
  readonly line: number;
  /** Why its reader could not use it. */
  readonly fault?: Reason;
}

export interface CorpusContext {
  readonly options: ReadOptions;
  readonly report: Report;
  readonly onProgress?: Progress;
}

export interface CorpusReader {
  readonly id: string;
  readonly label: string;
  /** What an unlabelled first variant most likely is. */
  readonly usualSource?: string;
  /** Yields a batch for each chunk that it reads. Line-aligned text, trees and subtitles have a second file. */
  read(files: readonly InputFile[], context: CorpusContext): AsyncIterable<readonly Unit[]>;
}

export interface SignedCorpusReader extends CorpusReader {
  recognises(file: InputFile, text: string): boolean;
}

const unit = (why: string): Reason => ['unit', 'units', why];

export const SKIPPED_UNITS = {
  empty: unit('with no text'),
  untranslated: unit('not translated'),
  otherLanguages: unit('without both languages'),
  duplicate: ['duplicate', 'duplicates', ''],
  unaligned: unit('too long to align'),
  overlong: unit(`of over ${formatCount(LIMITS.segmentLength)} characters`),
  unfinished: unit('marked as fuzzy or obsolete'),
  unapproved: unit('marked as needing translation, suggested or rejected'),
  untimely: ['subtitle', 'subtitles', 'with none at the same time in the other file'],
  noSegment: unit('with no <seg> element around the text'),
  malformed: unit('with broken markup'),
  undecodable: unit('with bytes that are not text'),
} as const satisfies Record<string, Reason>;

/** One file of sentences, or two that are line-aligned. */
export interface CorpusPart {
  readonly reader: CorpusReader;
  readonly files: readonly InputFile[];
}

export interface Corpus {
  readonly parts: readonly CorpusPart[];
  /** Links that the user already has, a line for each unit. */
  readonly links?: InputFile;
}
