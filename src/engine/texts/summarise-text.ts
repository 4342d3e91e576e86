/** How much work a text is: what the memories have of it, its terms, and its unknown words. */
import { tmxText } from '../../formats/writers/tmx';
import type { Progress, Stage } from '../../io/input-file';
import { encodeText } from '../../io/text';
import { latinOf } from '../../lookup/latin';
import { wording } from '../../memory/matches';
import type { Segment } from '../../memory/segment';
import { countWords } from '../../text/units';
import { LEAST_SCORE } from './find-matches';
import type { OpenSide } from '../items/open-item';
import { segmenterFor, type MatchedSegment, type Paragraphs } from './segment-text';
import { languageOf, sourceOf, type ItemSource } from '../items/sources';
import { termFinderAmong } from '../terms/term-bases';
import { tally, vocabularyOf, type Counted } from './vocabulary';

interface Band {
  readonly name: string;
  segments: number;
  words: number;
}

export interface TextSummary {
  readonly bands: readonly Band[];
  /** Glossary terms, the commonest first. */
  readonly terms: readonly (Counted & {
    readonly latin?: string;
    readonly targets: readonly string[];
  })[];
  readonly unknown: readonly Counted[];
}

/** Each with its least score. A repetition is a segment that came before in the text, whatever the memories have. */
const BANDS = [
  ['Repetitions', Infinity],
  ['100%', 1],
  ['95–99%', 0.95],
  ['85–94%', 0.85],
  ['75–84%', 0.75],
  ['70–74%', LEAST_SCORE],
  ['No match', 0],
] as const;

async function* segmentsOf(
  text: Paragraphs,
  sources: readonly ItemSource[],
  onProgress: Progress,
): AsyncIterable<MatchedSegment> {
  const segmentsIn = await segmenterFor(text, sources);
  for (const [i, paragraph] of text.paragraphs.entries()) {
    onProgress(i / text.paragraphs.length);
    yield* await segmentsIn(paragraph);
  }
}

export async function summariseText(
  text: Paragraphs,
  sides: readonly OpenSide[],
  stage: Stage,
): Promise<TextSummary> {
  const sources = sides.map((each) => sourceOf(each));
  const bands = BANDS.map(([name]): Band => ({ name, segments: 0, words: 0 }));
  const seen = new Set<string>();
  for await (const { source, matches } of segmentsOf(text, sources, stage('Finding matches'))) {
    const words = countWords(source);
    if (words === 0) continue;
    const isRepeated = seen.size === seen.add(wording(source)).size;
    const score = isRepeated ? Infinity : (matches.at(0)?.score ?? 0);
    const band = bands[BANDS.findIndex(([, least]) => score >= least)];
    band.segments++;
    band.words += words;
  }
  const findTerms = await termFinderAmong(sides, languageOf(sources));
  const uses = text.paragraphs
    .flatMap((paragraph) => findTerms?.(paragraph) ?? [])
    .filter(({ targets }) => targets.length);
  const targets = new Map(uses.map((use) => [use.term, use.targets]));
  const { unknown } = await vocabularyOf(text.paragraphs, sources, stage('Looking words up'));
  return {
    bands,
    terms: await Promise.all(
      tally(uses.map(({ term }) => term)).map(async (each) => ({
        ...each,
        latin: (await Promise.all(sources.map((source) => latinOf(source, each.word)))).find(
          Boolean,
        ),
        targets: targets.get(each.word) ?? [],
      })),
    ),
    unknown,
  };
}

/** Every segment of the memories that matches one of the text's, once. */
export async function matchesAsTmx(
  text: Paragraphs,
  sides: readonly OpenSide[],
  onProgress: Progress,
): Promise<Iterable<Uint8Array>> {
  const sources = sides.map((each) => sourceOf(each));
  const pairs = new Map<string, readonly Segment[]>();
  for await (const { matches } of segmentsOf(text, sources, onProgress))
    for (const { source, target } of matches)
      pairs.set(`${source.text}\n${target.text}`, [source, target]);
  const { origin } = sources.find(({ item }) => item.memory) ?? sources[0];
  return encodeText(tmxText(pairs.values(), origin));
}
