import { createHash } from 'node:crypto';
import { cpSync, readdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { crc32 } from '@exodus/bytes/crc.js';
import { App, expect, fixture, generated, json, firstVisit, test, withSentences } from './app';
import { killSites } from './killed-sites';
import { killWrites } from './killed-writes';
import { killRepeatedly } from './kills';

const MINE = { 'mine.en-pt.json': json({ kitchen: { copa: 1 } }) };
const itemCount = (app) => app.inStore('items', (store) => store.count());

test('a killed tab or browser loses nothing, shows nothing half-made, and is explained', async () => {
  // Early moments, so that some kills land inside their jobs on any machine.
  const { undone } = await killRepeatedly(4, { seed: 7, latest: 0.15 });
  expect(undone).toBeGreaterThan(0);
});

test('a kill while a language, a word, a text or a migration is written leaves it whole or unbegun', async () => {
  const { undone } = await killWrites(5, { seed: 3, latest: 0.25 });
  expect(undone).toBeGreaterThan(0);
});

test('a kill while a site installs or updates its dictionaries leaves one edition whole, or none', async () => {
  const { undone } = await killSites(2, { seed: 1, latest: 0.05 });
  expect(undone).toBeGreaterThan(0);
});

firstVisit(
  'when the quota runs out the user is told, and the same import works once there is room',
  async ({ page, context, server }) => {
    // Chromium remembers how much room there was, so the quota is set before the first write.
    const session = await context.newCDPSession(page);
    const origin = new URL(server.url).origin;
    await session.send('Storage.overrideQuotaForOrigin', { origin, quotaSize: 20e6 });
    const app = await new App(page, server.url).open();
    const pages = await app.pageCount();
    // The browser compresses what it stores, and cannot shrink digests: these take twice the quota.
    const digest = (i) => createHash('sha512').update(`${i}`).digest('base64url');
    const entries = Array.from({ length: 120_000 }, (_, i) => [`w${i + 1}`, { [digest(i)]: 1 }]);
    await app.drop({ big: json(Object.fromEntries(entries)) });
    await app.button('Add to library').click();
    await expect(page.getByText('There is no room left')).toBeVisible();
    await expect.poll(app.pageCount).toBe(pages);
    expect(await itemCount(app)).toBe(1);
    await app.lookUp('house');
    await expect(app.entries.first()).toContainText('casa');
    await app.tab('Library');
    await session.send('Storage.overrideQuotaForOrigin', { origin });
    await app.accept();
    await app.lookUp('w120000');
    await expect(app.entries).toHaveCount(1);
  },
);

test('a lost connection is opened again; while it stays lost, a search fails aloud and a decision is taken back', async ({
  app,
  page,
}) => {
  const lose = (times) =>
    app.inWorker(
      'library',
      (times) => {
        const begin = (self.begin ??= IDBDatabase.prototype.transaction);
        IDBDatabase.prototype.transaction = function (...args) {
          if (times-- > 0)
            throw new DOMException('Connection to Indexed Database server lost', 'UnknownError');
          return begin.apply(this, args);
        };
      },
      times,
    );
  await lose(1);
  await app.lookUp('house');
  await expect(app.entries.first()).toContainText('casa');
  await lose(1000);
  // One word's page may have been read ahead, but not those of all these.
  await app.lookUp('*ness');
  await expect(page.getByRole('alert')).toContainText('lost touch with its storage');
  await expect(page.getByText('No entry')).toBeHidden();
  await lose(0);
  await app.button('Try again').click();
  await expect(app.link(/^happiness/)).toBeVisible();

  await app.tab('Library');
  await app.button('Try a sample memory').click();
  // The first term's examples are read first, so that the loss falls on the decision.
  await expect(app.button('More examples')).toBeVisible();
  await lose(2);
  await app.button('Accept pump').click();
  await expect(page.getByText('lost touch with its storage')).toBeVisible();
  await expect(app.button('Accepted 0')).toBeVisible();
  await expect(app.button('Undo')).toBeDisabled();
});

test('a worker that crashes costs only its job, and the next call gets a new one', async ({
  app,
  page,
}) => {
  const crashAt = (name, method) =>
    app.inWorker(
      name,
      (method) => {
        // A look-up whose pages are at hand would be answered before the crash.
        self.postMessage = BroadcastChannel.prototype.postMessage = () => {};
        addEventListener('message', ({ data }) => {
          if (data.path?.[0] === method) throw new Error('crash');
        });
      },
      method,
    );
  await app.drop({ big: generated(20_000) });
  await expect(page.getByText('Ready to add')).toBeVisible();
  page.removeAllListeners('pageerror');
  await crashAt('job', 'acceptImport');
  await app.button('Add to library').click();
  await expect(page.getByText('stopped unexpectedly')).toBeVisible();
  expect(await itemCount(app)).toBe(1);
  await app.button('Dismiss').click();

  await app.lookUp('house');
  await expect(app.entries.first()).toContainText('casa');
  const old = await app.worker('library');
  await crashAt('library', 'lookUp');
  await Promise.all([old.waitForEvent('close'), app.lookUp('zebr')]);
  await expect(page.getByRole('alert')).toContainText('stopped unexpectedly');
  await app.lookUp('dog');
  await expect(app.entries.first()).toContainText('cachorro');
});

test('files added to one memory in two tabs at once are never silently dropped', async ({
  app,
  page,
  context,
}) => {
  await app.tab('Library');
  await app.button('Try a sample memory').click();
  await expect(app.button('Accept pump')).toBeVisible();
  const other = new App(await context.newPage(), app.url);
  for (const [i, each] of [app, other].entries()) {
    await each.page.goto(`${app.url}#/library/sample-memory`);
    await each.button('Add more files').waitFor();
    await each.page.locator('input[type=file]').setInputFiles({
      name: 'more.txt',
      mimeType: 'text/plain',
      buffer: Buffer.from(`the bell ${i} ||| a campainha ${i}\nthe bag ${i} ||| a bolsa ${i}\n`),
    });
    await each.button('Extract the dictionary').waitFor();
  }
  // The first tab has read the memory, and is held just before it writes.
  await app.inWorker('job', () => {
    const request = navigator.locks.request.bind(navigator.locks);
    navigator.locks.request = (...args) =>
      new Promise((resolve) => (self.goOn = () => resolve(request(...args))));
  });
  await app.button('Extract the dictionary').click();
  await expect.poll(() => app.inWorker('job', () => 'goOn' in self)).toBe(true);
  await other.button('Extract the dictionary').click();
  await expect(other.page.getByText(/has 88 sentence pairs/)).toBeVisible();
  await app.inWorker('job', () => (self.goOn(), delete navigator.locks.request));
  await expect(page.getByText('was changed in another tab')).toBeVisible();
  await app.button('Extract the dictionary').click();
  await expect(page.getByText(/has 90 sentence pairs/)).toBeVisible();
});

async function damage(app, name, table) {
  const { contentId } = (await app.inStore('items', (store) => store.getAll())).find(({ about }) =>
    about.name.startsWith(name),
  );
  await app.inStore(
    'pages',
    `(store) => {
      store.openCursor(IDBKeyRange.bound(['${contentId}', '${table}', 0], ['${contentId}', '${table}', []])).onsuccess = ({ target: { result: cursor } }) => {
        cursor?.update(cursor.value.slice(1));
        cursor?.continue();
      };
    }`,
  );
  await app.page.reload();
}

test('a damaged dictionary is marked and named, the others answer, and it can be mended', async ({
  app,
  page,
}) => {
  await app.add(MINE);
  const backup = await app.download('Back up everything');
  const mend = async (table, how) => {
    await damage(app, 'mine', table);
    await app.lookUp('kitchen');
    await expect(page.getByRole('alert')).toContainText(/Left out of this search: mine.*damaged/);
    await expect(app.entries).toHaveText([/starter/]);
    await app.tab('Library');
    await app.link(/^mine.*damaged/).click();
    await app.expectAccessible();
    await how();
    await app.lookUp('kitchen');
    await expect(app.entries).toHaveText([/copa/, /starter/]);
  };
  await mend('spellings/0', async () => {
    await app.button('Try to repair').click();
    await expect(page.getByText('Repaired')).toBeVisible();
  });
  await mend('entries/0', async () => {
    await app.drop({ [backup.name]: backup.bytes });
    await app.button('Restore').click();
    await expect(page.getByText('Backup restored: 1 dictionary')).toBeVisible();
  });

  await damage(app, 'Portuguese', 'spellings/0');
  await app.lookUp('dog');
  await expect(page.getByRole('alert')).toContainText('Portuguese starter: a page is damaged');
  await expect(page.getByText('No entry')).toBeHidden();
});

test('two tabs import, delete and look up at once', async ({ app, page, context }) => {
  const other = await new App(await context.newPage(), app.url).open();
  const reader = await new App(await context.newPage(), app.url).open();
  await app.add({ 'old.json': generated(30_000) });
  let isBusy = true;
  const reading = (async () => {
    for (let i = 1; isBusy; i += 977) {
      await reader.lookUp(`w${i % 30_000}`);
      await reader.lookUp('house');
      await expect(reader.entries.first()).toContainText('casa');
    }
  })();
  await Promise.all([
    app.add({ 'first.json': generated(30_001) }),
    (async () => {
      await other.openItem('old');
      await other.button('Delete this dictionary').click();
      await other.button('Delete').click();
      await other.add({ 'second.json': generated(30_002) });
    })(),
  ]);
  isBusy = false;
  await reading;
  await reader.lookUp('w30001');
  await expect(reader.entries).toHaveCount(2);
  const items = await app.inStore('items', (store) => store.getAll());
  expect(items.map(({ about, isDamaged }) => [about.name, isDamaged]).sort()).toEqual([
    ['Portuguese starter', false],
    ['first', false],
    ['second', false],
  ]);
  await expect(page.getByText('The app was closed')).toBeHidden();
});

/** The build with every script under another name, as after a real change: the old names are gone. */
function nextBuild(folder) {
  cpSync('dist/app', folder, { recursive: true });
  const scripts = readdirSync(`${folder}/assets`).filter((name) => name.endsWith('.js'));
  for (const path of [
    'index.html',
    'service-worker.js',
    ...scripts.map((name) => `assets/${name}`),
  ]) {
    const text = scripts.reduce(
      (each, name) => each.replaceAll(name, `next-${name}`),
      readFileSync(`${folder}/${path}`, 'utf8'),
    );
    writeFileSync(`${folder}/${path}`, text.replaceAll('"revision":"', '"revision":"next'));
  }
  for (const name of scripts)
    renameSync(`${folder}/assets/${name}`, `${folder}/assets/next-${name}`);
  return folder;
}

test('an update waits for the user and for another tab’s import, then every tab runs the new build', async ({
  app,
  page,
  context,
  server,
}, info) => {
  const other = await new App(await context.newPage(), server.url).open();
  await other.drop(MINE);
  await expect(other.page.getByText('Ready to add')).toBeVisible();
  server.deploy(nextBuild(info.outputPath('next')));
  await page.evaluate(async () => (await navigator.serviceWorker.ready).update());
  await app.button('Update').click();
  await expect(page.getByText('when running jobs')).toBeVisible();
  // The old build still has every file that it needs.
  await app.lookUp('the geese are here');
  await expect(page.getByRole('region', { name: 'Translation' })).toBeVisible();

  await Promise.all([
    page.waitForEvent('load'),
    other.page.waitForEvent('load'),
    other.button('Add to library').click(),
  ]);
  server.stop();
  for (const each of [app, other]) {
    await expect(each.page.locator('script[src*="next-"]')).toHaveCount(1);
    await each.lookUp('kitchen');
    await expect(each.entries).toHaveText([/copa/, /starter/]);
  }
  await expect(page.getByText('The app was closed')).toBeHidden();
});

withSentences(
  'an update brings the packs that it needs, and can be applied offline',
  async ({ app, page, server }, info) => {
    // Each becomes an earlier version's.
    await page.evaluate(async () => {
      const cache = await caches.open('pocket-ptd/packs');
      for (const request of await cache.keys()) {
        await cache.put(`${request.url}-old`, await cache.match(request));
        await cache.delete(request);
      }
    });
    server.deploy(nextBuild(info.outputPath('next')));
    await page.evaluate(async () => (await navigator.serviceWorker.ready).update());
    await expect(app.button('Update')).toBeVisible();
    server.stop();
    await Promise.all([page.waitForEvent('load'), app.button('Update').click()]);
    await expect(page.getByText('Ready offline')).toBeVisible();
    await app.lookUp('fomos');
    await expect(page.getByText(/^fomos: 1st person plural/)).toBeVisible();
  },
);

test('a newer version’s file, backup, item or database is refused and left as it is', async ({
  app,
  page,
}) => {
  const file = Buffer.from(fixture('format-1/memory.ptd'));
  const header = file.subarray(16, 12 + file.readUInt32LE(8));
  header.write('"version":9', header.indexOf('"version":1'));
  file.writeUInt32LE(crc32(header), 12);
  await app.drop({ 'new.ptd': file, 'backup.json': '{"pocketPtdBackup": 9}' });
  await expect(page.getByRole('alert')).toHaveText([
    /A newer Pocket PTD wrote/,
    /A newer Pocket PTD wrote/,
  ]);

  const pages = await app.pageCount();
  await app.inStore('items', (store) => {
    store.getAll().onsuccess = ({ target }) => store.put({ ...target.result[0], pageVersion: 9 });
  });
  await page.goto(`${app.url}?#/lookup?q=house`);
  await expect(page.getByRole('alert')).toContainText('a newer Pocket PTD stored this');

  // This also needs every worker to let go of the database.
  await page.evaluate(
    () =>
      new Promise(
        (resolve) =>
          (indexedDB.open('pocket-ptd', 9).onsuccess = ({ target }) =>
            resolve(target.result.close())),
      ),
  );
  await page.reload();
  await expect(page.getByRole('alert')).toContainText('saved by a newer Pocket PTD');
  expect([await itemCount(app), await app.pageCount()]).toEqual([1, pages]);
});
