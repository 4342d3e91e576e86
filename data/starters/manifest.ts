import { readFileSync, writeFileSync } from 'node:fs';
import { packId } from '../../src/language/pack/shipped';

const PATH = 'src/engine/starters/starters.json';

/** Tells the app and the command what has been built for a language. */
function record(language: string, facts: object): void {
  const all = JSON.parse(readFileSync(PATH, 'utf8')) as Record<string, object>;
  all[language] = { ...all[language], ...facts };
  writeFileSync(PATH, `${JSON.stringify(all, null, 2)}\n`);
}

/** With the packs that read its words, which a test compares with today's. */
export const recordStarter = (language: string, facts: object): void =>
  record(language, { ...facts, packs: ['en', language].map(packId).join(' ') });

export const recordSentences = (language: string, contextBytes: number): void =>
  record(language, { contextBytes });
