import { readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { precision, report } from './measure.js';

const TARGETS = { pt: 84, es: 84, de: 80, it: 78, fr: 78, cs: 70 };

export function run(data) {
  for (const [language, target] of Object.entries(TARGETS)) {
    const file = resolve(`public/starters/en-${language}.ptd.gz`);
    const score = precision(file, join(data, `tasks/everyday.en-${language}.tsv`));
    const megabytes = readFileSync(file).length / 1e6;
    report(
      `Starter on \`everyday.en-${language}\``,
      `${score.toFixed(1)}; ${megabytes.toFixed(2)} MB`,
      `${target}; 2 MB`,
      score >= target && megabytes <= 2,
    );
  }
}
