import { readFileSync, writeFileSync } from 'node:fs';
import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { bleu, nist } from './gloss-scores.js';
import { median, PTD, report, runSideBySide, scratch, unpacked } from './measure.js';
import { importFiles, openSession } from './session.js';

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
const PARTS = ['static', 'context', 'derived', 'viterbi'];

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
    3,
  );
  const ratio = (trained.wall - plain.wall) / plain.wall;
  report(
    `Training both directions on \`${corpus}\``,
    `${(trained.wall - plain.wall).toFixed(1)} s, ${trained.megabytes.toFixed(0)} MB; aligning ${plain.wall.toFixed(1)} s; ${ratio.toFixed(2)} ×`,
    '2 ×',
    ratio <= 2,
  );
  let first;
  PARTS.forEach((part, i) => {
    const glosses = linesOf(
      ptd(['gloss', `${corpus}.ptd`, '--use', PARTS.slice(0, i + 1).join()], sources.join('\n')),
    );
    const score = bleu(references, glosses);
    first ??= score;
    const least =
      part === 'viterbi'
        ? target
        : part === 'context' && corpus === 'news'
          ? first + 1.5
          : undefined;
    report(
      `\`${test}\`, ${i ? '+ ' : ''}${part}`,
      `BLEU ${score.toFixed(1)}, NIST ${nist(references, glosses).toFixed(2)}`,
      least?.toFixed(1),
      score >= least,
    );
  });
  return sources;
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

/** From the call to the worker until the gloss is laid out; the pause that waits for the typing to end is left out. */
async function inBrowser(sentences) {
  const session = await openSession();
  const { page, url } = session;
  await page.addInitScript(() => {
    const post = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function (message, ...rest) {
      if (message.path?.[0] === 'interpret') window.askedAt ??= performance.now();
      return post.call(this, message, ...rest);
    };
  });
  await page.goto(url);
  await page.getByText('Ready offline').waitFor();
  await importFiles(session, [join(scratch, 'news.ptd')]);
  await page.goto(`${url}#/lookup?from=en&to=cs`);
  const rounds = [[], []];
  for (const sentence of sentences) {
    for (const times of rounds) {
      await page.getByRole('searchbox').fill('');
      await page.getByRole('region', { name: 'Gloss' }).waitFor({ state: 'detached' });
      await page.evaluate(() => {
        window.askedAt = undefined;
        window.glossed = window
          .until(() => document.querySelector('[aria-label=Gloss][aria-busy=false]'))
          .then(() => (document.body.getBoundingClientRect(), performance.now() - window.askedAt));
      });
      await page.getByRole('searchbox').fill(sentence);
      times.push(await page.evaluate(() => window.glossed));
    }
  }
  await session.close();
  const [fresh, again] = rounds.map((times) => median(times.slice(3)));
  report(
    'Glossing 25 words in the browser',
    `${fresh.toFixed(0)} ms for a new sentence; ${again.toFixed(0)} ms for one seen before; ${rounds[0][0].toFixed(0)} ms for the first`,
    '50 ms warm',
    fresh < 50,
  );
}

export async function run(data) {
  const sentences = experiment(data, 'news', 'newstest2010', 10);
  experiment(data, 'multi30k', 'multi30k-test', 25);
  derived(data, 'cs', 50);
  derived(data, 'pt', 58);
  await inBrowser(sentences.filter((line) => line.split(' ').length === 25).slice(0, 24));
}
