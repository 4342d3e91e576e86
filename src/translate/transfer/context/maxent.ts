/**
 * p(y|x) = exp(Σ λᵢ fᵢ(x, y)) / Z(x), with a model for each word.
 *
 * The models are one dictionary, so that they are paged and stored like any other. Its headwords
 * are a word with a feature, its translations the word's labels, and its values e^λ.
 */
import { DictionaryBuilder } from '../../../ptd/builder';
import type { Progress } from '../../../io/input-file';
import type { Dictionary } from '../../../ptd/dictionary';
import { groupByKey } from '../../../ptd/grouping';
import { grown } from '../../../ptd/grow';
import { LIMITS } from '../../../ptd/limits';
import { pairKey } from '../../../ptd/notes';
import { rounded } from '../../../ptd/rounded';
import { Numbering } from '../../../text/numbering';
import { remembered } from '../../../text/remembered';
import type { Occurrence } from '../translator';
import { fitSoftmax, type Examples, type Fitting } from './softmax';
import { WordModel } from './word-model';

export interface Settings extends Fitting {
  /** A word needs this many occurrences to get a model. */
  readonly leastExamples: number;
  /** A feature needs this many occurrences with the word. */
  readonly leastFeatureCount: number;
  readonly leastWeight: number;
  readonly mostLabels: number;
}

export const USUAL_SETTINGS: Settings = {
  epochs: 3,
  rate: 0.3,
  l2: 2,
  mostSteps: 6000,
  leastExamples: 2,
  leastFeatureCount: 3,
  leastWeight: 0.15,
  mostLabels: 16,
};
const SMALL_CORPUS = 10_000;
const SMALL_CORPUS_EPOCHS = 15;
/** With this few examples, what happened once counts too. */
const FEW_EXAMPLES = 6;

/** The feature that is always there. */
const BIAS = -1;

/** Each word's examples, whose features are small whole numbers. */
export class MaxEntExamples {
  readonly words = new Numbering();
  readonly labels = new Numbering();
  private readonly wordIds: number[] = [];
  private readonly labelIds: number[] = [];
  private readonly featureStarts = [0];
  private featureIds = new Uint32Array(1024);

  add(word: string, features: readonly number[], label: string): void {
    const start = this.featureStarts[this.wordIds.length];
    const end = start + features.length;
    if (end > this.featureIds.length) this.featureIds = grown(this.featureIds, end);
    for (let i = start; i < end; i++) this.featureIds[i] = features[i - start];
    this.featureStarts.push(end);
    this.wordIds.push(this.words.idOf(word));
    this.labelIds.push(this.labels.idOf(label));
  }

  /** Fits one word's model at a time, and tells its factors, the biases first. It returns the word's share of the examples. */
  fitter(
    featureCount: number,
    settings: Settings,
  ): (word: number, onFactor: (feature: number, label: number, factor: number) => void) => number {
    const { offsets, members } = groupByKey(new Uint32Array(this.wordIds), this.words.list.length);
    // A small corpus can afford to settle, and a few epochs would leave its features too weak to overrule anything.
    const fitting =
      members.length < SMALL_CORPUS ? { ...settings, epochs: SMALL_CORPUS_EPOCHS } : settings;
    const scratch = new Int32Array(featureCount);
    return (word, onFactor) => {
      const own = members.subarray(offsets[word], offsets[word + 1]);
      const labels = this.commonLabels(own).slice(0, settings.mostLabels);
      if (labels.length === 0 || own.length < settings.leastExamples) return 0;
      const usable = own.filter((example) => labels.includes(this.labelIds[example]));
      const least =
        labels.length < 2
          ? Infinity
          : settings.leastFeatureCount - (usable.length <= FEW_EXAMPLES ? 1 : 0);
      const { features, examples } = this.localExamples(usable, labels, least, scratch);
      const weights = fitSoftmax(examples, features.length + 1, labels.length, fitting);
      for (let local = 0; local <= features.length; local++)
        for (let k = 0; k < labels.length; k++) {
          const weight = weights[local * labels.length + k];
          if (local === 0 || Math.abs(weight) >= settings.leastWeight)
            onFactor(local ? features[local - 1] : BIAS, labels[k], rounded(Math.exp(weight)));
        }
      return own.length / members.length;
    };
  }

  /** For models that are not kept. Each is fitted when it is first asked for. */
  models(featureCount: number, settings: Settings): (word: string) => WordModel<number> {
    const fit = this.fitter(featureCount, settings);
    return remembered((word) => {
      const [model, id] = [new WordModel<number>(), this.words.list.indexOf(word)];
      if (id >= 0)
        fit(id, (feature, label, factor) =>
          feature === BIAS
            ? model.addLabel(this.labels.list[label], factor)
            : model.addFactor(feature, this.labels.list[label], factor),
        );
      return model;
    });
  }

  private commonLabels(examples: Uint32Array): number[] {
    const counts = new Map<number, number>();
    for (const example of examples)
      counts.set(this.labelIds[example], (counts.get(this.labelIds[example]) ?? 0) + 1);
    return [...counts]
      .filter(([, count]) => count > 1 || examples.length <= FEW_EXAMPLES)
      .sort((a, b) => b[1] - a[1])
      .map(([label]) => label);
  }

  /** Numbers a word's frequent features from 1, after the bias. `scratch` is all zeros before and after. */
  private localExamples(
    usable: Uint32Array,
    labels: readonly number[],
    least: number,
    scratch: Int32Array,
  ): { features: number[]; examples: Examples } {
    const { featureIds, featureStarts } = this;
    const seen: number[] = [];
    for (const example of usable)
      for (let i = featureStarts[example]; i < featureStarts[example + 1]; i++)
        if (scratch[featureIds[i]]++ === 0) seen.push(featureIds[i]);
    const features: number[] = [];
    let size = usable.length;
    for (const feature of seen) {
      const isKept = scratch[feature] >= least;
      if (isKept) size += scratch[feature];
      scratch[feature] = isKept ? features.push(feature) : 0;
    }
    const [starts, kept] = [new Int32Array(usable.length + 1), new Int32Array(size)];
    for (let e = 0, at = 0; e < usable.length; e++) {
      // The bias's cell stays 0.
      at++;
      for (let i = featureStarts[usable[e]]; i < featureStarts[usable[e] + 1]; i++)
        if (scratch[featureIds[i]]) kept[at++] = scratch[featureIds[i]];
      starts[e + 1] = at;
    }
    const own = new Int32Array(usable).map((example) => labels.indexOf(this.labelIds[example]));
    const examples = { starts, features: kept, labels: own };
    for (const feature of seen) scratch[feature] = 0;
    return { features, examples };
  }
}

export class MaxEntTrainer {
  private readonly examples = new MaxEntExamples();
  private readonly features = new Numbering();

  add({ word, features }: Occurrence, label: string): void {
    this.examples.add(
      word,
      features.map((feature) => this.features.idOf(feature)),
      label,
    );
  }

  finish(settings = USUAL_SETTINGS, onProgress?: Progress): Dictionary {
    const [{ words, labels }, names] = [this.examples, this.features.list];
    const builder = new DictionaryBuilder({ maxWordBytes: LIMITS.noteBytes });
    const targetIds = builder.targets.idsOf(labels.list);
    const fit = this.examples.fitter(names.length, settings);
    let done = 0;
    words.list.forEach((word, id) => {
      onProgress?.(done);
      let [last, row] = [NaN, 0];
      done += fit(id, (feature, label, factor) => {
        if (feature !== last) row = builder.words.idOf(pairKey(word, names[feature] ?? ''));
        last = feature;
        builder.add(row, targetIds[label], factor);
      });
    });
    return builder.finish((kept) => kept);
  }
}
