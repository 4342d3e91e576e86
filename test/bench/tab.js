/** What a person waits for in the app, and what its tab holds, beside an earlier release if one is named. */
import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { median, percentile, PTD, report, runOnce, unpacked } from './measure.js';
import { coldStart, importFiles, ms, openSession, peakMegabytes, typeWords } from './session.js';

const ENGLISH = 'We bought a new house near the sea. The train leaves at eight, so do not be late.';
/** A text in each language, and its word for “house”. */
const TEXTS = {
  pt: ['Comprámos uma casa nova perto do mar. O comboio parte às oito.', /casa/],
  es: ['Compramos una casa nueva cerca del mar. El tren sale a las ocho.', /casa/],
  fr: ['Nous avons acheté une maison près de la mer. Le train part à huit heures.', /maison/],
  de: ['Wir haben ein neues Haus am Meer gekauft. Der Zug fährt um acht Uhr ab.', /Haus/],
  it: ['Abbiamo comprato una casa nuova vicino al mare. Il treno parte alle otto.', /casa/],
  cs: ['Koupili jsme nový dům u moře. Vlak odjíždí v osm hodin.', /dům|dom/],
};

export async function run(data, { released }) {
  const large = unpacked(data, 'ptd/large.pt-en.dmp');
  runOnce([...PTD, 'convert', large, '-o', `${large}.json`]);
  const headwords = Object.keys(JSON.parse(readFileSync(`${large}.json`)));
  const sessions = [];
  for (const command of [PTD[1], ...(released ? [resolve(released)] : [])]) {
    const session = await openSession(command);
    await session.page.goto(session.url);
    await session.page.getByText('Ready offline').waitFor();
    await importFiles(session, large);
    await session.context.close();
    sessions.push(session);
  }

  /** Each build's results. They take turns, so that a slow spell hits them alike. */
  async function inTurns(rounds, measure) {
    const results = sessions.map(() => []);
    for (let round = 0; round < rounds; round++)
      for (const [i, session] of sessions.entries()) {
        await session.restart();
        results[i].push(await measure(session, round));
        await session.context.close();
      }
    return results;
  }
  const beside = ([ours, theirs], show) =>
    show(ours) + (theirs ? `; released ${show(theirs)}` : '');
  const coldStarts = async () =>
    (await inTurns(7, (session) => coldStart(session, 'acucar', /sugar/))).map(median);

  for (const [rate, limit] of [
    [1, 16],
    [4, 46],
  ]) {
    const rounds = await inTurns(2, (session, round) =>
      keystrokes(session, sample(headwords, rate + round), rate),
    );
    const times = rounds.map((each) => each.flat());
    report(
      `Keystroke to answer${rate > 1 ? ', CPU slowed 4 ×' : ''}`,
      beside(times, (each) => `p95 ${ms(percentile(each, 0.95))}, median ${ms(median(each))}`),
      `p95 of ${limit} ms`,
      percentile(times[0], 0.95) <= limit,
    );
  }
  report('Cold start to an answer, with one language', beside(await coldStarts(), ms));

  const counts = await inTurns(1, installAll);
  for (const session of sessions) session.stopServer();
  const withAll = await coldStarts();
  report(
    `The same offline, with all languages (${beside(counts, String)})`,
    beside(withAll, ms),
    '300 ms',
    withAll[0] <= 300,
  );
  const peaks = (await inTurns(3, peakOfSixPairs)).map(median);
  report(
    'The tab’s peak memory, after sentences in both directions of six pairs',
    beside(peaks, (peak) => `${peak.toFixed(0)} MB`),
    '400 MB',
    peaks[0] <= 400,
  );
}

/** Words from all over the dictionary, one in five with a slip of the finger. */
function sample(headwords, offset) {
  const plain = headwords
    .map((word) => word.normalize('NFD').replace(/\p{M}/gu, ''))
    .filter((word) => /^[a-z]{3,12}$/.test(word));
  return Array.from({ length: 25 }, (_, i) => plain[((offset * 25 + i) * 7919) % plain.length]).map(
    (word, i) => (i % 5 ? word : word[0] + word[2] + word[1] + word.slice(3)),
  );
}

async function keystrokes(session, words, rate) {
  const { context, page, url } = session;
  await page.goto(url);
  await page.waitForTimeout(1500);
  await (await context.newCDPSession(page)).send('Emulation.setCPUThrottlingRate', { rate });
  return typeWords(session, words);
}

async function translate({ page, url }, text, from, to, expected) {
  await page.goto(`${url}#/lookup?${new URLSearchParams({ q: text, from, to })}`);
  await page.locator(`[data-query="${text}"]`).waitFor({ state: 'attached' });
  const translation = page.locator('[aria-label=Translation][aria-busy=false]');
  await translation.locator(`[lang=${to}]`, { hasText: expected }).first().waitFor();
}

/** Gives how many languages the library has then. */
export async function installAll(session) {
  const { page, url } = session;
  await page.goto(`${url}#/library`);
  await page.getByRole('button', { name: /^(Show )?all \d+/i }).click();
  const offered = page.getByRole('button', { name: /^Add .*[kM]B$/ });
  const count = 1 + (await offered.count());
  for (let left = count - 1; left > 0; left--) {
    await offered.first().click();
    await offered.nth(left - 1).waitFor({ state: 'detached' });
  }
  await page.getByText('Ready offline').waitFor();
  // An earlier release fetches sentence models only when it is asked to.
  for (const [language, [text]] of Object.entries(TEXTS)) {
    await translate(session, text, language, 'en', /house|home/);
    const offer = page.getByRole('button', { name: /^Download sentences/ });
    if (!(await offer.count())) continue;
    await offer.click();
    await offer.waitFor({ state: 'detached' });
  }
  return count;
}

export async function peakOfSixPairs(session) {
  const peaks = [];
  for (const [language, [text, house]] of Object.entries(TEXTS))
    for (const direction of [
      [text, language, 'en', /house|home/],
      [ENGLISH, 'en', language, house],
    ]) {
      await translate(session, ...direction);
      // Chromium now and then resets the mark.
      peaks.push((await peakMegabytes(session)).megabytes);
    }
  return Math.max(...peaks);
}
