import { expect, test } from 'vitest';
import { upgradeAbout } from '../../src/item/format-1';

test.each([
  ['Extracted from a.tmx, secret.tmx and 2 more files', 'Extracted from sentences'],
  ['Lemmas and formemes of secret.en.conllu, secret.cs.conllu', 'Lemmas and formemes of trees'],
  ['Terms. Extracted from secret.tmx', 'Terms of a memory'],
  ['The accepted terms of secret', 'Terms of a memory'],
  ['secret (1).json (JSON)', 'JSON'],
  [
    'secret.csv (Table (CSV, TSV, glossary or word pairs))',
    'Table (CSV, TSV, glossary or word pairs)',
  ],
])('format 1’s origin “%s” gives up its names', (origin, now) => {
  expect(upgradeAbout({ name: 'A', origin })).toMatchObject({
    name: 'A',
    origin: now,
    files: [expect.stringContaining('secret')],
  });
});
