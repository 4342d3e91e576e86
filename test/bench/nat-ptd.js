// Runs the real nat-ptd beside ptd, and accounts for every value on which they differ.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { PTD, report, runOnce, scratch, unpacked } from './measure.js';

function load(path) {
  runOnce([...PTD, 'convert', path, '-o', 'loaded.json']);
  return new Map(Object.entries(JSON.parse(readFileSync(join(scratch, 'loaded.json')))));
}

const sum = ({ trans }) => Object.values(trans).reduce((total, p) => total + p, 0);
const isPlainWord = (word) =>
  /^[\p{L}\p{M}]+(['’-][\p{L}\p{M}]+)*$/u.test(word) && !word.includes('â');

export function run(data, { 'nat-ptd': folder }) {
  if (!folder) return report('Agreement with nat-ptd', 'skipped: no --nat-ptd FOLDER');
  // nat-ptd weighs entries that have no translation, and passes through (none). Without those, the sums must agree.
  const cleaned = (name, condition = 'p >= 0') => {
    const path = join(scratch, `clean.${name}.dmp`);
    runOnce([
      ...PTD,
      'filter',
      unpacked(data, `ptd/${name}.dmp`),
      '--where',
      condition,
      '-o',
      path,
    ]);
    return path;
  };
  const [a, b, c] = [
    cleaned('debian.pt-en'),
    cleaned('large.pt-en'),
    cleaned('debian.en-it', 'word != "(none)"'),
  ];
  const original = load(a);
  const folds = (word) => word.toLowerCase() !== word.toUpperCase().toLowerCase();
  // Each case's last item tells whether a difference at a word, or at one of its translations, is a listed one.
  const CASES = [
    ['add', [a, b], [], (word) => word === '(none)'],
    ['intersect', [a, b], ['--keep-first'], (_, translation) => translation === '0'],
    ['compose', [a, c], [], () => false],
    ['reprob', [a], [], (word) => sum(original.get(word)) <= 0.1],
    [
      'filter',
      [a],
      [],
      (word, translation) =>
        !isPlainWord(word) ||
        (translation
          ? !isPlainWord(translation) || original.get(word).trans[translation] === 0
          : false),
    ],
    [
      'lowercase',
      [a],
      [],
      (word, translation) =>
        folds(word) || folds(translation ?? '') || /ss|σ/.test(word + translation),
    ],
  ];
  for (const [command, files, ourOptions, isListed] of CASES) {
    const theirs = runOnce([
      'perl',
      `-I${folder}/lib`,
      `${folder}/bin/nat-ptd`,
      command,
      '-o=theirs.dmp',
      ...files,
    ]);
    const ours = runOnce([...PTD, command, '-o=ours.dmp', ...files, ...ourOptions]);
    const { compared, listed, unexplained } = compare(
      load('ours.dmp'),
      load('theirs.dmp'),
      isListed,
    );
    const times = `${ours.wall.toFixed(1)} s against ${theirs.wall.toFixed(1)} s`;
    report(
      `\`${command}\` beside nat-ptd`,
      `${compared} values, ${listed} listed differences, ${unexplained.length} others; ${times}`,
      'no others',
      !unexplained.length,
    );
    if (unexplained.length) console.error(unexplained.slice(0, 10).join('\n'));
  }
}

function compare(ours, theirs, isListed) {
  const result = { compared: 0, listed: 0, unexplained: [] };
  function check(mine, other, word, translation) {
    result.compared++;
    if (Math.abs(mine - other) <= 1e-6) return;
    if (isListed(word, translation)) result.listed++;
    else result.unexplained.push(`${word} → ${translation ?? 'count'}: ${mine}, nat-ptd ${other}`);
  }
  for (const word of new Set([...ours.keys(), ...theirs.keys()])) {
    const [mine, other] = [ours, theirs].map(
      (side) => new Map(Object.entries(side.get(word)?.trans ?? {})),
    );
    if (mine.size && other.size) check(ours.get(word).count, theirs.get(word).count, word);
    for (const translation of new Set([...mine.keys(), ...other.keys()]))
      check(mine.get(translation), other.get(translation), word, translation);
  }
  return result;
}
