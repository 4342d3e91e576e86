/** One word's maximum-entropy model, ready to score with. See `maxent.ts`. */
import { targetAt, type Rows } from '../../../ptd/dictionary';
import { pairKey } from '../../../ptd/notes';
import { lowerBound } from '../../../ptd/word-order';

export class WordModel<Feature = string> {
  readonly labels: string[] = [];
  private readonly biases: number[] = [];
  /** Where a feature's cells start: how many labels it moves, then each one's place and factor. */
  private readonly starts = new Map<Feature, number>();
  private readonly cells: number[] = [];

  addLabel(label: string, bias: number): void {
    this.labels.push(label);
    this.biases.push(bias);
  }

  /** After the labels. A feature's factors come together. */
  addFactor(feature: Feature, label: string, factor: number): void {
    const place = this.labels.indexOf(label);
    if (place < 0 || factor === 1) return;
    let start = this.starts.get(feature);
    if (start === undefined) this.starts.set(feature, (start = this.cells.push(0) - 1));
    this.cells[start]++;
    this.cells.push(place, factor);
  }

  /** For each label. */
  chances(
    features: readonly Feature[],
    onFactor?: (place: number, feature: Feature, factor: number) => void,
  ): number[] {
    const { cells } = this;
    const scores = this.biases.slice();
    for (const feature of features) {
      const start = this.starts.get(feature);
      if (start === undefined) continue;
      for (let at = start + 1; at < start + 2 * cells[start]; at += 2) {
        scores[cells[at]] *= cells[at + 1];
        onFactor?.(cells[at], feature, cells[at + 1]);
      }
    }
    const total = scores.reduce((sum, score) => sum + score, 0);
    return scores.map((score) => score / total);
  }
}

/** The key of a word's biases, which all its other keys start with. */
export const biasKey = (word: string): string => pairKey(word, '');

/** From the pages of a table of models. For a word that has none, it is without labels. */
export function modelIn(pages: readonly Rows[], word: string): WordModel {
  const [model, start] = [new WordModel(), biasKey(word)];
  for (const page of pages) {
    const { words, offsets, probabilities } = page;
    for (let row = lowerBound(words, start); words[row]?.startsWith(start); row++) {
      const feature = words[row].slice(start.length);
      for (let pair = offsets[row]; pair < offsets[row + 1]; pair++)
        if (feature) model.addFactor(feature, targetAt(page, pair), probabilities[pair]);
        else model.addLabel(targetAt(page, pair), probabilities[pair]);
    }
  }
  return model;
}
