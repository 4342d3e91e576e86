import { expect, test } from 'vitest';
import { Extractor } from '../../src/align/extractor';
import { parseLinks } from '../../src/align/pharaoh';
import { findTerms } from '../../src/terminology/find-terms';
import { parsePatterns } from '../../src/terminology/patterns/parse';
import { joinReviews } from '../../src/terminology/review';

const LANGUAGES = { from: 'en', to: 'pt' };

async function termsOfValves(times) {
  const extractor = new Extractor(LANGUAGES, { tokenized: true });
  for (let i = 0; i < times; i++)
    extractor.add({ texts: ['the valves', 'as válvulas'], links: parseLinks('0-0 1-1') });
  await extractor.work(true, () => {});
  const patterns = parsePatterns('', LANGUAGES);
  return (await findTerms(extractor.finish(), { side: 0, patterns })).terms;
}

test.each([
  ['as it was written, once it is listed in its dictionary form', 'valves', 2, 'valve'],
  ['in the singular, once more sentences show it to be a plural', 'valve', 6, 'valves'],
])('a decision follows a term that was reviewed %s', async (_, key, times, listed) => {
  const terms = await termsOfValves(times);
  const review = { key, status: 'rejected' };
  expect(terms[0].renderings[0].source).toBe(listed);
  expect(joinReviews(terms, new Map([[key, review]]))).toEqual([{ review, term: terms[0] }]);
});
