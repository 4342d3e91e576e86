// npm run bench -- DATA [SUITE…] [OPTION…]; docs/benchmarks.md describes the options and each figure.
import { cpus } from 'node:os';
import { resolve } from 'node:path';
import { parseArgs } from 'node:util';

const SUITES = [
  'waits',
  'commands',
  'nat-ptd',
  'browser',
  'tab',
  'workbench',
  'align',
  'starters',
  'grammar',
  'forms',
  'sentences',
  'context',
  'texts',
  'trees',
  'scale',
  'kills',
];

const {
  positionals: [data, ...chosen],
  values: options,
} = parseArgs({
  allowPositionals: true,
  options: {
    'nat-ptd': { type: 'string' },
    'fast-align': { type: 'string' },
    apertium: { type: 'string' },
    language: { type: 'string' },
    kills: { type: 'string' },
    released: { type: 'string' },
  },
});
if (!data) {
  console.error(`Usage: npm run bench -- DATA [${SUITES.join('|')}]…`);
  process.exit(2);
}
console.log(`${cpus().length} × ${cpus()[0].model}, Node ${process.version}\n`);
console.log('| What | Measured | Target | |\n|---|---|---|---|');
for (const suite of chosen.length ? chosen : SUITES) {
  await (await import(`./${suite}.js`)).run(resolve(data), options);
}
