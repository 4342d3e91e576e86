import fc from 'fast-check';
import { expect, test } from 'vitest';
import { directionOf } from '../../src/engine/sentences/direction';
import { openItem } from '../../src/engine/items/open-item';
import { sourceOf } from '../../src/engine/items/sources';
import { dictionariesOf } from '../../src/engine/sentences/translators';
import { itemWithLanguages, withSideFirst } from '../../src/item/item';
import { loadLanguage } from '../../src/language/load';
import { lexiconOf } from '../../src/lookup/lexicon';
import { inMemory } from '../../src/ptd/paged-table';
import { backOff, interpolate } from '../../src/translate/transfer/combine';
import { glosser } from '../../src/engine/sentences/gloss-lines';
import { glossLine } from '../../src/translate/show';
import { PhraseModel } from '../../src/translate/search/phrases/phrase-model';
import { trainModels } from '../../src/translate/train';
import { candidate } from '../../src/translate/transfer/translator';
import { contextCorpus } from '../support/context-corpus';
import { extractFiles } from '../support/corpora';
import { dictionary } from '../support/dictionaries';
import { read, written } from '../support/files';

const { item: aligned } = await extractFiles(contextCorpus(), { from: 'en', to: 'cs' });
const item = { ...aligned, models: await trainModels(aligned) };
const analyser = await loadLanguage('en', 'tagger');
const czech = await loadLanguage('cs');
function using({ dictionaries, models }, ...parts) {
  const grammar = dictionaries[0].to === 'cs' ? czech.grammar : undefined;
  const model = parts.includes('viterbi')
    ? new PhraseModel(models['phrases/0'].bytes, grammar)
    : undefined;
  return {
    analyser,
    lexicon: lexiconOf(dictionaries[0]),
    context: parts.includes('context') ? inMemory(models['context/0'].table) : undefined,
    phrases: model,
    fluent: model,
  };
}
const glossWith = (dictionaries) =>
  glosser({ tags: { from: 'en', to: 'cs' }, source: analyser, target: czech, dictionaries });
const line = async (all, sentence) => glossLine(await glossWith(all)(sentence));

test('context picks the sense, and says which feature did', async () => {
  expect(await line([using(item)], 'the river bank')).toBe('říční banku');
  const [, , bank] = await glossWith([using(item, 'context')])('the river bank');
  expect(bank.candidates[0].word).toBe('břeh');
  expect(bank.candidates[0].origins[0].features.map(({ feature }) => feature)).toContain(
    'before=river',
  );
  expect(await line([using(item, 'context')], 'the central bank')).toBe('centrální banku');
});

test('the target-side model makes words agree, across one that is left out', async () => {
  expect(await line([using(item, 'viterbi')], 'new house')).toBe('nový dům');
  expect(await line([using(item, 'viterbi')], 'new the fish')).toBe('novou rybu');
});

test('the longest known phrase comes first, in any number, and names and numbers stay', async () => {
  const rows = [
    ['ice', 5, { led: 1 }],
    ['ice cream', 5, { zmrzlina: 1 }],
    ['ice cream van', 5, { zmrzlinář: 1 }],
    ['end of line', 5, { x: 1 }],
  ];
  const glossary = { isGlossary: true, lexicon: lexiconOf({ ...dictionary(rows), from: 'en' }) };
  expect(
    await line([glossary, using(item)], 'Ice creams, ice cream van; ice, cream of 12 Zorbs now'),
  ).toBe('zmrzlina , zmrzlinář ; led , cream of 12 Zorbs teď');
});

test('a glossary’s acronyms and accents do not take other words', async () => {
  const glossary = {
    isGlossary: true,
    lexicon: lexiconOf(
      dictionary([
        ['NEW', 5, { x: 1 }],
        ['hoùse', 5, { y: 1 }],
        ['café', 5, { z: 1 }],
      ]),
    ),
  };
  expect(await line([glossary, using(item, 'viterbi')], 'new house NEW hóuse cafe')).toBe(
    'nový dům x hóuse z',
  );
});

test('models are the same every time, survive a file, and turn with the item', async () => {
  const bytes = await written(item, 'ptd');
  expect(bytes.equals(await written({ ...item, models: await trainModels(aligned) }, 'ptd'))).toBe(
    true,
  );
  const back = (await read(bytes)).item;
  expect(await line([using(back, 'context', 'viterbi')], 'river bank')).toBe('říční břeh');
  expect(await line([using(withSideFirst(back, 1), 'context', 'viterbi')], 'říční břeh')).toMatch(
    /river bank/,
  );
});

const fixed = (trans) => async () =>
  Object.entries(trans).map(([word, p]) => candidate(word, { kind: 'static', p }));

test('interpolation weighs, and back-off takes the first answer', async () => {
  const mixed = await interpolate([fixed({ a: 1 }), 1], [fixed({ a: 0.2, b: 0.8 }), 0.5])({});
  expect(mixed.map(({ word, p }) => [word, +p.toFixed(3)])).toEqual([
    ['a', 0.733],
    ['b', 0.267],
  ]);
  expect(await backOff(fixed({}), fixed({ b: 1 }), fixed({ c: 1 }))({})).toMatchObject([
    { word: 'b' },
  ]);
});

test('any text glosses to distributions, and loses none of its letters', async () => {
  const gloss = glossWith([using(item, 'context', 'viterbi')]);
  const token = fc.oneof(
    fc.constantFrom('the', 'bank', 'NEW', '__proto__', "it's", '(none)', '<s>'),
    fc.string(),
  );
  await fc.assert(
    fc.asyncProperty(fc.array(token, { maxLength: 8 }), async (tokens) => {
      const words = await gloss(tokens.join(' '));
      expect(words.map(({ source }) => source).join('')).toBe(tokens.join('').replaceAll(' ', ''));
      for (const { candidates, chosen } of words.filter((each) => each.candidates.length)) {
        expect(candidates.reduce((sum, { p }) => sum + p, 0)).toBeCloseTo(1);
        expect(candidates[chosen]).toBeDefined();
      }
    }),
  );
});

test('a model is read only with the analyser that made it', async () => {
  const inUse = async (from) => {
    const relabelled = (
      await read(await written(itemWithLanguages(item, { from, to: 'cs' }), 'ptd'))
    ).item;
    const [{ context }] = await dictionariesOf(
      [sourceOf({ item: openItem(relabelled), side: 0 })],
      'text',
    );
    return context !== undefined;
  };
  expect(await Promise.all(['en', 'en-GB', 'de', null].map(inUse))).toEqual([
    true,
    true,
    false,
    false,
  ]);
});

test.each(['de', 'de-DE'])('in %s a capital does not make a name', async (from) => {
  const { dictionary } = await read('das\tthe\nHund\tdog\n');
  const open = openItem({ about: {}, dictionaries: [{ ...dictionary, from, to: 'en' }] });
  const gloss = glosser(await directionOf([sourceOf({ item: open, side: 0 })], {}));
  expect(glossLine(await gloss('das Hunde'))).toBe('the dog');
});
