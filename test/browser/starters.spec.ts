import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { App, expect, json, firstVisit, test } from './app';

const starred = (page) => page.getByRole('region', { name: 'Starred' });

async function star(app, word) {
  await app.lookUp(word);
  await app.button(`Star ${word}`).click();
  await expect(app.button(`Star ${word}`)).toHaveAttribute('aria-pressed', 'true');
  await app.lookUp('');
}

test('an entry has its article and forms, and goes to Anki with them', async ({ app, page }) => {
  await page.goto(`${app.url}#/lookup?q=pão&from=pt&to=en`);
  const entry = app.entries.first();
  await expect(entry).toContainText(/^\s*o\s+pão(?=.*bread).*masculine noun\s+plural\s+pães/s);
  await expect(entry).not.toContainText(/occurrence|\.\d%/);
  await entry.getByText('All forms').click();
  await expect(entry.getByRole('table')).toContainText(/pão.*pães/s);
  await app.expectAccessible();

  await star(app, 'pão');
  const { name, bytes } = await app.download('Export for Anki');
  expect(name).toMatch(/\.txt$/);
  expect(bytes.toString()).toMatch(
    /^#separator:Tab\n(#.*\n)+<b>o pão<\/b>\t.*<i>noun<\/i> ([^<]+: )?bread.*plural pães.*\tpocket-ptd pt-en\n$/,
  );
});

test('the worker that holds a pair’s grammar and models ends when another pair is translated', async ({
  app,
  page,
}) => {
  await app.add({ 'tiere.de-en.json': json({ Katze: { cat: 1 }, Hund: { dog: 1 } }) });
  await expect(app.offline).toBeVisible();
  async function translate(q, from, to, word) {
    await page.goto(`${app.url}#/lookup?${new URLSearchParams({ q, from, to })}`);
    await expect(page.locator('[aria-label=Translation][aria-busy=false]')).toContainText(word);
    return app.worker('language');
  }
  const first = await translate('We have two dogs.', 'en', 'pt', 'dois');
  expect((await translate('Temos três gatos.', 'pt', 'en', 'three')) === first).toBe(true);
  await translate('Hund Katze Hund', 'de', 'en', 'dog');
  await expect.poll(() => page.workers().includes(first)).toBe(false);
});

test('a missing language is offered, and then answers through English', async ({ app, page }) => {
  await page.getByLabel('From', { exact: true }).selectOption('de');
  await page.getByLabel('Into', { exact: true }).selectOption('pt');
  await app.button(/^Download German \([\d.]+ MB\)$/).click();
  await app.lookUp('Käse');
  await expect(app.entries.first()).toContainText(/Through English.*queijo/s);

  await star(app, 'Käse');
  await page.reload();
  await starred(page)
    .getByRole('link', { name: /Käse.*queijo/ })
    .click();
  await expect(app.entries.first()).toContainText('queijo');
  await expect(app.button('Star Käse')).toHaveAttribute('aria-pressed', 'true');
});

firstVisit(
  'a download that is cut, or finds no room, installs nothing and works the next time',
  async ({ page, context, server }) => {
    const session = await context.newCDPSession(page);
    const origin = new URL(server.url).origin;
    await session.send('Storage.overrideQuotaForOrigin', { origin, quotaSize: 1 });
    await page.goto(`${server.url}#/library`);
    const app = new App(page, server.url);
    const addGerman = () => app.button(/^Add German/).click();
    await expect(page.getByText('There is no room left').first()).toBeVisible();
    await session.send('Storage.overrideQuotaForOrigin', { origin });
    await app.open();

    const whole = readFileSync('public/starters/en-de.ptd.gz');
    server.overrides.set('/starters/en-de.ptd.gz', (response) =>
      response
        .writeHead(200, { 'Content-Length': whole.length })
        .write(whole.subarray(0, 1e6), () => response.destroy()),
    );
    const pages = await app.pageCount();
    await app.tab('Library');
    await addGerman();
    await expect(page.getByText('could not be fetched')).toBeVisible();
    expect(await app.pageCount()).toBe(pages);
    server.overrides.clear();
    await addGerman();
    await expect(app.link(/German starter/)).toBeVisible();
    await page.goto(`${app.url}#/lookup?q=ging&from=de&to=en`);
    await expect(app.entries.first()).toContainText('gehen');
  },
);

firstVisit(
  'an old starter is updated, and keeps its name, its stars and what was built from it',
  async ({ page, server }, info) => {
    const [source, old] = ['old.en-pt.json', 'old.ptd'].map((name) => info.outputPath(name));
    writeFileSync(source, json({ kitchen: { cozinha: 1 } }));
    const copy = info.outputPath('Rooms.ptd');
    for (const args of [
      ['convert', source, '-o', old],
      ['totalize', old, '-o', copy],
    ])
      execFileSync(process.execPath, ['dist/cli/ptd.cjs', ...args], { stdio: 'pipe' });
    server.overrides.set('/starters/en-pt.ptd.gz', (response) => response.end(readFileSync(old)));
    const app = await new App(page, server.url).open();
    server.overrides.clear();
    await star(app, 'kitchen');
    await app.add({ 'Rooms.ptd': readFileSync(copy) });
    await page.goto(`${app.url}#/library/starter-en-pt`);
    await page.getByRole('textbox', { name: 'Name' }).fill('Holidays');
    await page.getByRole('textbox', { name: 'Name' }).blur();

    await app.tab('Look up');
    await expect(page.getByText('A better edition of Holidays')).toBeVisible();
    await app.button(/^Update \([\d.]+ MB\)$/).click();
    await expect(page.getByText('“Holidays” is up to date.')).toBeVisible();
    await expect(page.getByText('A better edition')).toBeHidden();
    await starred(page)
      .getByRole('link', { name: /kitchen/ })
      .click();
    await expect(
      app.entries.filter({ hasText: 'Holidays' }).getByLabel('Star kitchen'),
    ).toHaveAttribute('aria-pressed', 'true');
    await app.lookUp('cheese');
    await expect(app.entries.last()).toContainText(/Holidays.*queijo/s);
    await app.openItem('Rooms');
    await expect(page.getByText(/is Holidays.*, which has changed since/)).toBeVisible();
  },
);

firstVisit('only a voice on the device reads a word aloud', async ({ page, server }) => {
  await page.addInitScript(() => {
    window.SpeechSynthesisUtterance = class {
      constructor(text) {
        this.text = text;
      }
    };
    speechSynthesis.getVoices = () => [
      { name: 'remote English', lang: 'en', localService: false },
      { name: 'remote Portuguese', lang: 'pt', localService: false },
      { name: 'local Portuguese', lang: 'pt_BR', localService: true },
    ];
    speechSynthesis.speak = ({ text, voice }) => (window.spoken = [text, voice.name]);
  });
  const app = await new App(page, server.url).open();
  await app.lookUp('queijo');
  await app.button('Say queijo').click();
  expect(await page.evaluate(() => window.spoken)).toEqual(['queijo', 'local Portuguese']);
  await app.lookUp('cheese');
  await expect(app.button('Star cheese')).toBeVisible();
  await expect(app.button(/^Say /)).toHaveCount(0);
});

/** As public static hosts do. Sent as they are, the scripts take 2 MB more. */
function compressScripts(server) {
  const headers = { 'Content-Type': 'text/javascript', 'Content-Encoding': 'gzip' };
  for (const name of readdirSync('dist/app/assets').filter((each) => each.endsWith('.js')))
    server.overrides.set(`/assets/${name}`, (response) =>
      response.writeHead(200, headers).end(gzipSync(readFileSync(`dist/app/assets/${name}`))),
    );
}

// The default, and the two largest.
for (const language of ['pt', 'de', 'cs'])
  test.describe(`a first visit in ${language}`, () => {
    firstVisit.use({ locale: language });
    firstVisit(
      'fetches at most 6 MB before words work offline, from a host that compresses',
      async ({ page, server }) => {
        compressScripts(server);
        server.overrides.set('/packs/licences.txt', (response) =>
          response
            .writeHead(200, { 'content-type': 'text/plain', 'content-encoding': 'gzip' })
            .end(gzipSync(readFileSync('dist/app/packs/licences.txt'))),
        );
        await new App(page, server.url).open();
        expect(server.bytesSent()).toBeLessThanOrEqual(6e6);
      },
    );
  });
