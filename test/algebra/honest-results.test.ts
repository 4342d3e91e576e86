import { describe, expect, test } from 'vitest';
import { compare } from '../../src/algebra/compare';
import { DEFAULT_RULES } from '../../src/algebra/filter';
import { matcher } from '../../src/algebra/regular-expressions';
import { Evaluation } from '../../src/algebra/recipe/evaluate';
import { parseRecipe } from '../../src/algebra/recipe/parse';
import { printCondition } from '../../src/algebra/recipe/print';
import { keptText, recipeFile } from '../../src/algebra/recipe/recipe-file';
import { rulesAsCondition } from '../../src/algebra/recipe/rules-as-condition';
import { traceResult } from '../../src/algebra/recipe/trace';
import { rebuiltLanguages } from '../../src/engine/building/build';
import { parseWordList } from '../../src/formats/drop/parse-word-list';
import { findEntry } from '../../src/ptd/dictionary';
import { RowWriter } from '../../src/ptd/row-writer';
import { compareWords } from '../../src/ptd/word-order';
import { recipeFor, STARTS } from '../../src/ui/build/starts';

function made(entries, count = 10) {
  const targets = [...new Set(Object.values(entries).flatMap(Object.keys))].sort(compareWords);
  const writer = new RowWriter(targets, 16);
  for (const word of Object.keys(entries).sort(compareWords)) {
    for (const [target, p] of Object.entries(entries[word])) writer.add(targets.indexOf(target), p);
    writer.endRow(word, count);
  }
  return writer.finish({ from: null, to: null });
}

async function run(text, inputs) {
  const recipe = parseRecipe(text);
  const evaluation = Evaluation.of(recipe, new Map(Object.entries(inputs)), matcher);
  return { recipe, evaluation, result: evaluation.dictionary(recipe) };
}

describe('a second opinion', () => {
  const a = made({ w: { x: 0.5, y: 0.3, noise: 0.001 }, alone: { x: 0.4 } }, 1);

  test('reorders, but adds no word, translation or count, and keeps the sum', async () => {
    const b = made({ w: { y: 0.6, other: 0.4 }, extra: { x: 1 } }, 35);
    const { result } = await run('reweigh(a, b)', { a, b });
    const { count, translations } = findEntry(result, 'w');
    expect(result.words).toEqual(a.words);
    expect(count).toBe(1);
    expect(translations.map(({ word }) => word)).toEqual(['y', 'x', 'noise']);
    expect(translations.reduce((sum, { p }) => sum + p, 0)).toBeCloseTo(0.801);
    expect(findEntry(result, 'alone')).toEqual(findEntry(a, 'alone'));
  });

  test('cannot make noise win', async () => {
    const { result } = await run('reweigh(a, b)', { a, b: made({ w: { noise: 1 } }) });
    expect(findEntry(result, 'w').translations.at(-1).word).toBe('noise');
  });
});

test('Triangulate prefers dictionaries whose languages are known', () => {
  const catalogue = [
    { name: 'dict', itemId: 'x', side: 0, from: null, to: null },
    { name: 'en_pt', itemId: 'a', side: 0, from: 'en', to: 'pt' },
    { name: 'pt_en', itemId: 'a', side: 1, from: 'pt', to: 'en' },
    { name: 'en_it', itemId: 'b', side: 0, from: 'en', to: 'it' },
  ];
  const triangulate = STARTS.find(({ title }) => title === 'Triangulate');
  for (const { name } of catalogue)
    expect(recipeFor(triangulate, name, catalogue)).toBe('pt_en ∘ en_it');
  expect(recipeFor(triangulate, 'en_pt', catalogue.slice(0, 3))).toBe('en_pt ∘ dict');
});

test('a word of the result is followed back through steps that rename it', async () => {
  const { evaluation, recipe } = await run('invert(lowercase(a))', {
    a: made({ Casa: { house: 0.6, home: 0.4 } }),
  });
  expect(traceResult(evaluation, recipe, 'home').map(({ word }) => word)).toEqual([
    'Casa',
    'casa',
    'home',
  ]);
});

test.each(['a | LIST', 'filter(a, word in LIST)'])(
  '%s takes the closest spellings, and names the rest',
  async (text) => {
    const a = made(
      Object.fromEntries(
        ['Lisboa', 'Rua', 'rua', 'açúcar', "d'água"].map((word) => [word, { x: 1 }]),
      ),
    );
    const list = '["lisboa", "rua", "acucar", "d’água", "lua"]';
    const { result, evaluation, recipe } = await run(text.replace('LIST', list), { a });
    expect(result.words).toEqual(['Lisboa', 'açúcar', "d'água", 'rua']);
    expect(evaluation.remarksOn(recipe)).toEqual([
      'Nothing matches “lua”.',
      'Accents were added to find “açúcar”.',
    ]);
  },
);

test.each([
  ['“casa”, ‘rua’, « lua »', ['casa', 'rua', 'lua']],
  ['Windows 10\nOffice 365', ['Windows 10', 'Office 365']],
  ['artigo 5\nartigo 6', ['artigo 5', 'artigo 6']],
  ['casa 120\nrua 300', ['casa', 'rua']],
  ['Haus,12\nWeg,30', ['Haus', 'Weg']],
  ['Haus 9\nWeg 7\nTag 7\nZeit 3\nJahr 1', ['Haus', 'Weg', 'Tag', 'Zeit', 'Jahr']],
])('%j is read as people mean it', (text, words) => {
  expect(parseWordList(text)).toEqual(words);
});

test('gold words that differ only in case are one word', () => {
  const gold = made({ casa: { home: 1 }, Casa: { House: 1 }, lua: { moon: 1 } });
  expect(compare(made({ casa: { house: 1 } }), gold)).toMatchObject({
    goldWords: 2,
    gold: { coverage: 0.5, precisionAt1: 0.5 },
  });
});

test('the default filter keeps formemes', async () => {
  const a = made({ 'n:of+X': { 'n:2': 0.5, 'adv:': 0.3, ':-)': 0.2 }, 'http://x': { x: 1 } });
  const { result } = await run('filter(a)', { a });
  expect([result.words, result.targets]).toEqual([['n:of+X'], ['adv:', 'n:2']]);
});

test.each([{}, { numbers: true }, { symbols: true, none: true, prob: 0.15 }])(
  'the rules %j and their condition keep the same',
  async (options) => {
    const row = { x: 0.3, 7: 0.25, '€': 0.2, '(none)': 0.1, y: 0.005 };
    const a = made({ casa: row, 12: row, '…': row, '(none)': row });
    const named = Object.entries(options).map(([name, value]) => `, ${name}: ${value}`);
    const condition = printCondition(rulesAsCondition({ ...DEFAULT_RULES, ...options }, true));
    expect((await run(`filter(a, ${condition})`, { a })).result).toEqual(
      (await run(`filter(a${named.join('')})`, { a })).result,
    );
  },
);

test('comments outlast an export, and its header does not pile up', () => {
  const text = '# for the thesis\nfilter(a) # drop noise';
  const file = recipeFile('Mine', text, [
    { name: 'a', title: 'A', hash: '0', from: 'pt', to: 'en' },
  ]);
  expect(keptText(parseRecipe(file), file.replaceAll('\n', '\r\n'))).toBe(text);
});

test.each([
  [null, 'pt', null, 'pt'],
  ['pt', 'pt-BR', undefined, 'pt-BR'],
  ['es', 'gl', 'es', 'gl'],
  ['it', 'pt', 'pt', 'it'],
  ['it', null, null, 'it'],
])('a rebuild that gives %s, over %s once built as %s, is %s', (now, set, before, expected) => {
  const pair = (from) => ({ from, to: 'en' });
  expect(rebuiltLanguages(pair(now), pair(set), pair(before))).toEqual(pair(expected));
});
