import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { lexiconOf } from '../../src/lookup/lexicon';
import { findMatches } from '../../src/lookup/matches';
import { findEntry } from '../../src/ptd/dictionary';
import { read } from '../support/files';

const [, [, ...LANGUAGES], ...ROWS] = readFileSync('test/starters/traveller.tsv', 'utf8')
  .trim()
  .split('\n')
  .map((line) => line.split('\t'));

const MISSES = 2;
/** Czech has no pivot dictionaries, and falls short; see docs/benchmarks.md. */
const CZECH_MISSES = 11;

test.each(LANGUAGES)(
  'the %s starter is small, credited, has no sentences, and serves a traveller',
  async (language) => {
    const bytes = readFileSync(`public/starters/en-${language}.ptd.gz`);
    const { item, dictionary } = await read(bytes);
    expect(bytes.length).toBeLessThanOrEqual(2e6);
    expect(item).toEqual({
      about: expect.objectContaining({ credits: expect.stringContaining('FreeDict') }),
      dictionaries: [
        expect.objectContaining({ to: language }),
        expect.objectContaining({ to: 'en' }),
      ],
    });

    const lexicon = lexiconOf(dictionary);
    const wrong = [];
    for (const [word, ...accepted] of ROWS) {
      const [match] = await findMatches(lexicon, word);
      const best = match && findEntry(dictionary, match.word).translations[0].word.toLowerCase();
      if (!accepted[LANGUAGES.indexOf(language)].split('|').includes(best)) wrong.push(word);
    }
    expect(
      wrong.filter((word) => ['passport', 'breakfast', 'ticket', 'toilet', 'train'].includes(word)),
    ).toEqual([]);
    expect(wrong.length, wrong.join()).toBeLessThanOrEqual(
      language === 'cs' ? CZECH_MISSES : MISSES,
    );
  },
);
