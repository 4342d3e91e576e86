import fc from 'fast-check';

const spell = (id, letters) =>
  [...String(100 + id)]
    .reverse()
    .map((digit) => letters[digit])
    .join('');
export const [own, other] = [(id) => spell(id, 'abcdefghij'), (id) => spell(id, 'qrstuvwxyz')];
const skewed = fc.noBias(fc.tuple(fc.nat(299), fc.nat(299))).map((ids) => Math.min(...ids));

/** Made-up languages that differ in word order, where one has an article that the other lacks. 10,000 pairs are aligned in shards. */
export function madeUpCorpus(pairs) {
  const sentences = fc.sample(
    fc.noBias(fc.array(fc.tuple(skewed, skewed), { minLength: 2, maxLength: 6 })),
    { numRuns: pairs, seed: 1 },
  );
  const text = (phrase) => sentences.map((phrases) => phrases.map(phrase).join(' ')).join('\n');
  return {
    'a.en': text(([a, b]) => `the ${own(a)} ${own(b)}`),
    'a.cs': text(([a, b]) => `${other(b)} ${other(a)}`),
  };
}
