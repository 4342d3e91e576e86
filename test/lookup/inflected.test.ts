import { expect, test } from 'vitest';
import { findInflected } from '../../src/lookup/inflected';
import { lexiconOf } from '../../src/lookup/lexicon';
import { dictionary } from '../support/dictionaries';

test.each([
  ['en', 'mouse|mice cream', 'Mice', 'mouse'],
  ['en', 'go|wend', 'went', 'go'],
  ['en', 'safety|safety valve', 'safety valves', 'safety valve'],
  ['en', 'footnotes', 'footnote', 'footnotes'],
  ['en', 'actuator', 'actuators', 'actuator'],
  ['en', 'construct', 'constructor', undefined],
  ['en', 'new', 'news', undefined],
  ['pt', 'função|funcionar', 'funções', 'função'],
  ['pt', 'animal|animar', 'animais', 'animal'],
  ['de', 'Haus|Hauch', 'Häuser', 'Haus'],
  ['cs', 'hrad|hra', 'hradem', 'hrad'],
  ['cs', 'pitný|nepitný', 'nepitnou', 'nepitný'],
  ['cs', 'pitný', 'nepitnou', undefined],
  ['xx', 'kalo', 'kalos', undefined],
])('in %s, among %s, %s finds %s', async (from, words, query, headword) => {
  const table = dictionary(words.split('|').map((word) => [word, 1, { x: 1 }]));
  expect(await findInflected(lexiconOf({ ...table, from }), query)).toBe(headword);
});
