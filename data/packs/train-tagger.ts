import { featsCost, parseFeats } from '../../src/language/feats';
import type { Reading } from '../../src/language/language';
import { candidatesFor } from '../../src/language/pack/candidates';
import { readingDescriber, scoreReadings } from '../../src/language/pack/choose-readings';
import type { TaggerFile } from '../../src/language/pack/files';
import type { Morphology } from '../../src/language/pack/morphology';
import { plainWord } from '../../src/language/spelling';
import { FeatureList } from '../../src/language/pack/search';
import { CLASSES, TAGGER_BEAM, taggingTask } from '../../src/language/pack/tagger';
import type { Candidate, WordShape } from '../../src/language/pack/word-shapes';
import type { Word } from '../../src/language/trees/conllu';
import { Perceptron, seededRandom, shuffled } from './perceptron';
import { tally, type Sentence } from './treebank';

const TAGS = { bits: 21, epochs: 8, margin: 40, step: 0.5, least: 0.6 };
const READINGS = { bits: 20, epochs: 4, margin: 4, step: 0.25, least: 0.4 };
/** A word seen n times is hidden with the chance FORGETTING / (FORGETTING + n), so that unseen words are prepared for. */
const FORGETTING = 1;
const WRONG_LEMMA = 100;

type ShapeReader = (form: string) => WordShape;

export function trainTags(
  sentences: readonly Sentence[],
  shapeOf: ShapeReader,
  epochs = TAGS.epochs,
): Int8Array {
  const counts = new Map<number, number>();
  for (const { form } of sentences.flat()) tally(counts, shapeOf(form).word);
  const [model, random] = [new Perceptron(TAGS.bits), seededRandom()];
  for (const sentence of shuffled(sentences, epochs)) {
    const words = sentence.map(({ form }) => {
      const shape = shapeOf(form);
      const isHidden = random() < FORGETTING / (FORGETTING + (counts.get(shape.word) ?? 0));
      return isHidden ? { ...shape, word: 1, lemma: 1 } : shape;
    });
    model.learn(
      taggingTask(words),
      sentence.map(({ wordClass }) => CLASSES.indexOf(wordClass)),
      TAGGER_BEAM,
      TAGS.margin,
    );
  }
  return model.finish(TAGS.step, TAGS.least);
}

function costOf({ lemma, feats }: Reading, gold: Word): number {
  const wanted = parseFeats(gold.features);
  const had = Object.fromEntries(
    Object.entries(parseFeats(feats)).filter(([name]) => wanted[name]),
  );
  return (plainWord(lemma) === plainWord(gold.lemma) ? 0 : WRONG_LEMMA) + featsCost(wanted, had);
}

/** The treebank's features are not quite the lexicon's, so every candidate that fits them best counts as right. */
export function trainReadings(
  sentences: readonly Sentence[],
  shapeOf: ShapeReader,
  morphology: Morphology,
): TaggerFile['readings'] {
  const [model, features] = [new Perceptron(READINGS.bits), new FeatureList()];
  for (const sentence of shuffled(sentences, READINGS.epochs)) {
    const words = sentence.map(({ form }) => shapeOf(form));
    const classes = sentence.map(({ wordClass }) => wordClass);
    const chosen: Candidate[] = [];
    sentence.forEach((gold, i) => {
      const candidates = candidatesFor(morphology, words[i], classes[i]);
      if (candidates.length === 1) return chosen.push(candidates[0]);
      const costs = candidates.map(({ reading }) => costOf(reading, gold));
      const least = Math.min(...costs);
      const scores = scoreReadings(words, classes, chosen, candidates, model.weights);
      const best = (values: number[]): number => values.indexOf(Math.max(...values));
      const right = best(scores.map((score, rank) => (costs[rank] === least ? score : -Infinity)));
      const guess = best(
        scores.map((score, rank) => score + (costs[rank] === least ? 0 : READINGS.margin)),
      );
      for (const [rank, step] of costs[guess] === least
        ? []
        : [
            [right, 1],
            [guess, -1],
          ]) {
        readingDescriber(words, classes, chosen, candidates)(rank, features);
        model.update(features, 0, step);
      }
      chosen.push(candidates[best(scores)]);
    });
    model.tick();
  }
  return model.finish(READINGS.step, READINGS.least);
}
