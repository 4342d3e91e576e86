/** What is shown for each segment of a text: its matches, its terms and its translation. */
import type { TextDocument } from '../formats/documents/document';
import { loadLanguage } from '../language/load';
import { sentenceSplitter } from '../language/split-sentences';
import type { TermUse } from '../terminology/term-base';
import { showSegmentMatches, type ShownMatch } from './find-matches';
import type { OpenSide } from './open-item';
import { languageOf, sourceOf } from './sources';
import { termFinderAmong } from './term-bases';
import { textTranslator, type ShownSentence } from './translate-text';
import type { Assembly } from './translators';

export interface ShownSegment {
  readonly source: string;
  readonly matches: readonly ShownMatch[];
  readonly terms: readonly TermUse[];
  readonly sentences: readonly ShownSentence[];
}

export type Paragraphs = Pick<TextDocument, 'paragraphs' | 'isSegmented'>;

/** For each paragraph, its segments. */
export async function showParagraphs(
  { paragraphs, isSegmented }: Paragraphs,
  sides: readonly OpenSide[],
  choices: ReadonlyMap<string, string>,
  assembly?: Assembly,
): Promise<ShownSegment[][]> {
  const sources = sides.map((each) => sourceOf(each));
  const { sentencesIn, translate } = await textTranslator(sources, assembly);
  const tag = languageOf(sources);
  const split = sentenceSplitter(tag, (await loadLanguage(tag)).grammar);
  const findTerms = await termFinderAmong(sides, tag);
  const shown: ShownSegment[][] = [];
  for (const paragraph of paragraphs) {
    const segments: ShownSegment[] = [];
    for (const source of isSegmented ? [paragraph] : split(paragraph)) {
      const sentences: ShownSentence[] = [];
      for (const sentence of sentencesIn(source))
        sentences.push(await translate(sentence, choices));
      const terms = (findTerms?.(source) ?? []).filter(
        ({ term }, i, all) => all.findIndex((each) => each.term === term) === i,
      );
      segments.push({
        source,
        matches: await showSegmentMatches(source, sources),
        terms,
        sentences,
      });
    }
    shown.push(segments);
  }
  return shown;
}
