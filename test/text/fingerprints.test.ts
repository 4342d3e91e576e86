import fc from 'fast-check';
import { expect, test } from 'vitest';
import { FingerprintMap } from '../../src/text/fingerprint';

test('a FingerprintMap answers as a Map does', () => {
  const key = fc.oneof(fc.maxSafeInteger(), fc.nat(300));
  fc.assert(
    fc.property(
      fc.array(fc.tuple(key, fc.nat()), { size: 'xlarge', maxLength: 2000 }),
      key,
      (entries, asked) => {
        const [ours, plain] = [new FingerprintMap(), new Map(entries)];
        for (const entry of entries) ours.set(...entry);
        const keys = [...plain.keys(), asked];
        expect(keys.map((each) => ours.get(each))).toEqual(keys.map((each) => plain.get(each)));
        expect(ours.size).toBe(plain.size);
      },
    ),
    { numRuns: 30 },
  );
});
