/** Builds starters into public/starters. */
import { createHash } from 'node:crypto';
import { writeFileSync } from 'node:fs';
import { gzip } from 'pako';
import { writeShippedPtd } from '../../src/formats/ptd/write';
import { concat } from '../../src/io/bytes';
import { hashOf } from '../../src/ptd/hash';
import { languageName } from '../../src/text/language-tags';
import { creditsOf } from './credits';
import { entriesFrom } from './entries';
import { gatherEvidence, readShared, type Shared } from './evidence';
import { cached, type Folders } from './folders';
import { recordStarter } from './manifest';
import { phrasebookOf } from './phrasebook';
import { starterFrom } from './starter';

const HASH_DIGITS = 8;

export async function buildStarters(folders: Folders, languages: readonly string[]): Promise<void> {
  let shared: Shared | undefined;
  for (const language of languages) {
    const about = {
      name: `${languageName(language)} starter`,
      origin: 'Comes with Pocket PTD',
      credits: creditsOf(language),
      isByLemma: true,
    };

    // The phrasebook is added afterwards, so that correcting a line needs no slow step.
    const entries = await cached(folders, `chosen-${language}`, async () =>
      entriesFrom(await gatherEvidence(folders, (shared ??= await readShared(folders)), language)),
    );
    const tables = await starterFrom(folders, entries, language);
    const memory = await phrasebookOf(folders, tables.dictionaries, language);
    const content = concat([...writeShippedPtd({ about, ...tables, memory })]);
    const phrasebook = createHash('sha256').update(content).digest('hex').slice(0, HASH_DIGITS);
    const item = { about: { ...about, phrasebook }, ...tables, memory };
    const file = gzip(concat([...writeShippedPtd(item)]), { level: 9 });
    writeFileSync(`public/starters/en-${language}.ptd.gz`, file);
    recordStarter(language, {
      bytes: file.length,
      hash: (await hashOf(item.dictionaries[0])).slice(0, HASH_DIGITS),
      phrasebook,
      headwords: item.dictionaries[1].words.length,
    });
    const sizes = item.dictionaries.map(({ words }) => words.length).join(' and ');
    console.log(`en-${language}: ${sizes} words, ${file.length} bytes`);
  }
}
