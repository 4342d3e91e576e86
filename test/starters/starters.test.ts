import { readdirSync, readFileSync } from 'node:fs';
import { beforeAll, describe, expect, test } from 'vitest';
import { phrasebookRows } from '../../data/phrasebook/tables';
import { isSlur } from '../../data/starters/slurs';
import { answerWord } from '../../src/engine/words/answer-word';
import { openItem } from '../../src/engine/items/open-item';
import { STARTERS } from '../../src/engine/starters/starters';
import { alignedPairs } from '../../src/memory/pages';
import { hashOf } from '../../src/ptd/hash';
import { read } from '../support/files';
import { starter } from '../support/starters';

const [, [, ...TRAVELLED], ...ROWS] = readFileSync('test/starters/traveller.tsv', 'utf8')
  .trim()
  .split('\n')
  .map((line) => line.split('\t'));

test('twenty languages or more ship, and every file is listed', () => {
  expect(STARTERS.length).toBeGreaterThanOrEqual(20);
  expect(STARTERS.map(({ language }) => language)).toEqual(expect.arrayContaining(TRAVELLED));
  const files = readdirSync('public/starters').filter((name) => name.endsWith('.ptd.gz'));
  expect(files.map((name) => `starters/${name}`).sort()).toEqual(
    STARTERS.map(({ file }) => file).sort(),
  );
});

describe.each(STARTERS)('the $language starter', ({ language, file, ...listed }) => {
  let bytes, item;
  beforeAll(async () => {
    bytes = readFileSync(`public/${file}`);
    ({ item } = await read(bytes));
    return () => (item = undefined);
  }, 60_000);

  test('is small, has the phrasebook’s sentences, and is what the list says', async () => {
    expect(bytes.length).toBeLessThanOrEqual(3.7e6);
    const sentences = [...alignedPairs(item.memory)].flat();
    expect(sentences).toHaveLength(phrasebookRows('sentences', language).length);
    const [there, back] = item.dictionaries;
    expect([there.from, there.to, back.from, back.to]).toEqual(['en', language, language, 'en']);
    expect(listed).toMatchObject({
      bytes: bytes.length,
      hash: (await hashOf(there)).slice(0, 8),
      headwords: back.words.length,
    });
  });

  test('states one licence, and credits sources that may go under it', () => {
    const { credits } = item.about;
    expect(credits.match(/Licence: \S+/g)).toEqual(['Licence: GPL-3.0-only']);
    expect(credits).toMatch(/Tatoeba \(https:.*©/);
    expect(credits).not.toMatch(/GFDL|GPL-2\.0-only|BY-N[CD]/);
  });

  test('offers a slur only as the first meaning of a word', () => {
    const { offsets, targets, targetIds } = item.dictionaries[1];
    const firsts = new Set(offsets);
    expect([...targetIds].filter((id, pair) => !firsts.has(pair) && isSlur(targets[id]))).toEqual(
      [],
    );
  });

  test('has an entry for every translation but a dish’s description', async () => {
    const dishes = phrasebookRows('labels', language).filter(([place]) => place === 'dish');
    const descriptions = new Set(dishes.flatMap(([, , english]) => english.split('; ')));
    const lacking = [];
    for (const side of [0, 1]) {
      const asked = { item: openItem(item), side };
      const headwords = new Set(item.dictionaries[side].words);
      for (const word of item.dictionaries[1 - side].targets) {
        if (headwords.has(word) || descriptions.has(word)) continue;
        // An inflected form has the entry of its dictionary form.
        const found = await answerWord(word, asked);
        if (!headwords.has(found?.entry.word) || found.paths) lacking.push(word);
      }
    }
    expect(lacking).toEqual([]);
  });

  if (TRAVELLED.includes(language))
    test('gives a traveller the word among its first three', async () => {
      const asked = { item: openItem(item), side: 0 };
      const wrong = [];
      for (const [word, ...columns] of ROWS) {
        const accepted = columns[TRAVELLED.indexOf(language)].split('|');
        const { translations = [] } = (await answerWord(word, asked))?.entry ?? {};
        const best = translations.slice(0, 3).map((each) => each.word.toLowerCase());
        if (!best.some((each) => accepted.includes(each))) wrong.push(`${word}: ${best}`);
      }
      expect(wrong).toEqual([]);
    });
});

test.each([
  ['de', 'Pfand', /deposit/],
  ['de', 'Pfifferlinge', /^chanterelle/],
  ['pl', 'opóźniony', /^delayed/],
  ['pl', 'żurek', /soup/],
  ['pt', 'ENCERRADO', /^closed/],
  ['ja', 'deguchi', /^exit/],
  ['zh', 'peng2you5', /^friend/],
  ['ru', 'apteka', /^(pharmacy|drugstore)/],
])('in %s, %s leads with %s', async (language, word, meaning) => {
  const { entry } = await answerWord(word, { item: await starter(language, false), side: 1 });
  expect(entry.translations[0].word).toMatch(meaning);
});
