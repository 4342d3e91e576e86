import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Steps } from '../../src/ptd/steps';

test('numbers read back, whatever the steps between them', () => {
  const numbers = fc.array(fc.oneof(fc.nat(200), fc.nat(2 ** 30 - 1)), {
    maxLength: 600,
    size: 'max',
  });
  fc.assert(
    fc.property(numbers, (given) => {
      const steps = new Steps();
      for (const number of given) steps.add(number);
      expect([...steps.toColumn()]).toEqual(given);
    }),
  );
});
