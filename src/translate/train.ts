import type { Progress } from '../io/input-file';
import type { Item } from '../item/item';
import { modelName, type Model, type Models } from '../item/models';
import { requireLanguage } from '../language/load';
import { sentenceFeaturesBy } from '../language/sentence-features';
import { alignedPairs, type PackedMemory } from '../memory/pages';
import { linksByToken, tokensOf, type AlignedPair } from '../memory/segment';
import { NONE, totalCount, type Dictionary } from '../ptd/dictionary';
import { InputError } from '../ptd/errors';
import { remembered } from '../text/remembered';
import { usualForms } from '../text/usual-forms';
import { AffinityCounter } from './affinities';
import { SENTENCE_START, VIEWS } from './chain';
import { MaxEntTrainer, USUAL_SETTINGS, type Settings } from './context/maxent';
import { sampler } from './context/sampler';

export interface Training {
  readonly settings?: Settings;
  /** A pair of target words needs this many occurrences. */
  readonly leastPairCount?: number;
  readonly onProgress?: Progress;
}

/** Of a larger corpus the target-side model sees every second sentence, or fewer. */
const MOST_TARGET_TOKENS = 4_000_000;
const LONGEST_LABEL = 3;
/** The share of the time that reading the sentences takes. */
const READING = 0.6;

/** Both directions' context dictionaries and target-side models, from an item's sentences and links. */
export async function trainModels(
  { about, dictionaries, memory }: Item,
  training: Training = {},
): Promise<Models> {
  if (!memory || dictionaries.length < 2)
    throw new InputError('context is learned from sentences, and this dictionary has none');
  if (about.isByLemma)
    throw new InputError('context is learned from forms, and this dictionary counts lemmas');
  const models: Record<string, Model> = {};
  for (const side of [0, 1]) {
    const onProgress: Progress = (done) => training.onProgress?.((side + done) / 2);
    Object.assign(models, await trainSide(dictionaries, memory, side, { ...training, onProgress }));
  }
  return models;
}

async function trainSide(
  dictionaries: readonly Dictionary[],
  memory: PackedMemory,
  side: number,
  { settings = USUAL_SETTINGS, leastPairCount, onProgress }: Training,
): Promise<Models> {
  const language = await requireLanguage(dictionaries[side].from, 'tagger');
  const featuresIn = sentenceFeaturesBy(language);
  const take = sampler(dictionaries[side]);
  const usual = usualForms(dictionaries[1 - side]);
  const read = remembered((token) => {
    const word = token.toLowerCase().replaceAll('’', "'");
    return { usual: usual(word), views: VIEWS.map(({ of }) => of(word)) };
  });
  const [trainer, affinities] = [new MaxEntTrainer(), new AffinityCounter(VIEWS.length)];
  const stride = Math.ceil(totalCount(dictionaries[1 - side]) / MOST_TARGET_TOKENS);
  let done = 0;
  for (const pairs of alignedPairs(memory)) {
    const sources = pairs.map(({ texts }) => tokensOf(texts[side].replaceAll('’', "'")));
    const features = sources.map(featuresIn);
    pairs.forEach((pair, s) => {
      const targets = tokensOf(pair.texts[1 - side]).map(read);
      let previous = read(SENTENCE_START);
      for (const target of (done + s) % stride === 0 ? targets : []) {
        target.views.forEach((view, i) => affinities.add(previous.views[i], view));
        previous = target;
      }
      labelPositions(pair, side, sources[s].length, targets.length).forEach((positions, i) => {
        const word = take(sources[s][i]);
        if (word === null || positions.length > LONGEST_LABEL) return;
        const label = positions.map((j) => targets[j].usual).join(' ') || NONE;
        trainer.add({ word, features: features[s](i) }, label);
      });
    });
    done += pairs.length;
    onProgress?.((READING * done) / memory.pairs);
  }
  const context = trainer.finish(settings, (part) => onProgress?.(READING + (1 - READING) * part));
  return {
    [modelName('context', side)]: { analyser: language.id, table: context },
    [modelName('target', side)]: {
      analyser: language.id,
      table: affinities.finish(leastPairCount),
    },
  };
}

/** The target words that each source token stands for. Each belongs to one token only, so that a gloss says nothing twice. */
function labelPositions(
  pair: AlignedPair,
  side: number,
  sources: number,
  targets: number,
): number[][] {
  const labels = Array.from({ length: sources }, (): number[] => []);
  const links = linksByToken(pair, 1 - side, targets);
  links.forEach((linked, j) => {
    const owner = linked.at(-1) ?? links[j + 1]?.at(-1);
    if (owner !== undefined) labels[owner]?.push(j);
  });
  return labels;
}
