import { tsImport } from 'tsx/esm/api';
import { report } from './measure.js';

/** Each round has a new browser profile and its own seed. */
const ROUND = 50;
/** The latest kill: of a job in time, and of a write in percent of its own time. */
const [LATEST_MS, LATEST_PERCENT] = [500, 100];

/** Any run that loses or half-makes something throws. */
export async function run(_, { kills = 1000 }) {
  const { killRepeatedly } = await tsImport('../browser/kills.ts', import.meta.url);
  const { killWrites } = await tsImport('../browser/killed-writes.ts', import.meta.url);
  for (let seed = 1; seed <= Math.ceil(kills / 2 / ROUND); seed++)
    for (const [what, kill, latest] of [
      ['Imports, builds, deletes and restores', killRepeatedly, LATEST_MS],
      ['Installs, updates, own words, texts and migrations', killWrites, LATEST_PERCENT],
    ]) {
      const { done, undone } = await kill(ROUND, { seed, latest });
      report(`${what}, seed ${seed}`, `all whole: ${done} had finished, ${undone} had not`);
    }
}
