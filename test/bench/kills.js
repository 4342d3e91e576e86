import { tsImport } from 'tsx/esm/api';
import { report } from './measure.js';

/** Each round has a new browser profile and its own seed. */
const ROUND = 50;

/** Any run that loses or half-makes something throws. */
export async function run(_, { kills = 1000 }) {
  const { killRepeatedly } = await tsImport('../browser/kills.ts', import.meta.url);
  const { killWrites } = await tsImport('../browser/killed-writes.ts', import.meta.url);
  for (let seed = 1; seed <= Math.ceil(kills / 2 / ROUND); seed++)
    for (const [what, kill] of [
      ['Imports, builds, deletes and restores', killRepeatedly],
      ['Installs, updates, own words, texts and migrations', killWrites],
    ]) {
      const { done, undone } = await kill(ROUND, { seed, latest: 500 });
      report(`${what}, seed ${seed}`, `all whole: ${done} had finished, ${undone} had not`);
    }
}
