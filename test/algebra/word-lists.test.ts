import { expect, test } from 'vitest';
import { parseWordList } from '../../src/formats/drop/parse-word-list';

test.each([
  ['casa\trua', ['casa', 'rua']],
  ['casa\trua\tbanco  central\r\n', ['casa', 'rua', 'banco central']],
  ['\tcasa\t\t rua \t', ['casa', 'rua']],
  ['sol\ncasa\trua\tlua\nmar', ['sol', 'casa', 'rua', 'lua', 'mar']],
  ['casa\t120', ['casa']],
  ['casa\thouse\nrua\tstreet', ['casa', 'rua']],
  ['casa\thouse\t0.6\nrua\tstreet\t1', ['casa', 'rua']],
])('the cells of %j give %j', (text, words) => {
  expect(parseWordList(text)).toEqual(words);
});
