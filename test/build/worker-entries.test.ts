import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';

const ASSETS = 'dist/app/assets';
const scripts = readdirSync(ASSETS).filter((name) => name.endsWith('.js'));
const read = (name: string): string => readFileSync(join(ASSETS, name), 'utf8');

function namesIn(code: string, pattern: RegExp): string[] {
  return Array.from(code.matchAll(pattern), (match) => match[1]);
}

const startedBy = (code: string): string[] =>
  namesIn(code, /new Worker\([^)]*?([\w.-]+\.js)["'`]/g);
const importedBy = (code: string): string[] =>
  namesIn(code, /\b(?:from|import)\s*\(?\s*["'`]\.\/([^"'`]+)["'`]/g);

// WebKit would run that entry a second time, and the worker would then do every job twice.
test('no built chunk imports a worker’s entry', () => {
  const entries = scripts.flatMap((name) => startedBy(read(name)));
  const imports = scripts.flatMap((name) => importedBy(read(name)).map((to) => ({ name, to })));
  // Should the bundler's output change shape, the patterns must not pass by finding nothing.
  expect(new Set(entries)).toEqual(new Set(scripts.filter((name) => name.includes('.worker-'))));
  expect(imports.some(({ name }) => entries.includes(name))).toBe(true);

  expect(imports.filter(({ to }) => entries.includes(to))).toEqual([]);
});
