import QuickLRU from 'quick-lru';
import { pagesStarting, type PagedTable } from '../../../ptd/paged-table';
import { candidate, type Translator, type WeighedFeature } from '../translator';
import { biasKey, modelIn, type WordModel } from './word-model';

const SHOWN_FEATURES = 3;
/** The commonest words have thousands of features, and come in every sentence. */
const MODELS_KEPT = 300;

/** Reads the models of `MaxEntTrainer`, whose words are in lower case. */
export function contextTranslator(table: PagedTable): Translator {
  const models = new QuickLRU<string, WordModel>({ maxSize: MODELS_KEPT });
  async function read(word: string): Promise<WordModel> {
    const numbers = pagesStarting(await table.index(), biasKey(word));
    const model = modelIn(await Promise.all(numbers.map((number) => table.page(number))), word);
    models.set(word, model);
    return model;
  }
  return async ({ word, features }) => {
    const model = models.get(word.toLowerCase()) ?? (await read(word.toLowerCase()));
    const weightiest = model.labels.map((): WeighedFeature[] => []);
    const chances = model.chances(features, (place, feature, factor) =>
      keepIfWeighty(weightiest[place], feature, Math.log(factor)),
    );
    return model.labels
      .map((label, i) =>
        candidate(label, { kind: 'context', p: chances[i], features: weightiest[i] }),
      )
      .sort((a, b) => b.p - a.p);
  };
}

function keepIfWeighty(kept: WeighedFeature[], feature: string, weight: number): void {
  let place = kept.length;
  while (place > 0 && Math.abs(kept[place - 1].weight) < Math.abs(weight)) place--;
  if (place === SHOWN_FEATURES) return;
  kept.splice(place, 0, { feature, weight });
  if (kept.length > SHOWN_FEATURES) kept.pop();
}
