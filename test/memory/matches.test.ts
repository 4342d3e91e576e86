import fc from 'fast-check';
import { expect, test } from 'vitest';
import { tmxText } from '../../src/formats/writers/tmx';
import { linkedPhrases } from '../../src/memory/linked-phrases';
import { MatchIndex } from '../../src/memory/match-index';
import { differences, matcherFor } from '../../src/memory/matches';
import { openMemory, unalignedMemory } from '../../src/memory/memory';
import { eachPair } from '../../src/memory/pages';
import { segmentOf } from '../../src/memory/segment';
import { extractFiles } from '../support/corpora';

function distance(a, b) {
  let row = Array.from({ length: b.length + 1 }, (_, j) => j);
  a.forEach((word, i) => {
    const next = [i + 1];
    b.forEach((other, j) =>
      next.push(Math.min(row[j] + Number(word !== other), row[j + 1] + 1, next[j] + 1)),
    );
    row = next;
  });
  return row[b.length];
}

test('the index finds just what an exhaustive search finds', () => {
  const words = fc.array(fc.constantFrom(...'abcde'), { minLength: 1, maxLength: 10 });
  const least = fc.constantFrom(0.1, 0.5, 0.7, 0.75, 1);
  fc.assert(
    fc.property(fc.array(words, { minLength: 20 }), words, least, (segments, query, least) => {
      const index = new MatchIndex();
      for (const each of segments) index.add(each.join(' '));
      const expected = segments
        .map((each, segment) => {
          const longer = Math.max(each.length, query.length);
          return { segment, score: (longer - distance(query, each)) / longer };
        })
        .filter(({ score }) => score >= least)
        .sort((a, b) => b.score - a.score);
      expect(index.find(query.join(' '), least)).toEqual(expected);
    }),
  );
});

test('case and punctuation cost one point', async () => {
  const pairs = [
    ['SAVE THE FILE', 'a'],
    ['Save the file.', 'b'],
    ['Save the file.', 'b'],
    ['Save the new file.', 'c'],
    ['Close the window.', 'd'],
  ];
  const match = await matcherFor(
    unalignedMemory(pairs.map((pair) => pair.map((text) => ({ text })))),
    0,
  );
  const found = await match('Save the file.', 0.7, 5);
  expect(found.map(({ score, target }) => [score, target.text])).toEqual([
    [1, 'b'],
    [0.99, 'a'],
    [0.75, 'c'],
  ]);
  expect(await match('…', 0.7, 5)).toEqual([]);
});

test('differences are whole words, in any script', () => {
  expect(differences('Откройте новый файл', 'Откройте старый файл')).toEqual([
    { text: 'Откройте ' },
    { text: 'новый', change: 'removed' },
    { text: 'старый', change: 'added' },
    { text: ' файл' },
  ]);
});

test('a phrase takes in the unlinked words that are always beside it', async () => {
  const lines = ['show', 'hide', 'move'].flatMap((verb, i) => [
    [`${verb} toolbar`, `${['mostre', 'oculte', 'mova'][i]} a barra de ferramentas`, '0-0 1-4'],
  ]);
  const pairs = lines.map(([source, target, links]) => ({
    texts: [source, target],
    links: links.split(/[ -]/).map(Number),
  }));
  const memory = { pageCount: 1, page: async () => pairs };
  expect(await linkedPhrases(memory, 0, 'Toolbar', 'pt')).toEqual({
    count: 3,
    isWhole: true,
    phrases: [{ text: 'barra de ferramentas', count: 3 }],
  });
  expect((await linkedPhrases(memory, 1, 'barra de ferramentas', 'en')).phrases).toEqual([
    { text: 'toolbar', count: 3 },
  ]);
});

test('matches written as TMX read back with their text and their codes', async () => {
  const codes = [
    { at: 0, markup: '<bpt i="1">&lt;b&gt;</bpt>' },
    { at: 4, markup: '<ept i="1">&lt;/b&gt;</ept>' },
  ];
  const pair = [
    { text: 'Save </seg> & go', codes },
    { text: 'Salve e vá', codes: [{ at: 0, markup: '<g id="1">' }] },
  ];
  const languages = { from: 'en', to: 'pt' };
  const { item } = await extractFiles(
    { 'm.tmx': [...tmxText([pair], languages)].join('') },
    languages,
  );
  const [stored] = await openMemory(item.memory).page(0);
  expect([...eachPair(item.memory)]).toHaveLength(1);
  expect(segmentOf(stored, 0)).toMatchObject(pair[0]);
  expect(segmentOf(stored, 1).text).toBe('Salve e vá');
});
