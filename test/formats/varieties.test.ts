import { expect, test } from 'vitest';
import { openItem } from '../../src/engine/items/open-item';
import { listTerms } from '../../src/engine/terms/terms';
import { extractFiles } from '../support/corpora';
import { rowsOf } from '../support/dictionaries';
import { read } from '../support/files';

const PAIRS = [
  ['bus', 'pt-BR', 'ônibus'],
  ['train', 'pt-BR', 'trem'],
  ['bus', 'pt-PT', 'autocarro'],
  ['house', 'pt', 'casa'],
];
const memory = `<tmx><body>${PAIRS.map(([word, tag, translation]) => `<tu><tuv xml:lang="en"><seg>${word}</seg></tuv><tuv xml:lang="${tag}"><seg>${translation}</seg></tuv></tu>`).join('\n')}</body></tmx>`;
const termBase = `<martif xml:lang="en"><text><body>${PAIRS.map(([word, tag, translation]) => `<termEntry><langSet xml:lang="en"><tig><term>${word}</term></tig></langSet><langSet xml:lang="${tag}"><tig><term>${translation}</term></tig></langSet></termEntry>`).join('\n')}</body></text></martif>`;

test.each([
  ['pt-BR', ['casa', 'trem', 'ônibus'], /1 (unit|entry) in pt-PT, since pt-BR was chosen/],
  ['pt-PT', ['autocarro', 'casa'], /2 (units|entries) in pt-BR, since pt-PT was chosen/],
  ['pt', ['autocarro', 'casa', 'trem', 'ônibus'], /^(?!.*Skipped)/s],
  [undefined, ['autocarro', 'casa', 'trem', 'ônibus'], /^(?!.*Skipped)/s],
])('choosing %s in a memory and in a term base', async (to, taken, said) => {
  const extracted = await extractFiles({ 'a.tmx': memory }, { from: 'en', to });
  expect(extracted.item.dictionaries[1].words).toEqual(taken);
  expect(extracted.report).toMatch(said);
  const { dictionary, report } = await read(termBase, { from: 'en', to });
  expect(dictionary.targets).toEqual(taken);
  expect(dictionary.to).toBe(to ?? 'pt');
  expect(report).toMatch(said);
});

test('a table’s column of another variety is refused by name', async () => {
  const table = 'en,pt-PT\nbus,autocarro\n';
  await expect(read(table, { from: 'en', to: 'pt-BR' })).rejects.toThrow('no column for pt-BR');
  expect(rowsOf((await read(table, { from: 'en', to: 'pt' })).dictionary)).toHaveLength(1);
});

test('the plain language takes both varieties of one unit, and terms can still be held to one', async () => {
  const { item } = await extractFiles(
    {
      a: '<tmx><body><tu><tuv xml:lang="en"><seg>the train</seg></tuv><tuv xml:lang="pt-PT"><seg>o comboio</seg></tuv><tuv xml:lang="pt-BR"><seg>o trem</seg></tuv></tu></body></tmx>',
    },
    { from: 'en', to: 'pt' },
  );
  expect(item.dictionaries[1].words).toEqual(['comboio', 'o', 'trem']);
  const { terms, remarks } = await listTerms(openItem(item), {
    side: 0,
    varieties: { to: 'pt-BR' },
  });
  expect(terms.flatMap(({ renderings }) => renderings.map(({ target }) => target))).toEqual([
    'trem',
  ]);
  expect(remarks[0]).toContain('1 unit in pt-PT');
});
