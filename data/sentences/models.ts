/** One language's sentence models, for both directions. */
import { join } from 'node:path';
import { openAll } from '../../src/cli/files';
import { directionOf } from '../../src/engine/sentences/direction';
import { extract } from '../../src/engine/extracting/extract';
import { openItem } from '../../src/engine/items/open-item';
import { sourceOf } from '../../src/engine/items/sources';
import type { Unit } from '../../src/formats/corpus/unit';
import { readPtd } from '../../src/formats/ptd/read';
import { modelName, type Models } from '../../src/item/models';
import { canParse } from '../../src/language/pack/shipped';
import { runnerOf, SENTENCES } from '../../src/translate/scenario';
import { decodeColumns, encodeColumns } from '../../src/translate/search/phrases/columns';
import type { PhraseHeader } from '../../src/translate/search/phrases/phrase-model';
import type { PhraseSizes } from '../../src/translate/search/phrases/train-phrases';
import { newSentence } from '../../src/translate/sentence';
import { trainModels } from '../../src/translate/train';
import { USUAL_SETTINGS } from '../../src/translate/transfer/context/maxent';
import { learnConfidence } from './confidence';
import {
  labelPairs,
  pairsIn,
  PHRASEBOOK_SAY,
  phrasebookPairs,
  tokensOfLine,
  treebankOf,
  type Pair,
} from './texts';
import { tune, type HeldOut } from './tune';

/** Pruned to fit a download on a phone. */
const TRAINING = {
  settings: {
    ...USUAL_SETTINGS,
    leastExamples: 60,
    leastFeatureCount: 8,
    leastWeight: 0.45,
    mostLabels: 6,
  },
  thrift: 1,
};
const SIZES = {
  withDebian: { phrases: 135_000, patterns: 15_000, ngrams: 210_000, tagGrams: 40_000 },
  large: { phrases: 220_000, patterns: 15_000, ngrams: 270_000, tagGrams: 40_000 },
};

const unparsedSizes = (pairs: number): PhraseSizes => ({
  phrases: Math.max(70_000, 3 * pairs),
  patterns: 15_000,
  ngrams: Math.max(130_000, 5 * pairs),
  tagGrams: 25_000,
});

const MOST_TREES = 3000;
/** Their everyday sentences are few, so Debian's translations are added. */
const WITH_DEBIAN = ['pt', 'it', 'cs'];
/** In characters. */
const LONGEST_SEGMENT = 100;

export async function trainSentences(
  data: string,
  language: string,
  everyday: readonly Pair[],
): Promise<Models> {
  const tags = ['en', language];
  const hasDebian = WITH_DEBIAN.includes(language);
  const phrasebook = phrasebookPairs(language);
  const own = [...phrasebook, ...labelPairs(language), ...everyday];
  const debian = hasDebian ? pairsIn(data, 'corpora/debian', language) : [];
  const pairs = [...own, ...debian.filter(([text]) => text.length < LONGEST_SEGMENT)];
  const reader = {
    id: 'sentences',
    label: 'Sentences',
    read: async function* (): AsyncIterable<Unit[]> {
      yield pairs.map((texts, line) => ({
        line,
        variants: texts.map((text, side) => ({ language: tags[side], text })),
      }));
    },
  };
  const files = await openAll([join(data, `everyday/train.en-${language}.en.xz`)]);
  const item = await extract(
    { parts: [{ reader, files }] },
    { name: '', languages: { from: 'en', to: language } },
  );

  const treebanks = await Promise.all(tags.map((tag) => treebankOf(data, tag)));
  const prose = debian.flatMap(([english, other]) =>
    english.length < LONGEST_SEGMENT ? [] : other,
  );
  return trainModels(item, {
    ...TRAINING,
    sizes: canParse(language)
      ? SIZES[hasDebian ? 'withDebian' : 'large']
      : unparsedSizes(everyday.length),
    texts: [[], [...treebanks[1].texts, ...prose].map((line) => tokensOfLine(line, language))],
    sharesNgrams: true,
    favoured: { pairs: phrasebook.length, say: PHRASEBOOK_SAY },
    parsed: own.length,
    treebanks: treebanks.map(({ trees }) =>
      trees.filter((_, i) => i % Math.ceil(trees.length / MOST_TREES) === 0),
    ),
  });
}

export type Tuning = Pick<PhraseHeader, 'weights' | 'confidence'>;

/** For each side. They are tuned with the starter behind the models, as they will be used. */
export async function tuningsOf(
  models: Models,
  language: string,
  heldOut: readonly Pair[],
): Promise<Tuning[]> {
  const starter = await readPtd((await openAll([`public/starters/en-${language}.ptd.gz`]))[0]);
  const item = openItem({ ...starter, models: { ...starter.models, ...models } });
  const tunings: Tuning[] = [];
  for (const side of [0, 1]) {
    const direction = await directionOf([sourceOf({ item, side })], {
      onUnlearned: () => undefined,
    });
    const run = runnerOf(SENTENCES, direction);
    const sentences: HeldOut[] = [];
    for (const pair of heldOut)
      sentences.push({
        sentence: await run(newSentence(pair[side])),
        reference: tokensOfLine(pair[1 - side], side ? 'en' : language),
      });
    const weights = tune(sentences);
    tunings.push({ weights, confidence: learnConfidence(sentences, direction, weights) });
  }
  return tunings;
}

export function withTunings(models: Models, tunings: readonly Tuning[]): Models {
  const tuned = { ...models };
  tunings.forEach((tuning, side) => {
    const model = models[modelName('phrases', side)];
    if (!('bytes' in model)) return;
    const { header, columns } = decodeColumns(model.bytes);
    const bytes = encodeColumns({ ...(header as object), ...tuning }, columns);
    tuned[modelName('phrases', side)] = { ...model, bytes };
  });
  return tuned;
}
