// npm run test:firefox, after a build. FIREFOX_PATH names the browser; Debian's firefox-esr is the default.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { after, before, test } from 'node:test';
import { setTimeout as pause } from 'node:timers/promises';
import puppeteer from 'puppeteer-core';

const folder = mkdtempSync(join(tmpdir(), 'ptd-firefox-'));
const errors = [];
let browser, page, url;

const shown = (text) =>
  page.waitForFunction((text) => document.body.innerText.includes(text), {}, text);
const press = async (name) => {
  const found = await page.waitForFunction(
    (name) =>
      [...document.querySelectorAll('button:enabled, a')].find(
        (each) =>
          each.checkVisibility() && (each.ariaLabel ?? each.textContent).trim().startsWith(name),
      ),
    {},
    name,
  );
  await found.evaluate((element) => element.click());
};
const visit = (route) => page.evaluate((hash) => (location.hash = hash), route);

async function pick(...paths) {
  await visit('#/library');
  await shown('Add dictionaries');
  await (await page.$('input[type=file]')).uploadFile(...paths.map((path) => resolve(path)));
}

async function download(button, extension) {
  await press(button);
  for (let tries = 0; tries < 200; tries++) {
    await pause(100);
    const names = readdirSync(folder);
    const name = names.find((each) => each.endsWith(extension));
    if (name && !names.some((each) => each.endsWith('.part'))) return join(folder, name);
  }
  assert.fail(`no ${extension} file came`);
}

before(async () => {
  const server = spawn(process.execPath, ['dist/cli/ptd.cjs', 'serve', '--port', '0']);
  try {
    url = /http\S+/.exec((await once(server.stdout, 'data'))[0])[0];
    browser = await puppeteer.launch({
      browser: 'firefox',
      executablePath: process.env.FIREFOX_PATH ?? '/usr/bin/firefox-esr',
      extraPrefsFirefox: { 'browser.download.folderList': 2, 'browser.download.dir': folder },
    });
    page = await browser.newPage();
    page.on('pageerror', (error) => errors.push(error.message));
    await page.goto(url);
    await shown('Ready offline');
  } finally {
    // Every journey runs with the server stopped.
    server.kill();
  }
  await page.reload();
});

after(async () => {
  await browser?.close();
  rmSync(folder, { recursive: true });
  assert.deepEqual(errors, []);
});

test('a traveller looks up a word, a sentence and an unknown word', async () => {
  await (await page.waitForSelector('[type=search]')).type('acucar');
  await shown('sugar');
  await visit('#/lookup?q=I like ice cream');
  await shown('sorvete');
  await visit('#/lookup?q=hexagonally');
  await shown('hexagonalmente');
});

test('a translator takes a memory to a glossary, and learns its context', async () => {
  const units = readFileSync('public/sample-memory.tsv', 'utf8').trim().split('\n').slice(1);
  const body = units.map((line) =>
    line.replace(
      /(.*)\t(.*)/,
      '<tu><tuv xml:lang="en"><seg>$1</seg></tuv><tuv xml:lang="pt"><seg>$2</seg></tuv></tu>',
    ),
  );
  writeFileSync(join(folder, 'client.tmx'), `<tmx><body>${body.join('')}</body></tmx>`);
  await pick(join(folder, 'client.tmx'));
  await press('Extract the dictionary');
  await press('Learn context');
  await shown('now chooses');
  await press('Review terms');
  await press('Accept brake lever');
  await press('Accepted');
  assert.match(
    readFileSync(await download('Export', '.txt'), 'utf8'),
    /brake lever\talavanca do freio/,
  );
});

test('a linguist imports NATools’ files and filters one', async () => {
  await pick(
    ...['dmp.xz', 'dmp.bz2', 'sqlite'].map(
      (extension) => `test/fixtures/nat-ptd/pt-en.${extension}`,
    ),
  );
  await press('Add 3');
  await press('pt-en');
  await press('Build from it');
  await press('Save as a new dictionary');
  await press('Look up in it');
  await (await page.waitForSelector('[type=search]')).type('casa');
  await shown('Why these?');
});

test('a backup is made, and one of format 1 is restored', async () => {
  await visit('#/library');
  await pick(await download('Back up everything', '.zip'));
  await shown('Ready to add');
  await press('Restore');
  await shown('Backup restored: 0 dictionaries');
  await pick('test/fixtures/format-1/backup.zip');
  await shown('Ready to add');
  await press('Restore');
  await shown('Backup restored: 4 dictionaries');
  await page.reload();
  await visit('#/lookup?q=gasket&from=en&to=pt');
  await shown('a seal');
});
