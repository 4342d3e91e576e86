import { setTimeout as pause } from 'node:timers/promises';
import fc from 'fast-check';

/**
 * The kinds take turns, and each is killed now with its tab and now with the whole browser. A kill
 * comes at a seeded share of its kind's time, which grows while no write gets to its end, so that the
 * kills cover all of a write on a slow machine too. `latest` scales those times.
 */
export function planKills(runs, { seed, latest = 1 }, timesInMs) {
  const kinds = Object.keys(timesInMs);
  const times = { ...timesInMs };
  const counts = { done: 0, undone: 0 };
  const percents = fc.sample(fc.noBias(fc.integer({ min: 0, max: 100 })), { numRuns: runs, seed });
  const kills = percents.map((percent, run) => {
    const kind = kinds[run % kinds.length];
    return {
      run,
      kind,
      label: `run ${run}, ${kind} at ${percent}%`,
      isWholeBrowser: (Math.floor(run / kinds.length) + (run % kinds.length)) % 2 === 1,
      moment: () => pause((latest * times[kind] * percent) / 100),
      record(isDone) {
        counts[isDone ? 'done' : 'undone']++;
        times[kind] = Math.max(timesInMs[kind], times[kind] * (isDone ? 0.7 : 1.25));
      },
    };
  });
  return { kills, counts };
}
