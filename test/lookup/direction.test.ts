import { expect, test } from 'vitest';
import { openItem } from '../../src/engine/items/open-item';
import { sourcesOf } from '../../src/engine/items/sources';
import { fittingDirection } from '../../src/engine/words/fitting-direction';
import { dictionary } from '../support/dictionaries';

const side = (words, from, to) =>
  dictionary(
    words.split(' ').map((word) => [word, 1000, { x: 1 }]),
    from,
    to,
  );
const item = openItem({
  about: { name: 'both', origin: '' },
  dictionaries: [
    side('die bank am hand was the where', 'en', 'de'),
    side('die bank am hand was wo', 'de', 'en'),
  ],
});

test.each([
  ['was die bank am hand wo', 0, 'de'],
  ['was die bank am hand where', 1, 'en'],
  ['die bank', 0, 'en'],
  ['die bank', 1, 'de'],
])(
  'words that both languages have do not settle “%s”, asked on side %i',
  async (text, asked, from) => {
    const [{ origin }] = await fittingDirection(
      text.split(' '),
      sourcesOf([{ item, side: asked }]),
    );
    expect(origin.from).toBe(from);
  },
);
