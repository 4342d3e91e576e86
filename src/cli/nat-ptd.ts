/** Turns a `nat-ptd` command line into ours, so that the commands know nothing of its spellings. */
import { join } from 'node:path';
import { formatOfName } from '../formats/export-formats';
import { UsageError } from './usage-error';

type Switches = Readonly<Record<string, string | undefined>>;
type Translate = (args: string[], switches: Switches) => string[];

/** `toX IN [OUT]` adds the extension, and without OUT names the output after the input. */
function outputName([input = '', output = input]: string[], extension: string): string {
  if (output === input && input.endsWith(extension))
    throw new UsageError(`the output would replace ${input}; give it a name of its own`);
  return output.endsWith(extension)
    ? output
    : output.replace(/\.(dmp|dmp\.bz2|dmp\.xz|sqlite)$/, '') + extension;
}

const convertTo =
  (extension: string): Translate =>
  (args) => ['convert', ...args.slice(0, 1), '-o', outputName(args, extension)];
const above = (input: string[], least: string): string[] => [
  'filter',
  ...input.slice(0, 1),
  '--where',
  `p > ${least}`,
];

/** Here `-m` is a count, where `toTSV` has a probability. */
const wordSets =
  (command: string): Translate =>
  (args, { m }) => [command, ...args, ...(m ? ['--occs', m] : [])];

const COMMANDS: Readonly<Record<string, Translate>> = {
  add: (args) => ['union', ...args],
  reprob: (args) => ['totalize', ...args],
  grep: ([pattern = '', ...files], { compact }) => [
    ...[
      'filter',
      ...files,
      '--where',
      `word ~ /${pattern.replace(/\\.|\//g, (found) => (found === '/' ? '\\/' : found))}/${compact ? ' and rank == 1' : ''}`,
    ],
    ...(compact ? ['--output-format', 'tsv'] : []),
  ],
  ucts: wordSets('ucts'),
  bws: wordSets('bws'),
  toDmp: convertTo('.dmp'),
  toSQLite: convertTo('.sqlite'),
  toJson: convertTo('.json'),
  toTSV: (args, { m = '0.5' }) => [
    ...above(args, m),
    '--output-format',
    'omegat',
    '-o',
    outputName(args, '.tsv'),
  ],
  toStarDict: (args, { m = '0.4', d = '' }) => [
    ...above(args, m),
    '-o',
    join(d, outputName(args, '.ifo')),
  ],
};

const valued =
  (name: string) =>
  (value: string): string[] => [`--${name}`, value];
const flag =
  (name: string) =>
  (value: string): string[] =>
    value === '0' ? [] : [`--${name}`];
const usedAbove = (): string[] => [];

const SWITCHES: Readonly<Record<string, (value: string, all: Switches) => string[]>> = {
  // nat-ptd writes a dump under any name.
  o: (path, { type }) => [
    '-o',
    path,
    ...(type || formatOfName(path) || /\.(bz2|xz)$/.test(path) ? [] : ['--output-format', 'dmp']),
  ],
  type: valued('output-format'),
  occs: valued('occs'),
  prob: valued('prob'),
  numbers: flag('numbers'),
  symbols: flag('symbols'),
  none: flag('none'),
  bidir: (value) => (value === '0' ? ['--one-way'] : []),
  M: valued('max-occs'),
  p: valued('prob'),
  P: valued('back-prob'),
  r: flag('rank'),
  v: usedAbove,
  m: usedAbove,
  d: usedAbove,
  compact: usedAbove,
};

export function translateArguments(given: readonly string[]): string[] {
  const switches: Record<string, string> = {};
  const end = given.includes('--') ? given.indexOf('--') : given.length;
  const [command = '', ...args] = given.filter((arg, i) => {
    const [, name, value] = (i < end && /^-(\w+)(?:=(.+))?$/s.exec(arg)) || [];
    if (!Object.hasOwn(SWITCHES, name) || (name === 'o' && !value)) return true;
    switches[name] = value ?? '1';
    return false;
  });
  if (/^toDmp(Bz|Xz)$/.test(command))
    throw new UsageError('bzip2 and xz are read but not written; use convert with -o FILE.dmp.gz');
  // Our own options, and their values, follow the files.
  const split = args.findIndex((arg) => /^--?[a-z]/.test(arg));
  const [files, ours] = split < 0 ? [args, []] : [args.slice(0, split), args.slice(split)];
  const translated = Object.hasOwn(COMMANDS, command)
    ? [...COMMANDS[command](files, switches), ...ours]
    : [command, ...args].filter((arg, i) => i > 0 || arg);
  return [
    ...translated,
    ...Object.entries(switches).flatMap(([name, value]) => SWITCHES[name](value, switches)),
  ];
}
