import { tsImport } from 'tsx/esm/api';
import { report } from './measure.js';

/** Each round has a new browser profile and its own seed. */
const ROUND = 50;
/** A run often only waits, so this many keep two cores busy. */
const BROWSERS = 3;

/** Any run that loses or half-makes something throws. */
export async function run(_, { kills = 1000 }) {
  const load = (name) => tsImport(`../browser/${name}.ts`, import.meta.url);
  const jobs = ['Imports, builds, deletes and restores', (await load('kills')).killRepeatedly];
  const writes = [
    'Installs, updates, own words, texts and migrations',
    (await load('killed-writes')).killWrites,
  ];
  const sites = ['A site’s installs and updates', (await load('killed-sites')).killSites];
  const turns = [writes, jobs, sites];
  let rounds = 0;
  async function takeRounds() {
    while (rounds * ROUND < kills) {
      const runs = Math.min(ROUND, kills - rounds * ROUND);
      const [what, kill] = turns[rounds % turns.length];
      const seed = ++rounds;
      const { done, undone } = await kill(runs, { seed });
      report(`${what}, seed ${seed}`, `all whole: ${done} had finished, ${undone} had not`);
    }
  }
  await Promise.all(Array.from({ length: BROWSERS }, takeRounds));
}
