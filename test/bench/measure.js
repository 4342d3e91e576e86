import { execFileSync, spawnSync } from 'node:child_process';
import { existsSync, mkdtempSync, openSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join, resolve } from 'node:path';

export const scratch = mkdtempSync(join(tmpdir(), 'ptd-bench-'));
process.on('exit', () => rmSync(scratch, { recursive: true, force: true }));

export const PTD = [process.execPath, resolve('dist/cli/ptd.cjs')];

export function percentile(values, share) {
  return [...values].sort((a, b) => a - b)[
    Math.min(values.length - 1, Math.floor(values.length * share))
  ];
}

export const median = (values) => percentile(values, 0.5);

/** The path of a data file, unpacked into the scratch folder. */
export function unpacked(data, name) {
  const path = join(scratch, basename(name));
  if (!existsSync(path))
    execFileSync('xz', ['-dc', join(data, `${name}.xz`)], {
      stdio: ['ignore', openSync(path, 'w')],
    });
  return path;
}

/** One whole process: wall and CPU seconds, and peak memory in MB. Needs GNU time. */
export function runOnce(command, { stdin, stdout } = {}) {
  // With extra certificates set, Node spends 50 ms on them before any script starts.
  const env = { ...process.env, NODE_EXTRA_CA_CERTS: undefined };
  const start = performance.now();
  const { status, stderr } = spawnSync('/usr/bin/time', ['-f', '%U %S %M', ...command], {
    cwd: scratch,
    env,
    encoding: 'utf8',
    maxBuffer: 1 << 28,
    stdio: [stdin ? openSync(stdin) : 'ignore', stdout ? openSync(stdout, 'w') : 'ignore', 'pipe'],
  });
  const wall = (performance.now() - start) / 1000;
  if (status !== 0) throw new Error(`${command.join(' ')} failed: ${stderr}`);
  const [user, system, kilobytes] = stderr.trim().split('\n').at(-1).split(' ').map(Number);
  return { wall, cpu: user + system, megabytes: kilobytes / 1024 };
}

/** Medians of several rounds, with the commands taking turns so that a slow spell hits them alike. */
export function runSideBySide(commands, rounds = 9, streams = {}) {
  const runs = Array.from({ length: rounds }, () =>
    commands.map((command) => runOnce(command, streams)),
  );
  return commands.map((_, i) =>
    Object.fromEntries(
      ['wall', 'cpu', 'megabytes'].map((key) => [key, median(runs.map((round) => round[i][key]))]),
    ),
  );
}

export const perlLoad = (path) => ['perl', '-e', 'do $ARGV[0] or die', path];

/** Precision at 1 against a gold list, in percent. */
export function precision(dictionary, gold) {
  const stdout = join(scratch, 'comparison.json');
  runOnce([...PTD, 'compare', dictionary, gold, '--json'], { stdout });
  return 100 * JSON.parse(readFileSync(stdout)).gold.precisionAt1;
}

export function report(what, measured, target, isMet) {
  console.log(
    `| ${what} | ${measured} | ${target ?? ''} | ${target ? (isMet ? 'met' : 'MISSED') : ''} |`,
  );
}
