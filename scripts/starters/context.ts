import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { openAll } from '../../src/cli/files';
import { packsIn } from '../../src/cli/packs';
import { corpusIn, extract } from '../../src/engine/extract';
import { STARTERS } from '../../src/engine/starters';
import { writePtd } from '../../src/formats/ptd/item-file';
import { concat } from '../../src/io/bytes';
import { readPacksWith } from '../../src/language/load';
import { DictionaryBuilder } from '../../src/ptd/builder';
import { withLanguages } from '../../src/ptd/dictionary';
import { languageName } from '../../src/text/language-tags';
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

const CREDITS = [
  'Weights and statistics, with no sentences. Thanks to the translators and volunteers of their sources.',
  'Debian 12’s Battle for Wesnoth, FreedroidRPG and GCompris: GPL-2.0-or-later and GPL-3.0-or-later.',
  'Cataclysm: Dark Days Ahead and GNOME user documentation: CC BY-SA 3.0.',
  'Unicode CLDR: Unicode licence.',
  'Tatoeba (tatoeba.org): CC BY 2.0 FR.',
].join('\n');

const [data] = process.argv.slice(2);
if (!data) throw new Error('Usage: npm run starters:context -- DATA');
readPacksWith(packsIn('public'));
for (const { language, contextFile } of STARTERS) {
  if (!contextFile) continue;
  const paths = ['corpora/debian', 'everyday/train'].flatMap((name) =>
    ['en', language].map((side) => join(data, `${name}.en-${language}.${side}.xz`)),
  );
  const { corpus } = await corpusIn(await openAll(paths), {});
  const languages = { from: 'en', to: language };
  const extracted = await extract(corpus, { name: '', languages });
  const models = await trainModels(extracted, { settings: SETTINGS, leastPairCount: 3 });
  // The file has models and no words.
  const dictionaries = [
    withLanguages(
      new DictionaryBuilder().finish((kept) => kept),
      languages,
    ),
  ];
  const about = {
    name: `${languageName(language)} context`,
    origin: 'Comes with Pocket PTD',
    credits: CREDITS,
  };
  writeFileSync(
    `public/${contextFile}`,
    gzipSync(concat([...writePtd({ about, dictionaries, models })]), { level: 9 }),
  );
}
