import { tsImport } from 'tsx/esm/api';
import { report } from './measure.js';

/** Any run that loses or half-makes something throws. */
export async function run(_, { kills = 1000 }) {
  const { killRepeatedly } = await tsImport('../browser/kills.ts', import.meta.url);
  const { killWrites } = await tsImport('../browser/killed-writes.ts', import.meta.url);
  for (const [what, kill] of [
    ['Imports, builds, deletes and restores', killRepeatedly],
    ['Installs, updates, own words, texts and migrations', killWrites],
  ]) {
    const { done, undone } = await kill(kills / 2, { seed: 1, latest: 500 });
    report(`${what}, killed`, `all whole: ${done} had finished, ${undone} had not`);
  }
}
