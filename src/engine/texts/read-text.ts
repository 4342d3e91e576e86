/** What is shown for each segment of a text: its matches, its terms and its translation. */
import type { TermUse } from '../../terminology/term-base';
import { shownMatches, type ShownMatch } from './find-matches';
import type { OpenSide } from '../items/open-item';
import { segmenterFor, type Paragraphs } from './segment-text';
import { sessionTranslator } from '../sentences/session';
import { languageOf, sourceOf } from '../items/sources';
import { piecesOf, type Piece } from './taps';
import { termFinderAmong } from '../terms/term-bases';
import type { ShownSentence } from '../sentences/translate-text';
import type { Assembly } from '../sentences/translators';

export interface ShownSegment {
  readonly source: string;
  readonly pieces: readonly Piece[];
  readonly matches: readonly ShownMatch[];
  readonly terms: readonly TermUse[];
  readonly sentences: readonly ShownSentence[];
}

/** For each paragraph, its segments. */
export async function showParagraphs(
  text: Paragraphs,
  sides: readonly OpenSide[],
  choices: ReadonlyMap<string, string>,
  assembly?: Assembly,
): Promise<ShownSegment[][]> {
  const sources = sides.map((each) => sourceOf(each));
  const { sentencesIn, translate } = await sessionTranslator(sides, assembly);
  const segmentsOf = await segmenterFor(text, sources);
  const findTerms = await termFinderAmong(sides, languageOf(sources));
  const shown: ShownSegment[][] = [];
  for (const paragraph of text.paragraphs) {
    const segments: ShownSegment[] = [];
    for (const { source, matches } of await segmentsOf(paragraph)) {
      const sentences: ShownSentence[] = [];
      for (const sentence of sentencesIn(source))
        sentences.push(await translate(sentence, choices));
      const terms = (findTerms?.(source) ?? []).filter(
        ({ term }, i, all) => all.findIndex((each) => each.term === term) === i,
      );
      segments.push({
        source,
        pieces: await piecesOf(source, sources),
        matches: shownMatches(matches, source),
        terms,
        sentences,
      });
    }
    shown.push(segments);
  }
  return shown;
}
