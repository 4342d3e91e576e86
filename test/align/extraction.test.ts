import { describe, expect, test } from 'vitest';
import { eachPair, turnMemory } from '../../src/memory/pages';
import { findEntry } from '../../src/ptd/dictionary';
import { extractFiles } from '../support/corpora';
import { expectWellFormed, rowsOf } from '../support/dictionaries';
import { fixture, read, written } from '../support/files';
import { madeUpCorpus, other, own } from '../support/made-up';

const MADE_UP = madeUpCorpus(3000);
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
      count: MADE_UP['a.en'].match(/the /g).length,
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
    expect([...eachPair(turnMemory(turnMemory((await read(bytes)).item.memory)))]).toEqual(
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
