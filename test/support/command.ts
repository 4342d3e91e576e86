import { spawnSync } from 'node:child_process';
import {
  cpSync,
  existsSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { afterAll } from 'vitest';

/** The built command, run in a scratch folder that holds the fixtures. */
export function scratchCommand() {
  const folder = mkdtempSync(join(tmpdir(), 'ptd-'));
  cpSync('test/fixtures', folder, { recursive: true });
  afterAll(() => rmSync(folder, { recursive: true }));
  return {
    /** `args` is a list, or a line to split at spaces. */
    ptd: (args, input) =>
      spawnSync(
        process.execPath,
        [resolve('dist/cli/ptd.cjs'), ...(Array.isArray(args) ? args : args.split(' '))],
        { cwd: folder, input, encoding: 'utf8' },
      ),
    put: (name, content) => writeFileSync(join(folder, name), content),
    get: (name) => readFileSync(join(folder, name)),
    has: (name) => existsSync(join(folder, name)),
    list: () => readdirSync(folder),
    folder,
  };
}
