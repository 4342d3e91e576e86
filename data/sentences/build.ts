/** Builds sentence models into public/starters/context. Each records its analysers' ids. */
import { writeFileSync } from 'node:fs';
import { gzip } from 'pako';
import { writeShippedPtd } from '../../src/formats/ptd/write';
import { concat } from '../../src/io/bytes';
import type { Models } from '../../src/item/models';
import { canParse } from '../../src/language/pack/shipped';
import { DictionaryBuilder } from '../../src/ptd/builder';
import { withLanguages } from '../../src/ptd/dictionary';
import { languageName } from '../../src/text/language-tags';
import { recordPack, writePart } from '../packs/manifest';
import { filesFor } from '../sources';
import { languagesOf } from '../stages';
import { creditsFor } from '../starters/credits';
import type { Folders } from '../starters/folders';
import { recordSentences } from '../starters/manifest';
import { trainSentences, tuningsOf, withTunings } from './models';
import { tatoebaPairs } from './texts';
import { englishUsage } from './usage';

function writeModels(language: string, models: Models): void {
  // The file has models and no words.
  const empty = new DictionaryBuilder().finish((kept) => kept);
  const about = {
    name: `${languageName(language)} sentences`,
    origin: 'Comes with Pocket PTD',
    credits: creditsFor(filesFor('sentences', [language]), true),
  };
  const item = {
    about,
    dictionaries: [withLanguages(empty, { from: 'en', to: language })],
    models,
  };
  const file = gzip(concat([...writeShippedPtd(item)]), { level: 9 });
  writeFileSync(`public/starters/context/en-${language}.ptd.gz`, file);
  recordSentences(language, file.length);
  console.log(`en-${language}: ${file.length} bytes`);
}

export async function buildSentences(
  { data }: Folders,
  languages: readonly string[],
): Promise<void> {
  for (const language of languages) {
    const { all, kept, heldOut } = tatoebaPairs(data, language);
    const models = await trainSentences(data, language, kept);
    const tunings = await tuningsOf(models, language, heldOut);
    // A small corpus would miss its held-out sentences.
    const whole = canParse(language) ? models : await trainSentences(data, language, all);
    writeModels(language, withTunings(whole, tunings));
  }
}

export async function buildUsage(folders: Folders): Promise<void> {
  recordPack('en', {
    usage: writePart('en', 'usage', await englishUsage(folders, languagesOf('sentences'))),
  });
}
