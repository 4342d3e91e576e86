import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { linkSync, mkdirSync, symlinkSync, watch } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect, test } from 'vitest';
import { scratchCommand } from '../support/command';
import { tmx } from '../support/tmx';

const { ptd, put, get, list, folder } = scratchCommand();
put(
  'secret-client.tmx',
  tmx([
    ['The red house.', 'A casa vermelha.'],
    ['The house.', 'A casa.'],
    ['', 'x'],
  ]),
);
put('first.tmx', tmx([['A red car.', 'Um carro vermelho.']]));
ptd('align first.tmx secret-client.tmx -o m.ptd');
put('three.csv', 'en,pt,es\nhouse,casa,casa\n');
put('rules.txt', '[a] A B = B A;');
put('links.txt', '0-0\n');
mkdirSync(join(folder, 'dir'));
put('dir/sent.csv', 'en,pt\nThe house is red.,A casa é vermelha.\n');
symlinkSync('m.ptd', join(folder, 'soft.ptd'));
linkSync(join(folder, 'm.ptd'), join(folder, 'hard.ptd'));
symlinkSync('.', join(folder, 'here'));

test.each([
  ['lowercase m.ptd -o m.ptd', 'm.ptd'],
  ['lowercase m.ptd:en-pt -o ./dir/../soft.ptd', 'm.ptd'],
  ['union three.csv m.ptd -o hard.ptd', 'hard.ptd'],
  ['convert three.csv -o three.csv', 'three.csv'],
  ['convert natools -o natools/target-source.dmp', 'natools/target-source.dmp'],
  ['align dir -o dir/sent.csv', 'dir/sent.csv'],
  ['align first.tmx --use-links links.txt --links links.txt', 'links.txt'],
  ['terms m.ptd --general three.csv -o three.csv', 'three.csv'],
  ['terms m.ptd --patterns rules.txt -o rules.txt', 'rules.txt'],
  ['run a a=m.ptd -o here/m.ptd', 'm.ptd'],
])('ptd %s is refused', (line, input) => {
  const before = get(input);
  const { status, stderr } = ptd(line);
  expect(stderr).toContain('this is an input');
  expect(status).toBe(1);
  expect(get(input)).toEqual(before);
});

test.each([
  'align first.tmx -o new.ptd --links here/new.ptd',
  'filter natools -o new.dmp,./new.dmp',
])('ptd %s writes nothing', (line) => {
  expect(ptd(line).stderr).toContain('two outputs');
  expect(list().filter((name) => name.includes('new.'))).toEqual([]);
});

test('an earlier result in an input’s folder may be replaced', () => {
  expect([1, 2].map(() => ptd('align dir -o dir/out.ptd').status)).toEqual([0, 0]);
});

test('an interrupt leaves no part of a file', async () => {
  put('large.tsv', Array.from({ length: 50_000 }, (_, i) => `word${i}\tpalavra${i}\n`).join(''));
  const child = spawn(
    process.execPath,
    [resolve('dist/cli/ptd.cjs'), 'convert', 'large.tsv', '-o', 'cut.xlsx'],
    { cwd: folder },
  );
  const watcher = watch(folder, (_, name) => name.endsWith('.part') && child.kill('SIGINT'));
  expect((await once(child, 'exit'))[1]).toBe('SIGINT');
  watcher.close();
  expect(list().filter((name) => name.includes('cut.xlsx'))).toEqual([]);
});

test('a file without sentences names no source file', () => {
  expect(get('m.ptd').includes('secret-client')).toBe(true);
  put('secret-client.csv', 'en,pt\nhouse,casa\n');
  for (const line of [
    'convert m.ptd',
    'convert secret-client.csv',
    'terms secret-client.tmx',
    'lowercase m.ptd',
  ]) {
    expect(ptd(`${line} -o shared.ptd`).status).toBe(0);
    expect(get('shared.ptd').includes('secret-client')).toBe(false);
  }
});
