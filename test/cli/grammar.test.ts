import { resolve } from 'node:path';
import { expect, test } from 'vitest';
import { scratchCommand } from '../support/command';

const { ptd, put } = scratchCommand();
const columns = (conllu, ...wanted) =>
  conllu
    .split('\n')
    .filter((line) => /^\d/.test(line))
    .map((line) => wanted.map((i) => line.split('\t')[i]).join(' '));

test('analyse parses text, keeps the words of CoNLL-U, and inflect gives them back', () => {
  const { stdout } = ptd('analyse --language pt', 'As meninas moram no campo.');
  expect(columns(stdout, 0, 1, 2, 3, 6, 7)).toEqual([
    '1 As o DET 2 det',
    '2 meninas menina NOUN 3 nsubj',
    '3 moram morar VERB 0 root',
    '4-5 no _ _ _ _',
    '4 em em ADP 6 case',
    '5 o o DET 6 det',
    '6 campo campo NOUN 3 obl',
    '7 . . PUNCT 3 punct',
  ]);
  const blanked = (from, to) =>
    stdout.replace(/^\d+\t.*/gm, (line) => line.split('\t').fill('_', from, to).join('\t'));
  expect(ptd('analyse --language pt-BR', blanked(2, 9)).stdout).toBe(stdout);
  expect(ptd('inflect --language pt', blanked(1, 2)).stdout.toLowerCase()).toBe(
    stdout.toLowerCase(),
  );
});

test('inflect prints a table, from any form', () => {
  expect(ptd('inflect --language cs pes').stdout).toMatch(
    /^pes \(NOUN\)\n.*psovi +Animacy=Anim\|Case=Dat/s,
  );
  expect(JSON.parse(ptd('inflect --language de ging --json').stdout)).toMatchObject([
    { lemma: 'gehen', upos: 'VERB' },
  ]);
});

test.each([
  ['analyse --language nl', 'huis', 'no parser for nl'],
  ['analyse --language ro', 'casă', 'no language pack for ro'],
  [
    'analyse --language en',
    `ok\n${'word '.repeat(2001)}`,
    'line 2: a sentence may have 2,000 words',
  ],
  ['inflect --language en', '1\ta\tb', 'line 1: a word has its number and 10 columns'],
  ['inflect --language en 123', '', 'no word that can be inflected'],
])('ptd %s refuses clearly', (line, input, message) => {
  expect(ptd(line, input)).toMatchObject({ status: 1, stderr: expect.stringContaining(message) });
});

test('query leads to the dictionary form in a user’s own glossary, and splits a compound', () => {
  put('g.de-en.tsv', 'gehen\tgo\nKartoffel\tpotato\nSalat\tsalad\n');
  const { ging, Kartoffelsalat } = JSON.parse(
    ptd('query g.de-en.tsv ging Kartoffelsalat --json').stdout,
  );
  expect(ging).toMatchObject({
    word: 'gehen',
    trans: { go: 1 },
    readings: [{ lemma: 'gehen', upos: 'VERB' }, { lemma: 'gehen' }],
  });
  expect(Kartoffelsalat.parts).toEqual([
    { word: 'Kartoffel', trans: { potato: 1 } },
    { word: 'Salat', trans: { salad: 1 } },
  ]);
});

test('a word with accents is not answered by another word', () => {
  put('g.cs-en.tsv', 'ryzí\tpure\nrýže\trice\nzlý\tevil\n');
  expect(ptd('query g.cs-en.tsv rýží').stdout).toMatch(
    /^rýží: .*instrumental singular.* of rýže\n.*rice\n$/s,
  );
  expect(ptd('query g.cs-en.tsv zelím').stdout).toContain('not found');
  expect(ptd('query g.cs-en.tsv ryzi').stdout).toContain('pure');
});

test('align counts lemmas on request, and takes plain text for trees', () => {
  const memory = resolve('public/sample-memory.tsv');
  const words = (...options) =>
    Object.keys(JSON.parse(ptd(['align', memory, '--output-format', 'json', ...options]).stdout));
  expect(words()).toEqual(expect.arrayContaining(['wheels', 'is']));
  expect(
    words('--lemmas').filter((word) => ['wheel', 'wheels', 'is', 'be'].includes(word)),
  ).toEqual(['be', 'wheel']);
  expect(ptd(['align', memory, '--trees', '-o', 'trees.ptd']).status).toBe(0);
  expect(ptd('gloss trees.ptd', 'Check the wheels.').stdout).toBe('verificar roda\n');
});

test('a context model of format 1 is learned again from its sentences', () => {
  const { stdout, stderr } = ptd('gloss format-1/memory.ptd --use context', 'the rear wheel');
  expect(stderr).toContain('learned again');
  expect(stdout).toMatch(/^a .*roda/);
  ptd('convert format-1/memory.ptd --sentences -o renewed.ptd');
  expect(ptd('gloss renewed.ptd --use context', 'the rear wheel')).toMatchObject({
    stdout,
    stderr: '',
  });
});

test.each([
  ['es', 'dar', 'dámelo', 'dámelo: 2nd person singular, imperative, of dar\n'],
  ['pt', 'casar', 'casamos', 'casamos: 1st person plural, present or past, of casar\n'],
  ['pt', 'casar', 'casavamos', 'casávamos: 1st person plural, imperfect, of casar\n'],
  ['pt', 'casa casar', 'casa', 'x\ncasa: also 3rd person singular'],
  ['pt', 'estão estar', 'estao', 'estão: 3rd person plural, present, of estar\n'],
  ['en', 'blorf', 'blorfed', 'blorfed: probably past'],
  ['cs', 'pes', '„psovi“,', 'psovi: dative or locative singular of pes\n'],
  ['fr', 'être', 'été', 'past participle of être\n'],
  ['fr', 'avoir', "j'ai", '= je + avoir\n'],
  ['fr', 'eau', "l'eau", '= la + eau\n'],
  ['en', 'can', "can't", '= can + not\n'],
])('query in %s, with %s, explains %s', (language, headwords, word, said) => {
  put(
    `g.${language}-nl.tsv`,
    headwords
      .split(' ')
      .map((each) => `${each}\tx\n`)
      .join(''),
  );
  expect(ptd(['query', `g.${language}-nl.tsv`, word]).stdout).toContain(said);
});

test.each([
  ['it', 'dire', 'della'],
  ['en', 'let', "let's"],
])('query in %s sees no form of %s in the contraction %s', (language, headword, word) => {
  put(`g.${language}-nl.tsv`, `${headword}\tx\n`);
  const { stdout } = ptd(['query', `g.${language}-nl.tsv`, word]);
  expect(stdout).toContain(word);
  expect(stdout).not.toContain(`of ${headword}`);
});

test.each([
  ['en', 'He is 25. So am I. We met J. A. Smith.', 'He is 25 . | So am I . | We met J. A. Smith .'],
  ['en', 'Come on Jan. 3, e.g. at 5 p.m. today.', 'Come on Jan. 3 , e.g. at 5 p.m. today .'],
  ['en', '1. The mail (me@x.org) came 👩‍🔬🇵🇹👍🏽', '1 . The mail ( me@x.org ) came 👩‍🔬 🇵🇹 👍🏽'],
  ['de', 'Der 3. Mai ist z.B. frei.', 'Der 3 . Mai ist z.B. frei .'],
])('analyse splits %s “%s”', (language, text, split) => {
  const sentences = ptd(`analyse --language ${language}`, text).stdout.trim().split('\n\n');
  expect(sentences.map((each) => columns(each, 1).join(' ')).join(' | ')).toBe(split);
});

test.each([['привет'], ['blorf up']])('inflect makes up no forms for %s', (word) => {
  expect(ptd(['inflect', '--language', 'en', word])).toMatchObject({ status: 1, stdout: '' });
});
