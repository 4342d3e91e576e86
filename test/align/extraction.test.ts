import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { findExamples } from '../../src/lookup/examples';
import { indexSentences } from '../../src/lookup/sentence-index';
import { findEntry } from '../../src/ptd/dictionary';
import { inMemory } from '../../src/ptd/paged-table';
import { eachPair, sentencePageText, turnSentences } from '../../src/ptd/sentences';
import { extractFiles, tmx } from '../support/corpora';
import { expectWellFormed, rowsOf } from '../support/dictionaries';
import { fixture, read, written } from '../support/files';

/** Made-up languages that differ in word order, where one has an article that the other lacks. */
const spell = (id, letters) =>
  [...String(100 + id)]
    .reverse()
    .map((digit) => letters[digit])
    .join('');
const [own, other] = [(id) => spell(id, 'abcdefghij'), (id) => spell(id, 'qrstuvwxyz')];
const skewed = fc.noBias(fc.tuple(fc.nat(299), fc.nat(299))).map((ids) => Math.min(...ids));
const SENTENCES = fc.sample(
  fc.array(fc.tuple(skewed, skewed), { minLength: 2, maxLength: 6 }),
  3000,
);
const MADE_UP = {
  'a.en': SENTENCES.map((phrases) =>
    phrases.map(([a, b]) => `the ${own(a)} ${own(b)}`).join(' '),
  ).join('\n'),
  'a.cs': SENTENCES.map((phrases) =>
    phrases.map(([a, b]) => `${other(b)} ${other(a)}`).join(' '),
  ).join('\n'),
};
const madeUp = await extractFiles(MADE_UP);

describe('aligning', () => {
  test.each([
    ['whole', {}],
    ['in parts', { partTokens: 15_000 }],
  ])('%s recovers a known dictionary, both ways', async (_, job) => {
    const [forward, backward] = (await extractFiles(MADE_UP, job)).item.dictionaries;
    for (let id = 0; id < 250; id++) {
      expect(findEntry(forward, own(id)).translations[0].word).toBe(other(id));
      expect(findEntry(backward, other(id)).translations[0].word).toBe(own(id));
    }
    expect(findEntry(forward, 'the')).toMatchObject({
      count: SENTENCES.flat().length,
      translations: { 0: { word: '(none)' } },
    });
    expectWellFormed(forward);
    for (const [, , pairs] of rowsOf(forward))
      expect(pairs.reduce((sum, [, p]) => sum + p, 0)).toBeCloseTo(1, 6);
  });

  test('gives the same bytes every time, and a .ptd file keeps the sentences', async () => {
    const bytes = await written(madeUp.item, 'ptd');
    expect(
      bytes.equals(await written((await extractFiles(MADE_UP, { chunkSize: 999 })).item, 'ptd')),
    ).toBe(true);
    expect([...eachPair(turnSentences(turnSentences((await read(bytes)).item.sentences)))]).toEqual(
      madeUp.pairs,
    );
  });

  test('learns from 61 real sentences, and shows each word in its usual case', async () => {
    const [forward] = (
      await extractFiles({
        'a.pt': fixture('corpus/corpus.pt'),
        'a.en': fixture('corpus/corpus.en'),
      })
    ).item.dictionaries;
    const best = (word) => findEntry(forward, word)?.translations[0].word;
    expect(['casa', 'gato', 'água', 'Água', 'Europa'].map(best)).toEqual([
      'house',
      'cat',
      'water',
      undefined,
      'Europe',
    ]);
  });

  test('links that the user has are counted exactly, and checked', async () => {
    const files = {
      'a.pt': 'a casa\numa casa grande',
      'a.en': 'home\nbig house',
      links: '1-0\n1-1 2-0\n',
    };
    const [forward, backward] = (
      await extractFiles(files, { tokenized: true, from: 'pt', to: 'en' })
    ).item.dictionaries;
    expect(rowsOf(forward)).toEqual([
      ['a', 1, [['(none)', 1]]],
      [
        'casa',
        2,
        [
          ['home', 0.5],
          ['house', 0.5],
        ],
      ],
      ['grande', 1, [['big', 1]]],
      ['uma', 1, [['(none)', 1]]],
    ]);
    expect(findEntry(backward, 'big').translations).toEqual([{ word: 'grande', p: 1 }]);
    await expect(
      extractFiles({ ...files, links: '0-1\n0-0' }, { from: 'pt', to: 'en' }),
    ).rejects.toThrow(/line 1: a link points past/);
    await expect(
      extractFiles({ ...files, links: '0-0' }, { from: 'pt', to: 'en' }),
    ).rejects.toThrow('1 line, for 2 sentence pairs');
  });
});

describe('examples', () => {
  const concordance = ({ sentences }) => ({
    pageCount: sentences.pages.length,
    page: async (number) => sentencePageText(sentences.pages[number]),
    index: inMemory(indexSentences(sentences)),
  });
  const shown = ({ examples }) =>
    examples.map(({ texts }) =>
      texts
        .map((pieces) =>
          pieces.map(({ text, isMarked }) => (isMarked ? `[${text}]` : text)).join(''),
        )
        .join(' = '),
    );

  test('are marked on both sides; a phrase is found on either, or on both at once', async () => {
    const { item } = await extractFiles(
      {
        'a.fr': 'une tasse de thé\nla tasse vide',
        'a.en': 'a cup of tea\nthe empty mug',
        links: '0-0 1-1 2-2 3-3\n0-0 1-2 2-1',
      },
      { tokenized: true },
    );
    const find = async (query) => shown(await findExamples(concordance(item), query, 9));
    expect(await find({ phrase: 'tasse', side: 0, opposite: 'mug', isLinked: true })).toEqual([
      'la [tasse] vide = the empty [mug]',
    ]);
    expect(await find({ phrase: 'tasse', side: 0, opposite: 'tea', isLinked: true })).toEqual([]);
    expect(await find({ phrase: 'Cup  of' })).toEqual(['a [cup of] tea = une [tasse de] thé']);
    expect(await find({ phrase: 'tasse', opposite: 'tea' })).toEqual([
      'une [tasse] de thé = a cup of [tea]',
    ]);
    expect(await find({ phrase: '"de the"' })).toEqual(['une tasse [de thé] = a cup [of tea]']);
    expect(await find({ phrase: 'ta sse' })).toEqual([]);
    expect(await find({ phrase: 'tass' })).toEqual([]);
  });

  test('keep their text as it was, elisions and all', async () => {
    const { item } = await extractFiles({
      a: tmx([['L’orage (fort) arrive.', '毎朝紅茶を飲む']], ['fr', 'ja']),
    });
    expect(
      shown(await findExamples(concordance(item), { phrase: "l'orage", opposite: '茶' }, 9)),
    ).toEqual(['[L’orage] (fort) arrive. = 毎朝[紅茶]を飲む']);
  });

  test('come a few at a time, each once, across pages', async () => {
    const all = [];
    const pages = concordance(madeUp.item);
    for (let next; next !== null;) {
      const page = await findExamples(pages, { phrase: own(7) }, 7, next);
      all.push(...shown(page));
      next = page.next;
    }
    expect(pages.pageCount).toBeGreaterThan(1);
    expect(all.map((text) => text.replace(/[[\]]/g, '')).sort()).toEqual(
      madeUp.texts.filter((text) => text.includes(own(7))).sort(),
    );
  });
});
