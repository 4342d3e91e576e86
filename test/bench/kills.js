import { tsImport } from 'tsx/esm/api';
import { report } from './measure.js';

export async function run() {
  const { killRepeatedly } = await tsImport('../browser/kills.ts', import.meta.url);
  // Any run that loses or half-makes something throws.
  const { done, undone } = await killRepeatedly(100, { seed: 1, latest: 500 });
  report(
    'Jobs killed at seeded moments',
    `all whole: ${done} had finished, ${undone} had not`,
    '100 of 100',
    done + undone === 100,
  );
}
