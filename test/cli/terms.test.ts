import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { scratchCommand } from '../support/command';
import { readFiles } from '../support/files';

const { ptd, put, get, has } = scratchCommand();
put('memory.tsv', readFileSync('public/sample-memory.tsv'));

test('terms writes source and target first, best first', () => {
  ptd('terms memory.tsv --from pt --to en --top 12 -o terms.tsv');
  const lines = get('terms.tsv').toString().trimEnd().split('\n');
  expect(lines).toHaveLength(12);
  expect(lines).toContain('alavanca do freio\tbrake lever\t4 occurrences');
});

test.each(['csv', 'xlsx', 'tbx', 'txt', 'ptd'])('a .%s glossary reads back', async (extension) => {
  const name = `terms.${extension}`;
  ptd(`terms memory.tsv --from en --to pt --top 10 -o ${name}`);
  const { dictionary } = await readFiles({ [name]: get(name) });
  expect(dictionary.words).toHaveLength(10);
  expect(dictionary.words).toContain('brake lever');
  expect(dictionary.targets).toContain('alavanca do freio');
});

test('the memory is never written over', () => {
  expect(ptd('terms memory.tsv -o ./memory.tsv').stderr).toMatch(/this is an input/);
  expect(get('memory.tsv')).toEqual(readFileSync('public/sample-memory.tsv'));
});

test('a mistake in the patterns gets its line and column, and nothing is written', () => {
  put('rules', '# mine\n[a] A B = B "de" C;');
  const { status, stderr } = ptd('terms memory.tsv --patterns rules -o none.tsv');
  expect([status, has('none.tsv')]).toEqual([1, false]);
  expect(stderr).toMatch(/rules, line 2, column 5: A is on one side only/);
});
