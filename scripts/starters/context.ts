import { mkdirSync, writeFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { writePtd } from '../../src/formats/ptd/item-file';
import { concat } from '../../src/io/bytes';
import { DictionaryBuilder } from '../../src/ptd/builder';
import type { About, Item } from '../../src/ptd/item';
import { trainModels } from '../../src/translate/train';

/** Pruned hard, for a download on a phone. Rare words are left to the starter, whose word lists know them better. */
const PRUNING = { leastExamples: 30, leastClueCount: 5, leastWeight: 0.35, mostLabels: 8 };

/** A `.ptd` file with models and no words. */
export async function writeContext(corpus: Item, about: About, language: string): Promise<void> {
  const models = await trainModels(corpus, { pruning: PRUNING, leastPairCount: 3 });
  const dictionaries = [new DictionaryBuilder().finish((kept) => kept)];
  mkdirSync('public/starters/context', { recursive: true });
  writeFileSync(
    `public/starters/context/en-${language}.ptd.gz`,
    gzipSync(concat([...writePtd({ about, dictionaries, models })]), { level: 9 }),
  );
}
