import { execSync } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';

const { scripts } = JSON.parse(readFileSync('package.json', 'utf8'));

/** It is prepared as ours is, and its build needs a development dependency. */
const SMALL_PACKAGE = {
  'package.json': JSON.stringify({
    name: 'small',
    version: '1.0.0',
    type: 'module',
    bin: 'built.cjs',
    scripts: { prepare: scripts.prepare, build: `node -e "require('tool')"` },
    devDependencies: { tool: 'file:tool' },
  }),
  'tool/package.json': '{ "name": "tool", "version": "1.0.0" }',
  'tool/index.js': `require('fs').writeFileSync('built.cjs', '#!/usr/bin/env node\\nconsole.log("built")');`,
};

test('a global install from a git URL is built, and outlasts npm’s clone', () => {
  const folder = mkdtempSync(join(tmpdir(), 'ptd-git-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const cwd = join(folder, 'repository');
  for (const [path, text] of Object.entries(SMALL_PACKAGE)) {
    mkdirSync(dirname(join(cwd, path)), { recursive: true });
    writeFileSync(join(cwd, path), text);
  }
  cpSync('scripts/build', join(cwd, 'scripts/build'), { recursive: true });
  const run = (command) => execSync(command, { cwd, encoding: 'utf8', stdio: 'pipe' });
  run('npm install --package-lock-only --ignore-scripts --offline');
  run('git init && git add . && git -c user.name=A -c user.email=a@example.org commit -m A');
  run(`npm install --global --offline --prefix "${folder}" "git+file://${cwd}"`);
  expect(run(`"${folder}/bin/small"`)).toBe('built\n');
}, 60_000);
