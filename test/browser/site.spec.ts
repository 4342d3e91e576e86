import { execFileSync } from 'node:child_process';
import { cpSync, writeFileSync } from 'node:fs';
import { App, expect, firstVisit, json } from './app';

const TITLE = 'Aula <b>7</b> & “$&”';

firstVisit(
  'a published site installs its dictionary, keeps apart from its neighbours, and follows its author',
  async ({ page, context, server }, info) => {
    const root = info.outputPath('host');
    function publish(folder, title, name, entries) {
      writeFileSync(info.outputPath(name), json(entries));
      const args = ['site', info.outputPath(name), '--title', title, '-o', `${root}/${folder}`];
      execFileSync(process.execPath, ['dist/cli/ptd.cjs', ...args], { stdio: 'pipe' });
    }
    cpSync('dist/app', root, { recursive: true, filter: (path) => !path.endsWith('context') });
    publish('aula', TITLE, 'course.pt-en.json', { casa: { house: 1 }, gato: { cat: 1 } });
    publish('klasse', 'Klasse', 'other.de-en.json', { Katze: { cat: 1 } });
    server.deploy(root);
    const visit = async (folder) => new App(await context.newPage(), server.url + folder).open();

    // The app's own service worker is above both sites.
    const app = await new App(page, server.url).open();
    const [aula, klasse] = [await visit('aula/'), await visit('klasse/')];
    await expect(aula.page).toHaveTitle(`Look up · ${TITLE}`);
    await expect(aula.page.getByLabel('From', { exact: true })).toHaveValue('pt');
    await expect(aula.page.getByLabel('From', { exact: true }).getByRole('option')).toHaveCount(2);
    await aula.expectAccessible();
    await aula.lookUp('gatos');
    await expect(aula.entries.first()).toContainText('cat');
    await aula.page.getByLabel('Star gato').click();
    await aula.lookUp('zorble');
    await aula.button('Add your own translation').click();
    await aula.page.getByLabel('In English').pressSequentially('sorrel\n');
    await expect(aula.entries.first()).toContainText('sorrel');
    await aula.tab('Library');
    await expect(aula.page.getByText('Add a language')).toBeHidden();
    for (const [other, only] of [
      [app, 'Portuguese starter'],
      [klasse, 'Klasse'],
    ]) {
      await other.tab('Library');
      await expect(other.page.getByRole('main').getByText(only, { exact: true })).toBeVisible();
      await expect(other.page.getByText(/Aula|My words/)).toBeHidden();
    }
    expect(await app.keptPacks()).toEqual(expect.arrayContaining(['pt.words']));
    await Promise.all([app.page.close(), klasse.page.close()]);

    publish('aula', TITLE, 'renamed.pt-en.json', { gato: { tomcat: 1 } });
    await aula.page.reload();
    await expect(aula.page.getByText('The dictionaries have been updated.')).toBeVisible();
    server.stop();
    await aula.page.goto(`${aula.url}#/lookup?q=gatos&from=pt&to=en`);
    await aula.page.reload();
    await expect(aula.entries).toHaveText([/tomcat/]);
    await expect(aula.page.getByLabel('Star gato')).toHaveAttribute('aria-pressed', 'true');
    await aula.lookUp('');
    await expect(aula.page.getByRole('region', { name: 'Starred' })).toContainText('tomcat');
    await aula.lookUp('zorble');
    await expect(aula.entries.first()).toContainText('sorrel');
    await expect(aula.page.getByRole('alert')).toBeHidden();
  },
);
