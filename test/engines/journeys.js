// The main journeys, written once for every engine but Chromium, which has test/browser.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, before, describe, test } from 'node:test';
import { strFromU8, unzipSync } from 'fflate';
import sirv from 'sirv';
import { epub } from '../support/epub.js';
import { madeUpCorpus, other, own } from '../support/made-up.js';
import { App } from './app.js';

/** `launch` is given a folder for downloads, and returns a driver as `App` describes it. */
export function describeJourneys(engine, executable, launch) {
  describe(engine, { skip: !executable && `${engine} is not installed` }, () => {
    let folder, driver, app;

    /** Serves a folder while `install` runs, so that every journey is made with the server stopped. */
    async function visitOnce(root, install) {
      const server = createServer(sirv(root)).listen(0, '127.0.0.1');
      await once(server, 'listening');
      try {
        await driver.open(`http://127.0.0.1:${server.address().port}/`);
        await install();
      } finally {
        server.close().closeAllConnections();
      }
      await app.reload();
    }

    before(async () => {
      folder = mkdtempSync(join(tmpdir(), 'ptd-engine-'));
      driver = await launch(folder);
      app = new App(driver);
      await visitOnce('dist/app', async () => {
        await app.shown('Ready offline');
        await app.choose('Danish');
        await app.press('Download Danish');
        await app.shown('Emergencies', 'Ready offline');
        await app.choose('Portuguese');
        await app.shown('Emergencies');
      });
    });

    after(async () => {
      await driver?.close();
      rmSync(folder, { recursive: true, maxRetries: 5 });
    });

    test('a traveller looks up a word, a sentence and an unknown word', async () => {
      await app.search('acucar');
      await app.shown('sugar');
      await app.visit('#/lookup?q=fomos');
      await app.shown('1st person plural');
      await app.visit('#/lookup?q=Eu não como carne.');
      await app.shown('eat meat.');
      await app.visit('#/lookup?q=linguistically');
      await app.shown('linguisticamente');
    });

    test('a second language has entries by meaning, and sentences', async () => {
      await app.visit('#/lookup?q=spring&from=en&to=da');
      await app.shown('(season)', 'forår', 'fjeder');
      await app.visit('#/lookup?q=Min hund er meget gammel.&from=da&to=en');
      await app.shown('hund', 'dog', 'Word by word');
      await app.press('Rough sentence');
      await app.shown('My dog is very old.', 'A rough translation');
    });

    test('a sentence of the phrasebook is held up and starred', async () => {
      await app.visit('#/lookup?from=en&to=da');
      await app.press('Emergencies');
      await app.press('Help!');
      await app.press('Star Help!');
      await app.press('Close');
      await app.shown('STARRED', 'Hjælp!');
    });

    test('a learner reads a text, and keeps a word of her own', async () => {
      await app.visit('#/text');
      await app.type('textarea', 'The mice are small.');
      await app.press('Read it');
      await app.shown('são pequenos');
      await app.visit('#/lookup?q=zorble&from=en&to=pt');
      await app.press('Add your own translation');
      await app.type('main form:not([role=search]) input[lang=pt]', 'zorbulo');
      await app.press('Add');
      await app.shown('My words');
      await app.reload();
      await app.shown('zorbulo');
      await app.visit('#/text');
      await app.press('mice');
      await app.shown('mouse');
    });

    test('a book is read from its second chapter', async () => {
      const nav = '<a href="../1.xhtml">Um</a></li><li><a href="../2.xhtml">Dois</a>';
      const book = epub(
        { '1.xhtml': '<p>O gato dorme.</p>'.repeat(40), '2.xhtml': '<p>A casa é grande.</p>' },
        {
          metadata: '<dc:title>O gato</dc:title><dc:language>pt</dc:language>',
          nav: `<nav epub:type="toc"><ol><li>${nav}</li></ol></nav>`,
        },
      );
      writeFileSync(join(folder, 'gato.epub'), book);
      await app.visit('#/text');
      await app.press('Clear');
      await app.shown('Choose a file');
      await app.upload(join(folder, 'gato.epub'));
      await app.choose('Dois');
      await app.shown('A casa é grande.', 'The house is');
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
      await app.pick(join(folder, 'client.tmx'));
      await app.press('Extract the dictionary');
      await app.press('Learn context');
      await app.shown('can now translate');
      await app.press('Review terms');
      await app.press('Accept brake lever');
      await app.press('Accepted');
      assert.match(
        readFileSync(await app.download('Export', /\.txt$/), 'utf8'),
        /brake lever\talavanca do freio/,
      );
    });

    test('a large memory is aligned in threads', async () => {
      const files = Object.entries(madeUpCorpus(10_000));
      for (const [name, text] of files) writeFileSync(join(folder, name), text);
      await app.pick(...files.map(([name]) => join(folder, name)));
      await app.press('Extract the dictionary');
      await app.press('Look up in it');
      await app.search(own(7));
      await app.shown(other(7));
    });

    test('a job that is cancelled while it saves leaves the library usable', async () => {
      const known = await app.dictionaries();
      const rows = Array.from({ length: 400_000 }, (_, i) => `w${i}\tt${i}\n`);
      writeFileSync(join(folder, 'long.tsv'), `en\tpt\n${rows.join('')}`);
      await app.pick(join(folder, 'long.tsv'));
      await app.press('Add to library');
      await app.shown('Saving long');
      await app.press('Cancel');
      await app.shown('was cancelled');
      await app.press('Discard');
      await app.reload();
      assert.deepEqual(await app.dictionaries(), known);
    });

    test('an import adds exactly one dictionary', async () => {
      const known = await app.dictionaries();
      writeFileSync(join(folder, 'birds.tsv'), 'en\tpt\nwren\tcarriça\nswift\tandorinhão\n');
      await app.pick(join(folder, 'birds.tsv'));
      await app.shown('Ready to add');
      await app.press('Add');
      await app.shown('Added');
      // What is stored, not what the page last heard of.
      await app.reload();
      assert.deepEqual((await app.dictionaries()).sort(), [...known, 'birds'].sort());
    });

    test('a teacher exports it to Yomitan, with its inflected forms', async () => {
      await app.press('birds');
      await app.choose('Yomitan');
      const files = unzipSync(readFileSync(await app.download('Export', /yomitan\.zip$/)));
      assert.match(strFromU8(files['term_bank_1.json']), /carriça/);
      assert.match(
        Object.values(files)
          .map((bytes) => strFromU8(bytes))
          .join(),
        /"wrens"/,
      );
    });

    test('a linguist imports NATools’ files and filters one', async () => {
      await app.pick(
        ...['dmp.xz', 'dmp.bz2', 'sqlite'].map(
          (extension) => `test/fixtures/nat-ptd/pt-en.${extension}`,
        ),
      );
      await app.press('Add 3');
      await app.press('pt-en');
      await app.press('Build from it');
      await app.press('Save as a new dictionary');
      await app.press('Look up in it');
      await app.search('casa');
      await app.shown('Why these?');
    });

    test('a backup is made, and one of format 1 is restored', async () => {
      await app.visit('#/library');
      await app.pick(await app.download('Back up everything', /backup.*\.zip$/));
      await app.shown('Ready to add');
      await app.press('Restore');
      await app.shown('Backup restored: 0 dictionaries');
      await app.pick('test/fixtures/format-1/backup.zip');
      await app.shown('Ready to add');
      await app.press('Restore');
      await app.shown('Backup restored: 4 dictionaries');
      await app.reload();
      await app.visit('#/lookup?q=gasket&from=en&to=pt');
      await app.shown('a seal');
    });

    test('the licences that the Library links to are there offline', async () => {
      await app.visit('#/library');
      await app.shown('Open-source licences');
      const notices = await driver.run(async () =>
        (await fetch(document.querySelector('a[href$=".txt"]').href)).text(),
      );
      assert.match(notices, /^papaparse \d/m);
    });

    test('a published site installs its dictionary, and works offline', async () => {
      const [words, site] = [join(folder, 'birds.tsv'), join(folder, 'site')];
      const args = ['site', words, '--title', 'Aula 7', '-o', site];
      execFileSync(process.execPath, ['dist/cli/ptd.cjs', ...args], { stdio: 'pipe' });
      await visitOnce(site, () => app.shown('Aula 7', 'Ready offline'));
      await app.search('wrens');
      await app.shown('carriça');
    });

    test('the page threw nothing on the way', async () => {
      assert.deepEqual(await driver.errors(), []);
    });
  });
}
