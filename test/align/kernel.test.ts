import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { Extractor } from '../../src/align/extractor';
import { eachPair } from '../../src/memory/pages';
import { release } from '../../src/ptd/grow';
import { madeUpCorpus } from '../support/made-up';

// The same source, built to throw where the shipped kernel would read or write past an array.
const checked = await vi.hoisted(async () => {
  const { compileKernel } = await import('../../scripts/build/compile-kernel.js');
  return compileKernel('src/align/kernel/shards.ts', true);
});
vi.mock('../../src/align/built/wasm.json', () => ({
  default: Buffer.from(checked.wasm).toString('base64'),
}));
vi.mock(
  '../../src/align/built/bindings',
  () => import(`data:text/javascript,${encodeURIComponent(checked.bindings)}`),
);

// Past its first megabytes `release` detaches buffers, so that any use after it shows here.
release(new Uint8Array(1 << 25));

async function linksOf(pairs) {
  const extractor = new Extractor({ from: 'en', to: 'pt' });
  for (const texts of pairs) extractor.add({ texts });
  await extractor.work(true, () => {});
  return Array.from(eachPair(extractor.finish().memory), ({ links }) => links);
}

const sentenceOf = (words) => words.map((word) => `${word.toString(36)}x`).join(' ');

test('any sentences are linked within their own tokens', async () => {
  const words = fc.oneof(
    fc.array(fc.nat(20), { maxLength: 9 }),
    fc.array(fc.nat(400), { minLength: 247, maxLength: 250 }),
    fc.constant(Array(250).fill(1)),
  );
  await fc.assert(
    fc.asyncProperty(
      fc.array(fc.tuple(words, words), { minLength: 1, maxLength: 5 }),
      async (pairs) => {
        const found = await linksOf(pairs.map((pair) => pair.map(sentenceOf)));
        expect(found).toHaveLength(pairs.length);
        found.forEach((links, pair) =>
          expect(links.filter((position, i) => position >= pairs[pair][i % 2].length)).toEqual([]),
        );
      },
    ),
    { numRuns: 40 },
  );
});

test('links far into a long sentence are stored as they were found', async () => {
  const sentence = sentenceOf([...Array(250).keys()]);
  expect(await linksOf([[sentence, sentence]])).toEqual([
    [...Array(250).keys()].flatMap((i) => [i, i]),
  ]);
});

test('four shards keep within their arrays', async () => {
  const [own, other] = Object.values(madeUpCorpus(10_000)).map((text) => text.trim().split('\n'));
  const found = await linksOf(own.map((line, i) => [line, other[i]]));
  expect(found.filter(({ length }) => length === 0)).toEqual([]);
});
