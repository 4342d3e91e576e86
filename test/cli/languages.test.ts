import { expect, test } from 'vitest';
import { STARTERS } from '../../src/engine/starters/starters';
import { scratchCommand } from '../support/command';

const { ptd, put } = scratchCommand();

test('languages lists what ships', () => {
  const { stdout } = ptd('languages');
  expect(stdout).toMatch(/^de +German +[\d,]+ words, grammar/m);
  expect(stdout.trim().split('\n')).toHaveLength(STARTERS.length);
  expect(JSON.parse(ptd('languages --json').stdout)).toContainEqual(
    expect.objectContaining({ language: 'ru', name: 'Russian', grammar: true, sentences: true }),
  );
});

test('a pair stands for its starter, with sounds, meanings and no counts', () => {
  const { stdout } = ptd('query de-en ging');
  expect(stdout).toMatch(/^ging: .*past, of gehen\ngehen {2}\/.+\/\n.*\(verb\): go\b/);
  expect(stdout).not.toMatch(/occurrence|\.\d+%/);
});

test('a starter’s JSON has the sound and the senses', () => {
  const { bus } = JSON.parse(ptd('query en-pt bus --json').stdout);
  expect(bus).not.toHaveProperty('latin');
  expect(bus.sound).toBe('bʌs');
  expect(bus.senses[0]).toMatchObject({ label: expect.any(String), upos: 'NOUN' });
  expect(bus.senses[0].words).toContainEqual({ word: 'ônibus', gender: 'Masc', usage: 'Brazil' });
});

test('two languages are joined through English, and say so', () => {
  expect(ptd('query de-fr Käse').stdout).toMatch(
    /^Käse \(m, through English\).*\n.*\(noun\): fromage \(m/,
  );
  expect(JSON.parse(ptd('query de-fr Käse --json').stdout).Käse.through).toBe('en');
});

test.each(['en-is', 'is-de', 'de-de'])(
  '%s does not ship, and the error lists what does',
  (pair) => {
    const { status, stdout, stderr } = ptd(['query', pair, 'dog']);
    expect([status, stdout]).toEqual([1, '']);
    expect(stderr).toMatch(/no such dictionary ships; any two of these do: en, pt, /);
  },
);

test('a file that is named like a pair is read as a file', () => {
  put('it-en', '{"cane": {"count": 1, "trans": {"my own dog": 1}}}');
  expect(ptd('query it-en cane').stdout).toContain('my own dog');
});

test.each([
  ['ru-en', 'книги', 'книга', 'book'],
  ['fi-en', 'talossa', 'talo', 'house'],
  // A name must not hide these two.
  ['pt-en', 'domingos', 'domingo', 'Sunday'],
  ['pt-en', 'camarões', 'camarão', 'shrimp'],
])('in %s, %s leads to %s', (pair, form, lemma, meaning) => {
  const { word, origin, trans } = JSON.parse(ptd(['query', pair, form, '--json']).stdout)[form];
  expect([word, origin]).toEqual([lemma, 'inflected']);
  expect(Object.keys(trans).slice(0, 3)).toContain(meaning);
});

test('a word list shows no figures, and a dictionary with counts shows its own', () => {
  put('list.en-pt.tsv', 'house\tcasa\nhouse\tlar\n');
  put('own.en-pt.json', '{"house": {"count": 8, "trans": {"casa": 0.625, "lar": 0.375}}}');
  expect(ptd('query list.en-pt.tsv house').stdout).toMatch(/^house.*\n {2}casa\n {2}lar\n$/);
  expect(ptd('query own.en-pt.json house').stdout).toMatch(/8 occurrences.*62\.5% {2}casa/s);
});
