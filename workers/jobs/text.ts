import { caveatsOfCheck, checkTerms, findingsWorkbook } from '../../src/engine/terms/check-terms';
import type { Paragraphs } from '../../src/engine/texts/segment-text';
import { sourceOf } from '../../src/engine/items/sources';
import {
  matchesAsTmx,
  summariseText,
  type TextSummary,
} from '../../src/engine/texts/summarise-text';
import { termFinderAmong } from '../../src/engine/terms/term-bases';
import { inOneLanguage } from '../../src/engine/items/unlabelled';
import { vocabularyOf, withoutCommonest } from '../../src/engine/texts/vocabulary';
import type { TextDocument } from '../../src/formats/documents/document';
import { pastedDocument, readDocument } from '../../src/formats/documents/read-document';
import { blobSource, type ByteSource } from '../../src/io/input-file';
import { unwrap, unwrapAll } from '../../src/io/unwrap';
import { unalignedMemory } from '../../src/memory/memory';
import type { Languages } from '../../src/ptd/languages';
import { openSide, storedMemory } from '../../src/store/open-stored';
import type { Searched } from '../../src/store/records';
import type { Finding } from '../../src/terminology/check';
import { loaded } from '../lazily';
import type { GivenFile } from './importing';
import { stage } from './progress';
import { toBlob } from './to-blob';

const sourcesOf = (given: readonly GivenFile[]): ByteSource[] =>
  given.map(({ path, blob }) => blobSource(path, blob));

export async function openText(
  given: string | readonly GivenFile[],
  encoding?: string,
): Promise<TextDocument> {
  if (typeof given === 'string') return pastedDocument(given);
  return readDocument(await unwrapAll(sourcesOf(given)), { encoding });
}

export async function areTexts(given: readonly GivenFile[]): Promise<boolean> {
  const { areForReading } = await loaded(import('../../src/engine/importing/shared-files'));
  return areForReading((await unwrap(sourcesOf(given))).files);
}

export function summarise(text: Paragraphs, searched: readonly Searched[]): Promise<TextSummary> {
  return summariseText(text, searched.map(openSide), stage);
}

export async function headwordsOfText(
  { paragraphs }: Paragraphs,
  searched: readonly Searched[],
  commonest: number,
): Promise<string[]> {
  const sources = searched.map((each) => sourceOf(openSide(each)));
  const { headwords } = await vocabularyOf(paragraphs, sources, stage('Looking words up'));
  return withoutCommonest(headwords, sources, commonest);
}

export async function exportMatches(
  text: Paragraphs,
  searched: readonly Searched[],
): Promise<Blob> {
  return toBlob(await matchesAsTmx(text, searched.map(openSide), stage('Finding matches')));
}

/** A memory in the library, or a bilingual file's sources and targets. */
export type CheckedSegments = Searched | { readonly pairs: readonly (readonly string[])[] };

export async function checkSegments(
  segments: CheckedSegments,
  languages: Languages,
  searched: readonly Searched[],
): Promise<{ findings: Finding[]; hasTerms: boolean; leftOut: string[]; caveats: string[] }> {
  const checked =
    'pairs' in segments
      ? {
          memory: unalignedMemory(segments.pairs.map((pair) => pair.map((text) => ({ text })))),
          side: 0,
        }
      : { memory: storedMemory(segments.item), side: segments.side };
  const sides = searched.map(openSide);
  const [findTerms, used] = await Promise.all([
    termFinderAmong(sides, languages.from),
    inOneLanguage(sides),
  ]);
  return {
    findings: await checkTerms({ ...checked, languages }, findTerms, stage('Checking terms')),
    caveats: findTerms ? await caveatsOfCheck(languages) : [],
    hasTerms: findTerms !== undefined,
    leftOut: sides.filter((each) => !used.includes(each)).map(({ item }) => item.about.name),
  };
}

export function exportFindings(findings: readonly Finding[]): Promise<Blob> {
  return toBlob(findingsWorkbook(findings));
}
