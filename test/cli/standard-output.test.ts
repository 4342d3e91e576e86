import { spawnSync } from 'node:child_process';
import { closeSync, openSync, writeSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect, test } from 'vitest';
import { scratchCommand } from '../support/command';

const { ptd, put, get, has, folder } = scratchCommand();
put('words.csv', 'en,pt\nwheel,roda\n');

test.each(['', ' --output-format csv'])('-o - writes to standard output%s', (format) => {
  const { stdout } = ptd(`convert words.csv -o -${format}`);
  expect(stdout).toContain('roda');
  expect(stdout).toBe(ptd(`convert words.csv${format}`).stdout);
  expect(has('-')).toBe(false);
});

test.skipIf(process.platform === 'win32').each([
  ['/dev/stdout', 1],
  ['/dev/stderr', 2],
])('-o %s keeps the rest of the file that the stream goes to', (path, stream) => {
  const log = openSync(join(folder, 'log'), 'w');
  writeSync(log, 'before\n');
  spawnSync(
    process.execPath,
    [resolve('dist/cli/ptd.cjs'), 'convert', 'words.csv', '-o', path, '--output-format', 'tsv'],
    { cwd: folder, stdio: ['ignore', 'pipe', 'pipe'].with(stream, log) },
  );
  writeSync(log, 'after\n');
  closeSync(log);
  expect(get('log').toString()).toMatch(/^before\n.*wheel\troda.*after\n$/s);
});
