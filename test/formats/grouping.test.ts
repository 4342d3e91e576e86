import { zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { languagesInName } from '../../src/formats/drop/file-names';
import { exportName } from '../../src/text/file-name';
import { guessLanguages } from '../../src/language/guess-language';
import { dictionary, expectClose } from '../support/dictionaries';
import { expected, fixture, plan, readFiles } from '../support/files';

const folder = {
  'news/target-source.dmp': fixture('natools/target-source.dmp'),
  'news/nat.cnf': fixture('natools/nat.cnf'),
  'news/source-target.bin': Buffer.from([1, 2, 3]),
  'news/source-target.dmp': fixture('natools/source-target.dmp'),
};

test.each([
  ['loose', folder],
  ['zipped', { 'any.zip': zipSync(folder) }],
])('a NATools folder, %s, is one item', async (_, files) => {
  expect(await plan(files)).toHaveLength(1);
  const { item } = await readFiles(files);
  expect(item.about.name).toBe('news');
  expect(item.dictionaries.map(({ from, to }) => [from, to])).toEqual([
    ['pt', 'en'],
    ['en', 'pt'],
  ]);
  expectClose(item.dictionaries[0], expected());
});

test('the way back alone takes its languages from nat.cnf the right way round', async () => {
  const { dictionary } = await readFiles({
    'target-source.dmp': folder['news/target-source.dmp'],
    'nat.cnf': folder['news/nat.cnf'],
  });
  expect(dictionary).toMatchObject({ from: 'en', to: 'pt' });
});

test('files named as each other’s reverse make one item, and others stay apart', async () => {
  const dump = folder['news/source-target.dmp'];
  const candidates = await plan({
    'a.pt-en.dmp': dump,
    'b.en-pt.dmp': dump,
    'a.en-pt.dmp': dump,
    'photo.png': 'PNG',
  });
  expect(
    candidates.map(({ file, reverse, reader }) => [file.path, reverse?.path, reader?.id]),
  ).toEqual([
    ['a.pt-en.dmp', 'a.en-pt.dmp', 'dmp'],
    ['b.en-pt.dmp', undefined, 'dmp'],
    ['photo.png', undefined, undefined],
  ]);
});

test.each([
  ['large.pt-en.dmp.xz', 'pt', 'en'],
  ['EN_PT.json', 'en', 'pt'],
  ['client pt-BR-en-US.dmp', 'pt-BR', 'en-US'],
  ['my-pt2en.dmp', 'pt', 'en'],
  ['my-db.dmp', null, null],
  ['en-pt/source-target.dmp', null, null],
])('%s is %s → %s', (name, from, to) => {
  expect(languagesInName(name)).toEqual({ from, to });
});

test('an export’s name is safe, and brings its languages back', () => {
  const name = exportName('../a<b>: pt-en', { from: 'en', to: 'pt' }, 'dmp');
  expect(name).toBe('a b pt-en.en-pt.dmp');
  expect(languagesInName(name)).toEqual({ from: 'en', to: 'pt' });
});

test('languages are guessed from function words, or left unknown', () => {
  expect(guessLanguages(expected())).toEqual({ from: 'pt', to: 'en' });
  expect(guessLanguages(dictionary([['a', 1, { the: 1 }]]))).toEqual({ from: null, to: null });
});
