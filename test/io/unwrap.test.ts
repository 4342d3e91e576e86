import { gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { readWhole } from '../../src/io/bytes';
import { parseDecimalBytes } from '../../src/io/decimal';
import { unwrap } from '../../src/io/unwrap';
import { InputError } from '../../src/ptd/errors';
import { fixture, source } from '../support/files';

async function unpacked(bytes, chunkSize) {
  const { files, failures } = await unwrap([source('file', bytes, chunkSize)]);
  if (failures.length) throw failures[0].error;
  return Buffer.from(await readWhole(files[0].open())).toString();
}

const text = fixture('nat-ptd/pt-en.dmp');
const STREAMS = {
  gzip: gzipSync(text),
  bzip2: fixture('nat-ptd/pt-en.dmp.bz2'),
  xz: fixture('nat-ptd/pt-en.dmp.xz'),
};
const ARCHIVES = {
  ...STREAMS,
  zip: Buffer.from(zipSync({ 'a.dmp': text })),
  'stored zip': Buffer.from(zipSync({ 'a.dmp': text }, { level: 0 })),
};

test.each(Object.entries(STREAMS))('%s: every stream of a file is read', async (_, stream) => {
  const once = await unpacked(stream);
  expect(once).toContain("'casa'");
  for (const chunkSize of [1, stream.length, 1 << 16]) {
    expect(
      await unpacked(Buffer.concat([stream, stream, Buffer.alloc(8), stream]), chunkSize),
    ).toBe(once.repeat(3));
  }
  await expect(unpacked(Buffer.concat([stream, stream.subarray(0, 40)]))).rejects.toThrow(
    /cut short or damaged/,
  );
});

describe.each(Object.entries(ARCHIVES))('%s', (_, archive) => {
  test('cut anywhere is an error', async () => {
    const sizes = fc.oneof(
      fc.integer({ min: 6, max: archive.length - 1 }),
      fc.integer({ min: archive.length - 20, max: archive.length - 1 }),
    );
    await fc.assert(
      fc.asyncProperty(sizes, async (size) => {
        await expect(unpacked(archive.subarray(0, size))).rejects.toThrow(/cut short or damaged/);
      }),
    );
  });

  test('with a changed byte is an error, or unharmed', async () => {
    const whole = await unpacked(archive);
    await fc.assert(
      fc.asyncProperty(
        fc.integer({ min: 6, max: archive.length - 1 }),
        fc.nat(7),
        async (at, bit) => {
          const damaged = Buffer.from(archive);
          damaged[at] ^= 1 << bit;
          const outcome = await unpacked(damaged).catch((error) => error);
          expect(outcome === whole || outcome instanceof InputError).toBe(true);
        },
      ),
    );
  });
});

test('archives inside archives open, to a limit', async () => {
  expect(
    await unpacked(gzipSync(zipSync({ '__MACOSX/._a': text.subarray(0, 9), 'a.xz': STREAMS.xz }))),
  ).toContain("'casa'");
  await expect(unpacked(gzipSync(gzipSync(gzipSync(gzipSync(text)))))).rejects.toThrow(
    /limit of 3 archives/,
  );
});

test('a small file that unpacks without end is stopped', async () => {
  const member = gzipSync(Buffer.alloc(1 << 24, ' '));
  await expect(unpacked(gzipSync(Buffer.concat(Array(1000).fill(member))))).rejects.toThrow(
    /limit of 500 times/,
  );
});

test('numbers are read from bytes exactly as from text', () => {
  const decimals = fc.oneof(
    fc.double({ noNaN: true, noDefaultInfinity: true }).map(String),
    fc
      .tuple(fc.double({ min: -50, max: 50, noNaN: true }), fc.nat(16))
      .map(([value, digits]) => value.toFixed(digits)),
  );
  const parse = (text) => parseDecimalBytes(Buffer.from(` ${text} `), 1, text.length + 1);
  fc.assert(
    fc.property(decimals, (text) => parse(text) === Number(text)),
    { numRuns: 5000 },
  );
  for (const text of ['', '.', '-', '1.2.3', '0x10', 'Infinity', '1e999'])
    expect(parse(text)).toBeNaN();
});
