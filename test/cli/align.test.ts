import { expect, test } from 'vitest';
import { scratchCommand } from '../support/command';
import { extractFiles, tmx } from '../support/corpora';
import { read, written } from '../support/files';
import { madeUpCorpus } from '../support/made-up';

const { ptd, put, get, has } = scratchCommand();

test('align writes both directions and the sentences, which convert keeps only when asked', async () => {
  expect(ptd('align corpus/corpus.en corpus/corpus.pt --from pt --to en -o out.ptd').status).toBe(
    0,
  );
  expect(ptd('query out.ptd gato').stdout).toMatch(/% {2}cat/);
  expect(ptd('query out.ptd:en-pt cat').stdout).toMatch(/% {2}gato/);
  ptd('convert out.ptd -o bare.ptd');
  ptd('convert out.ptd -o full.ptd --sentences');
  ptd('filter out.ptd -o filtered.ptd');
  const hasSentences = async (name) => 'memory' in (await read(get(name))).item;
  expect(
    await Promise.all(['out.ptd', 'full.ptd', 'bare.ptd', 'filtered.ptd'].map(hasSentences)),
  ).toEqual([true, true, false, false]);
});

test('a large corpus gives the same bytes with every core as with none but its own', async () => {
  const files = madeUpCorpus(10_000);
  for (const file of Object.entries(files)) put(...file);
  ptd('align a.en a.cs --from en --to cs -o large.ptd');
  const { item } = await read(get('large.ptd'));
  const alone = (await extractFiles(files, { from: 'en', to: 'cs' })).item;
  expect(
    Buffer.compare(await written({ ...alone, about: item.about }, 'ptd'), get('large.ptd')),
  ).toBe(0);
});

test('--links has a line for every input pair, and --use-links reads it back', () => {
  put('x', 'a b\n\nsame same\na b\na c\n');
  put('y', 'p q\nr\nsame same\np q\np s\n');
  ptd('align x y --from pt --to en --tokenized --links links -o a.ptd');
  expect(get('links').toString()).toBe('0-0 1-1\n\n0-0 1-1\n0-0 1-1\n0-0 1-1\n');
  put('links', '0-1\n\n\n\n0-1\n');
  expect(
    ptd('align x y --from pt --to en --tokenized --use-links links --output-format tsv').stdout,
  ).toContain('a\tq\t0.5\t2');
});

test.each([
  ['align de.tmx --from pt --to en', /the languages in it are de, fr/],
  ['align corpus/corpus.en', /a second file/],
  ['align nat-ptd/pt-en.dmp', /a dictionary, not a corpus/],
  ['convert de.tmx', /ptd align/],
])('“%s” says what is wrong and writes nothing', (line, message) => {
  put('de.tmx', tmx([['Brot', 'pain']], ['de', 'fr']));
  expect(ptd(`${line} -o never.ptd`)).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(message),
  });
  expect(has('never.ptd')).toBe(false);
});
