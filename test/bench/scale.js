import { execFileSync } from 'node:child_process';
import { appendFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { median, percentile, PTD, report, runOnce, scratch, unpacked } from './measure.js';
import { importFiles, openSession, peakMegabytes, typeWords } from './session.js';

/** Distinct pronounceable words, in no order. */
function wordOf(number, syllables) {
  let word = '';
  for (
    let rest = (number * 7919) % 1_000_003;
    rest || word.length < 4;
    rest = Math.floor(rest / 50)
  )
    word += syllables[Math.floor((rest % 50) / 5)] + 'aeiou'[rest % 5];
  return word;
}
const headword = (number) => wordOf(number, 'bcdfghklmn');

/** Ten translations for each headword, out of a third as many words. */
function generate(headwords) {
  const path = join(scratch, `scale-${headwords}.en-pt.tsv`);
  writeFileSync(path, 'word\ttranslation\tprobability\tcount\n');
  for (let first = 0; first < headwords; first += 10_000) {
    let text = '';
    for (let i = first; i < first + 10_000; i++)
      for (let k = 0; k < 10; k++)
        text += `${headword(i)}\t${wordOf((i * 31 + k * 1009) % Math.floor(headwords / 3), 'pqrstvwxyz')}\t${(10 - k) / 55}\t${1 + Math.floor(headwords / (i + 1))}\n`;
    appendFileSync(path, text);
  }
  return path;
}

async function dictionary(headwords) {
  const path = generate(headwords);
  const session = await openSession();
  await session.page.goto(session.url);
  await session.page.getByText('Ready offline').waitFor();
  await session.restart();
  const seconds = (await importFiles(session, path)) / 1000;
  const { megabytes, shared } = await peakMegabytes(session);

  await session.restart();
  const { page, url } = session;
  await page.goto(url);
  await page.waitForTimeout(2500);
  const times = await typeWords(
    session,
    Array.from({ length: 40 }, (_, i) => headword((i * 24_989) % headwords)),
  );

  await page.goto(`${url}#/library`);
  await page.getByRole('link', { name: /^scale/ }).click();
  await page.getByRole('button', { name: 'Delete this dictionary' }).click();
  const deletion = await page.evaluate(async () => {
    const start = performance.now();
    document.querySelector('dialog .danger').click();
    return (await window.until(() => document.body.textContent.includes('Deleted'))) - start;
  });
  await session.close();
  return { seconds, megabytes, shared, times, deletion };
}

function corpus(data, copies) {
  const files = ['en', 'pt'].map((language) => {
    const [path, text] = [
      join(scratch, `copies.${language}`),
      unpacked(data, `corpora/debian.en-pt.${language}`),
    ];
    writeFileSync(path, '');
    // A number keeps each copy from being skipped as a duplicate.
    for (let copy = 0; copy < copies; copy++)
      appendFileSync(path, execFileSync('sed', [`s/$/ ${copy}/`, text], { maxBuffer: 1 << 28 }));
    return path;
  });
  return runOnce([...PTD, 'align', ...files, '--from', 'en', '--to', 'pt', '-o', 'copies.ptd']);
}

export async function run(data) {
  const [small, large] = [await dictionary(100_000), await dictionary(1_000_000)];
  const spread = (times) =>
    `p95 ${percentile(times, 0.95).toFixed(1)} ms, median ${median(times).toFixed(1)} ms`;
  report(
    'Import of 10 million rows',
    `${large.seconds.toFixed(1)} s; a tenth of them ${small.seconds.toFixed(1)} s`,
    '12 × the tenth',
    large.seconds <= 12 * small.seconds,
  );
  report(
    'The tab’s peak memory',
    `${large.megabytes.toFixed(0)} MB, of which ${large.shared.toFixed(0)} are the browser’s files; a tenth ${small.megabytes.toFixed(0)} MB`,
    '500 MB',
    large.megabytes < 500,
  );
  report('Keystroke to laid-out answer', `${spread(large.times)}; a tenth ${spread(small.times)}`);
  report(
    'Delete, until it says so',
    `${large.deletion.toFixed(0)} ms`,
    '100 ms',
    large.deletion < 100,
  );
  const [once, tenfold] = [corpus(data, 1), corpus(data, 10)];
  report(
    '`ptd align` on ten times `debian.en-pt`',
    `${tenfold.cpu.toFixed(0)} s, ${tenfold.megabytes.toFixed(0)} MB; once ${once.cpu.toFixed(1)} s, ${once.megabytes.toFixed(0)} MB`,
    '12 × once',
    tenfold.cpu <= 12 * once.cpu && tenfold.megabytes <= 12 * once.megabytes,
  );
}
