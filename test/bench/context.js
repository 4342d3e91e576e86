import { readFileSync, writeFileSync } from 'node:fs';
import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { bleu, nist } from './gloss-scores.js';
import { PTD, report, runSideBySide, scratch, unpacked } from './measure.js';

const linesOf = (text) => text.replace(/\n$/, '').split('\n');
const read = (path) => linesOf(readFileSync(path, 'utf8'));
const ptd = (args, input) =>
  execFileSync(PTD[0], [PTD[1], ...args], {
    cwd: scratch,
    input,
    encoding: 'utf8',
    maxBuffer: 1 << 28,
    stdio: 'pipe',
  });
const WORDS = 'static,context,derived,viterbi';
/** The slides' ablation on the deep route, then word for word, phrases, and both routes. */
const SYSTEMS = [
  'deep,static',
  'deep,static,context',
  'deep,static,context,derived',
  `deep,${WORDS}`,
  WORDS,
  `phrases,${WORDS}`,
  `deep,phrases,${WORDS}`,
];

/** The corpus without any pair that has a test sentence on either side. */
function withoutTests(data, corpus, tests) {
  const sides = ['en', 'cs'].map((language) =>
    read(unpacked(data, `corpora/${corpus}.en-cs.${language}`)),
  );
  const key = (line) => line.toLowerCase().replace(/[^\p{L}\p{N}]/gu, '');
  const banned = new Set(tests.flat().map(key));
  const kept = [...sides[0].keys()].filter((i) =>
    sides.every((lines) => !banned.has(key(lines[i]))),
  );
  return ['en', 'cs'].map((language, side) => {
    const path = join(scratch, `train.${language}`);
    writeFileSync(path, kept.map((i) => `${sides[side][i]}\n`).join(''));
    return path;
  });
}

function experiment(data, corpus, test, target) {
  const [sources, references] = ['en', 'cs'].map((language) =>
    read(join(data, `tasks/${test}.${language}`)),
  );
  const align = [
    ...PTD,
    'align',
    ...withoutTests(data, corpus, [sources, references]),
    '--from',
    'en',
    '--to',
    'cs',
  ];
  const [plain, trained] = runSideBySide(
    [
      [...align, '-o', 'plain.ptd'],
      [...align, '--context', '-o', `${corpus}.ptd`],
    ],
    1,
  );
  const ratio = (trained.wall - plain.wall) / plain.wall;
  report(
    `Training both directions on \`${corpus}\``,
    `${(trained.wall - plain.wall).toFixed(1)} s, ${trained.megabytes.toFixed(0)} MB; aligning ${plain.wall.toFixed(1)} s; ${ratio.toFixed(2)} ×`,
    '2 ×',
    ratio <= 2,
  );
  for (const use of [...SYSTEMS, undefined]) {
    const output = linesOf(
      ptd(
        ['translate', `${corpus}.ptd`, ...(use ? ['--use', use, '--alone'] : [])],
        sources.join('\n'),
      ),
    );
    const score = bleu(references, output);
    report(
      `\`${test}\`, ${use ?? 'with the shipped model behind it'}`,
      `BLEU ${score.toFixed(1)}, NIST ${nist(references, output).toFixed(2)}`,
      !use || use === SYSTEMS.at(-1) ? target : undefined,
      score >= target,
    );
  }
}

function derived(data, to, target) {
  const gold = read(join(data, `tasks/derived.en-${to}.tsv`)).map((line) => line.split('\t'));
  const base = join(data, `tasks/derived.en-${to}.base.tsv`);
  const answers = JSON.parse(
    ptd(
      ['query', base, '--from', 'en', '--to', to, '--json'],
      gold.map(([word]) => word).join('\n'),
    ),
  );
  const right = gold.filter(([word, ...accepted]) =>
    accepted.includes(Object.keys(answers[word]?.trans ?? {})[0]?.toLowerCase()),
  );
  const score = (100 * right.length) / gold.length;
  report(`Guesses on \`derived.en-${to}\``, score.toFixed(1), target, score >= target);
}

export function run(data) {
  experiment(data, 'news', 'newstest2010', 12.6);
  derived(data, 'cs', 50);
  derived(data, 'pt', 58);
}
