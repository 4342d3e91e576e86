import fc from 'fast-check';
import { paginate } from '../support/pages';
import { describe, expect, test } from 'vitest';
import { invert } from '../../src/algebra/invert';
import { DictionaryBuilder } from '../../src/ptd/builder';
import { findEntry } from '../../src/ptd/dictionary';
import { pack, unpack } from '../../src/ptd/pack';
import { hashOf } from '../../src/ptd/hash';
import { decodePage, openPage } from '../../src/ptd/page';
import { pagesOf, readEntry } from '../../src/ptd/paged-table';
import { statisticsOf } from '../../src/ptd/statistics';
import { compareWords } from '../../src/ptd/word-order';
import { tabulate } from '../../src/ptd/word-pool';
import {
  anyDictionary,
  anyWord,
  dictionary,
  expectWellFormed,
  rowsOf,
} from '../support/dictionaries';

describe('the value', () => {
  test('is well formed whatever order its rows came in', () => {
    fc.assert(
      fc.property(anyDictionary(), (built) => {
        expectWellFormed(built);
        const backwards = rowsOf(built).map(([word, count, pairs]) => [
          word,
          count,
          pairs.reverse(),
        ]);
        expect(dictionary(backwards.reverse())).toEqual(built);
      }),
    );
  });

  test('orders words as their UTF-8 bytes', () => {
    const longWords = fc.array(
      fc.tuple(fc.constantFrom('', 'prefix', 'prefixes'), anyWord).map((parts) => parts.join('')),
      { maxLength: 400, size: 'max' },
    );
    fc.assert(
      fc.property(longWords, (words) => {
        const byBytes = [...new Set(words)].sort((a, b) =>
          Buffer.compare(Buffer.from(a), Buffer.from(b)),
        );
        const table = tabulate(words);
        expect(table.words).toEqual(byBytes);
        expect([...table.ranks].map((rank) => table.words[rank])).toEqual(words);
        expect([...new Set(words)].sort(compareWords)).toEqual(byBytes);
      }),
    );
  });

  test('pools spellings that are one word in NFC', () => {
    const built = dictionary([
      ['avo\u0302', 1, { x: 1 }],
      ['avô', 3, { y: 0.5, 'e\u0301': 0.25, é: 0.25 }],
    ]);
    expect(rowsOf(built)).toEqual([
      [
        'avô',
        4,
        [
          ['y', 0.375],
          ['é', 0.375],
          ['x', 0.25],
        ],
      ],
    ]);
  });

  test('has statistics, with unknown counts left unknown', () => {
    const known = statisticsOf(
      dictionary([
        ['a', 1, { x: 1 }],
        ['b', 120, { x: 0.7, y: 0.1 }],
      ]),
    );
    expect(known).toMatchObject({
      words: 2,
      translations: 3,
      tokens: 121,
      commonest: { word: 'b', count: 120 },
    });
    expect(known.byFrequency).toEqual([1, 0, 0, 0, 0, 1, 0]);
    expect(known.byConfidence).toEqual([0, 0, 0, 0, 0, 0, 0, 1, 0, 1]);
    expect(statisticsOf(dictionary([['a', null, { x: 1 }]]))).toMatchObject({
      tokens: null,
      commonest: null,
    });
  });
});

describe('pages', () => {
  const many = (size, make) => Array.from({ length: size }, (_, i) => make(i));
  const large = dictionary([
    ...many(6000, (i) => [`w${i}`, i, { [`t${i % 700}`]: 0.5, [`語${i}`]: 0.25 }]),
    ['w3000x', 5, many(9000, (i) => [`long row ${i}`, 1 / (i + 9000)])],
  ]);

  test('give back the same dictionary', async () => {
    await fc.assert(
      fc.asyncProperty(anyDictionary({ minLength: 0 }), async (each) => {
        expect(await unpack(pack(each))).toEqual(each);
      }),
    );
    expect(rowsOf(await unpack(pack(large)))).toEqual(rowsOf(large));
  });

  test('stay under 64 KiB, and any entry is one read', async () => {
    const { index, pages } = paginate(large);
    expect(Math.max(...pages.map((page) => page.byteLength))).toBeLessThan(65536);
    const tables = pages.map(openPage);
    let reads = 0;
    const table = { index: async () => index, page: async (number) => (reads++, tables[number]) };
    const words = [...index.firstWords, 'w3000x', 'w999', 'absent', ''];
    for (const word of words)
      expect(await readEntry(table, word, 5)).toEqual(findEntry(large, word, 5));
    expect(reads).toBe(words.length);
    const short = ['w999', 'absent', 'w1', 'w998'];
    const found = (await pagesOf(table, short)).map((page, i) => findEntry(page, short[i]));
    expect(found).toEqual(short.map((word) => findEntry(large, word)));
    expect(reads).toBeLessThan(words.length + short.length);
  });

  test('give the same entries opened as decoded, in whatever order they are asked for', () => {
    fc.assert(
      fc.property(anyDictionary(), fc.array(fc.nat()), (each, picks) => {
        const page = openPage(pack(each)[0]);
        for (const word of [...picks.map((i) => each.words[i % each.words.length]), ...each.words])
          expect(findEntry(page, word)).toEqual(findEntry(each, word));
      }),
    );
  });

  test('notice any changed byte', () => {
    const [page] = pack(large);
    fc.assert(
      fc.property(fc.nat(page.byteLength - 1), (at) => {
        const damaged = new Uint8Array(page.slice(0));
        damaged[at] ^= 0x10;
        expect(() => decodePage(damaged.buffer)).toThrow(/damaged/);
      }),
    );
  });

  test('hash by content', async () => {
    const hash = (p) => hashOf(dictionary([['a', null, { x: p }]]));
    expect(await hash(0.5)).toBe(await hash(0.5));
    expect(await hash(0.5)).not.toBe(await hash(0.25));
  });
});

describe('a dictionary of many blocks and batches', () => {
  const [WORDS, PER_WORD, TARGETS] = [24_000, 50, 3000];
  const builder = new DictionaryBuilder();
  const targets = builder.targets.idsOf(Array.from({ length: TARGETS }, (_, i) => `t${i}`));
  for (let i = 0; i < WORDS; i++) {
    const word = builder.words.idOf(`w${i}`);
    builder.setCount(word, 1);
    for (let k = 0; k < PER_WORD; k++) builder.add(word, targets[(i + k) % TARGETS], 1 / PER_WORD);
  }
  const restarted = builder.words.idOf('w23000');
  builder.restart(restarted);
  builder.setCount(restarted, 1);
  builder.add(restarted, targets[7], 1);
  const large = builder.finish(() => NaN);

  test('keeps every pair, but those that a restart forgot', () => {
    expect(large.targetIds.length).toBe((WORDS - 1) * PER_WORD + 1);
    expect(findEntry(large, 'w23000').translations).toEqual([{ word: 't7', p: 1 }]);
  });

  test('comes back from being inverted twice', () => {
    const back = invert(invert(large));
    expect(back.offsets).toEqual(large.offsets);
    for (const word of ['w0', 'w999', 'w23000', 'w23999'])
      for (const { word: target, p } of findEntry(large, word).translations)
        expect(findEntry(back, word).translations).toContainEqual({
          word: target,
          p: expect.closeTo(p, 9),
        });
  });

  test('has the hash that libraries and recipes have stored, which sees its last value', async () => {
    expect(await hashOf(large)).toBe(
      'cdef655df15552316cd7e31f3d813d7515d9a86d73c334a06b9f5252388f29ea',
    );
    const changed = { ...large, probabilities: large.probabilities.with(-1, 0.01) };
    expect(await hashOf(changed)).not.toBe(await hashOf(large));
  });
});
