import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { median, PTD, report, runOnce, unpacked } from './measure.js';
import { coldStart, importFiles, ms, openSession } from './session.js';

export async function run(data) {
  const large = unpacked(data, 'ptd/large.pt-en.dmp');
  runOnce([...PTD, 'convert', large, '-o', `${large}.json`]);
  const entries = JSON.parse(readFileSync(`${large}.json`));
  const session = await openSession();
  await firstLookUp(session);
  await session.page.evaluate(() => navigator.serviceWorker.ready);
  session.stopServer();

  await session.page.evaluate(() => (window.longTasks = []));
  const imports = [await importFiles(session, large)];
  const longTasks = await session.page.evaluate(() => window.longTasks);
  const withOne = await medianColdStart(session);

  await session.page.evaluate(() => (window.longTasks = []));
  while (imports.length < 19) imports.push(await importFiles(session, large));
  const packed = await importFiles(session, join(data, 'ptd/large.pt-en.dmp.xz'));
  await otherJobs(session);
  longTasks.push(...(await session.page.evaluate(() => window.longTasks)));
  const withTwenty = await medianColdStart(session);
  report('Offline cold start to first answer', ms(withOne), 'under 300 ms', withOne < 300);
  report(
    'The same with 20 such dictionaries, all switched on',
    ms(withTwenty),
    'no slower (within 10%)',
    withTwenty < withOne * 1.1,
  );
  report(
    'Main-thread tasks over 50 ms in 20 imports, a build and an export',
    longTasks.map(ms).join(', ') || 'none',
    'none',
    !longTasks.length,
  );

  const perWord = await recordPerWord(session, JSON.stringify(entries));
  const ratio = perWord / median(imports);
  report(
    'Import, file to searchable',
    `${ms(median(imports))}; a record per word ${ms(perWord)}; ${ratio.toFixed(1)} × faster`,
    '8 ×',
    ratio >= 8,
  );
  report('The same from `.xz`', ms(packed));
  await session.close();
}

/** Every script that a first visit fetches before it answers, the starter's installation included. */
async function firstLookUp({ context, page, url }) {
  const scripts = new Set();
  context.on(
    'request',
    (request) =>
      request.url().endsWith('.js') &&
      !request.serviceWorker() &&
      scripts.add(request.url().slice(url.length)),
  );
  await page.goto(`${url}#/lookup?q=house`);
  await page.evaluate(() => window.firstAnswer);
  const kilobytes =
    [...scripts].reduce((sum, path) => sum + gzipSync(readFileSync(`dist/app/${path}`)).length, 0) /
    1000;
  report(
    'Script for the first look-up of a first visit, gzipped',
    `${kilobytes.toFixed(0)} kB in ${scripts.size} files`,
    'under 100 kB',
    kilobytes < 100,
  );
}

async function medianColdStart(session) {
  const times = [];
  while (times.length < 7) times.push(await coldStart(session, 'acucar', /sugar.*97\.3%/s));
  return median(times);
}

async function otherJobs({ page }) {
  await page
    .getByRole('link', { name: /^large/ })
    .first()
    .click();
  await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('button', { name: 'Export', exact: true }).click(),
  ]);
  await page.getByRole('link', { name: 'Build from it' }).click();
  await page.getByRole('button', { name: 'Save as a new dictionary' }).click();
  await page.getByRole('link', { name: 'Look up in it' }).waitFor();
}

/** The usual design, given the entries already parsed: only its writing is timed. */
async function recordPerWord({ page }, json) {
  const times = [];
  for (let round = 0; round < 3; round++) {
    times.push(
      await page.evaluate(
        ([json, name]) =>
          new Promise((resolve) => {
            const entries = Object.entries(JSON.parse(json));
            const request = indexedDB.open(name);
            request.onupgradeneeded = () => request.result.createObjectStore('words');
            request.onsuccess = () => {
              const start = performance.now();
              const transaction = request.result.transaction('words', 'readwrite');
              const store = transaction.objectStore('words');
              for (const [word, entry] of entries) store.put(entry, word);
              transaction.oncomplete = () => resolve(performance.now() - start);
            };
          }),
        [json, `peer-${round}`],
      ),
    );
  }
  return median(times);
}
