/** Kills a published site while it installs or updates its dictionaries. The next start must find one edition whole, or none. */
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { generated } from './app';
import { planKills } from './kill-plan';
import { expect, mortalBrowser } from './mortal-browser';
import { sweptLibrary } from './swept-library';

const WORDS = 5000;
/** From the one to the other, a dictionary is replaced, and one is added or withdrawn. */
const EDITIONS = [['a'], ['a', 'b']];

/** Publishes each edition in turn, and gives the files that are its own. */
function publishAll(folder) {
  return EDITIONS.map((names, edition) => {
    const sources = names.map((name) => join(folder, `${name}.pt-en.json`));
    for (const [i, source] of sources.entries())
      writeFileSync(source, generated(WORDS).replaceAll(/"t(?=\d)/g, `"${names[i]}${edition}-`));
    const args = ['site', ...sources, '--title', 'Site', '-o', join(folder, 'site')];
    execFileSync(process.execPath, ['dist/cli/ptd.cjs', ...args], { stdio: 'pipe' });
    const read = (file) => [`/${file}`, readFileSync(join(folder, 'site', file))];
    const list = read('site.json');
    const files = JSON.parse(list[1]).dictionaries.map(({ file }) => file);
    return { files, served: [list, ...files.map(read)] };
  });
}

/** Returns how many runs ended with the new edition, and how many without. */
export async function killSites(runs, options) {
  const folder = mkdtempSync(join(tmpdir(), 'ptd-site-'));
  const editions = publishAll(folder);
  const browser = await mortalBrowser(join(folder, 'site'));
  const { overrides } = browser.server;
  const { kills, counts } = planKills(runs, options, { install: 500, update: 500 });
  try {
    let app = await browser.open();
    await app.lookUp('w1');
    await app.button('Star w1').first().click();
    await expect(app.button('Star w1').first()).toHaveAttribute('aria-pressed', 'true');
    let had = 1;

    for (const { kind, label, moment, isWholeBrowser, record } of kills) {
      const serve = (edition) => {
        for (const [path, bytes] of editions[edition].served)
          overrides.set(path, (response) => response.end(bytes));
      };
      const catchUp = () => app.page.evaluate(() => dispatchEvent(new Event('online')));
      if (kind === 'install') {
        await app.inStore('items', (store) => store.clear());
        had = undefined;
      } else if (had === undefined) {
        // The installation that was killed must work the next time.
        serve((had = 1));
        await catchUp();
        await expect.poll(() => app.inStore('items', (store) => store.count())).toBe(2);
        await expect(app.page.locator('progress')).toHaveCount(0);
      }
      const wanted = had === 1 ? 0 : 1;
      serve(wanted);
      await Promise.all([app.page.waitForResponse(/\.ptd\.gz$/), catchUp()]);
      await moment();
      await browser.kill(app, isWholeBrowser);

      // The next start would otherwise finish the work before it can be seen.
      overrides.set('/site.json', (response) => response.writeHead(503).end());
      app = await browser.open();
      const items = await sweptLibrary(app, label);
      const files = items.map(({ edition }) => edition).sort();
      const isDone = files.includes(editions[wanted].files[0]);
      if (isDone) had = wanted;
      expect(files, label).toEqual(editions[had]?.files.toSorted() ?? []);
      record(isDone);
      if (had === undefined) continue;
      await app.page.goto(`${app.url}#/lookup?q=w1&from=pt&to=en`);
      await expect(app.entries, label).toHaveText(
        EDITIONS[had].map((name) => new RegExp(`${name}${had}-0`)),
      );
      await expect(app.button('Star w1').first(), label).toHaveAttribute('aria-pressed', 'true');
    }
    return counts;
  } finally {
    await browser.close();
    rmSync(folder, { recursive: true });
  }
}
