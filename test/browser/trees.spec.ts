import { cutSentence, parallelTreebank } from '../support/treebanks';
import { expect, test } from './app';

test('two CoNLL-U files become dictionaries, and a pasted sentence two trees', async ({
  app,
  page,
  context,
  server,
}) => {
  server.stop();
  await app.drop(parallelTreebank());
  await expect(page.getByText(/CoNLL-U trees · 96 translated sentences/)).toBeVisible();
  await app.button('Extract the dictionary').click();
  await app.link('Look up in it').click();
  await app.lookUp('n:of+X');
  await expect(app.entries.first()).toContainText('n:2');

  await context.grantPermissions(['clipboard-write']);
  await page.evaluate((text) => navigator.clipboard.writeText(text), cutSentence('grass'));
  await app.box.press('ControlOrMeta+v');
  const nodesOf = (name) => page.getByRole('group', { name }).getByRole('button');
  await expect(nodesOf('Source tree')).toHaveText([
    /cut\s+v:fin/,
    /grass\s+n:subj/,
    /farmer\s+n:of\+X/,
  ]);
  await expect(nodesOf('Target tree')).toHaveText([
    /posekat\s+v:fin/,
    /tráva\s+n:1/,
    /farmář\s+n:2/,
  ]);
  await nodesOf('Target tree').first().click();
  await expect(page.getByRole('region', { name: 'Trees' })).toContainText(
    /▲\schild lemma = grass.*nakrájet.*tense = ant/s,
  );
  await app.expectAccessible();

  await page.getByLabel('CoNLL-U').fill(cutSentence('grass').replace('0\troot', '2\troot'));
  await expect(page.getByRole('alert')).toContainText(/line 3: the heads form a cycle/);
});
