import { mkdirSync, writeFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { writePtd } from '../../src/formats/ptd/item-file';
import { concat } from '../../src/io/bytes';
import { DictionaryBuilder } from '../../src/ptd/builder';
import { withLanguages } from '../../src/ptd/dictionary';
import type { About, Item } from '../../src/item/item';
import { USUAL_SETTINGS } from '../../src/translate/context/maxent';
import { trainModels } from '../../src/translate/train';

/** Pruned hard, for a download on a phone. Rare words are left to the starter, whose word lists know them better. */
const SETTINGS = {
  ...USUAL_SETTINGS,
  leastExamples: 30,
  leastFeatureCount: 5,
  leastWeight: 0.35,
  mostLabels: 8,
};

/** A `.ptd` file with models and no words. */
export async function writeContext(corpus: Item, about: About, language: string): Promise<void> {
  const models = await trainModels(corpus, { settings: SETTINGS, leastPairCount: 3 });
  const dictionaries = [
    withLanguages(
      new DictionaryBuilder().finish((kept) => kept),
      corpus.dictionaries[0],
    ),
  ];
  mkdirSync('public/starters/context', { recursive: true });
  writeFileSync(
    `public/starters/context/en-${language}.ptd.gz`,
    gzipSync(concat([...writePtd({ about, dictionaries, models })]), { level: 9 }),
  );
}
