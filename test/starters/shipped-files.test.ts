import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { Shipped } from '../../src/engine/starters/shipped';

const opened = (change) =>
  new Shipped(async (path) => change(readFileSync(`public/${path}`))).open(
    { from: 'da', to: 'en' },
    'look-up',
  );

test('a starter opens from a host that has unzipped it on the way', async () => {
  const { item, side } = await opened(gunzipSync);
  expect((await item.lexicon(side).entry('hund')).translations[0].word).toBe('dog');
});

test.each([0, 3, 100_000])('one that is cut to %i bytes is named as damaged', async (size) => {
  await expect(opened((bytes) => bytes.subarray(0, size))).rejects.toThrow(
    /en-da.* is missing or damaged/,
  );
});
