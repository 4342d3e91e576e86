// The command's longest waits, each beside the released build's when `--released` names it.
import { readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { PTD, report, runSideBySide, scratch, unpacked } from './measure.js';
import { generateTable, moses } from './tables.js';

const described = ({ wall, megabytes }) => `${wall.toFixed(2)} s, ${megabytes.toFixed(0)} MB`;

function written(name, lines) {
  writeFileSync(join(scratch, name), lines.map((line) => `${line}\n`).join(''));
  return join(scratch, name);
}

/** A glossary whose terms all start with one word, and a memory that has each of them once. */
function alikeTerms(count) {
  const names = Array.from({ length: count }, (_, i) =>
    [...String(i + 10_000)].map((digit) => 'bcdfghklmn'[digit]).join('a'),
  );
  const sides = [
    ['en', (name) => `Open the data ${name} now.`],
    ['pt', (name) => `Abra agora os dados ${name}.`],
  ].map(([tag, sentence]) => written(`alike-${count}.${tag}`, names.map(sentence)));
  const rows = names.map((name) => `data ${name}\tdados ${name}`);
  const glossary = written(`alike-${count}.tsv`, ['en\tpt', ...rows]);
  return ['check', ...sides, '--from', 'en', '--to', 'pt', '--glossary', glossary];
}

export function run(data, { released }) {
  const builds = [PTD, ...(released ? [[PTD[0], resolve(released)]] : [])];
  const timed = (args, rounds, options) =>
    runSideBySide(
      builds.map((build) => [...build, ...args]),
      rounds,
      options,
    );
  function compare(what, [ours, theirs], { faster, megabytes = Infinity }) {
    if (!theirs) return report(what, described(ours));
    const ratio = theirs.wall / ours.wall;
    report(
      what,
      `${described(ours)}; released ${described(theirs)}; ${ratio.toFixed(2)} × as fast`,
      `${faster} ×${megabytes < Infinity ? `, ${megabytes.toFixed(0)} MB` : ''}`,
      ratio >= faster && ours.megabytes <= megabytes,
    );
  }
  function growth(what, [small, large], most, some = builds) {
    const [few, many] = [small, large].map((args) =>
      runSideBySide(
        some.map((build) => [...build, ...args]),
        1,
      ),
    );
    const texts = many.map(
      (each, i) => `${described(each)}, ${(each.wall / few[i].wall).toFixed(1)} × a tenth's time`,
    );
    report(what, texts.join('; released '), `${most} ×`, many[0].wall <= most * few[0].wall);
  }
  const corpus = (name, to) => [
    ...['en', to].map((side) => unpacked(data, `corpora/${name}.en-${to}.${side}`)),
    ...['--from', 'en', '--to', to],
  ];

  for (const word of ['ging', 'schnurpfelig'])
    compare(`\`query de-en ${word}\``, timed(['query', 'de-en', word], 9), { faster: 2 });

  for (const [pair, file, column] of [
    ['en-pt', 'en-pt', 0],
    ['de-en', 'en-de', 1],
  ]) {
    const rows = readFileSync(join(data, `everyday/news.${file}.tsv`), 'utf8').trimEnd();
    const lines = rows.split('\n').map((row) => row.split('\t')[column]);
    compare(
      `\`translate ${pair}\`, ${lines.join(' ').split(' ').length} words of news`,
      timed(['translate', pair], 1, { stdin: written('news.txt', lines) }),
      { faster: 3, megabytes: 200 },
    );
  }

  const terms = timed(['terms', ...corpus('python-docs', 'pt'), '-o', 'terms.tsv'], 1);
  compare('`terms` on `python-docs`', terms, { faster: 1.5 });

  const [small, large] = [5e5, 5e6].map((rows) => [
    ...['convert', generateTable(`${rows}.f2e`, rows, moses), '-o', 'table.ptd'],
  ]);
  growth('`convert`, 5 million shuffled rows', [small, large], 12);
  // The released build takes over nine minutes on these.
  growth('`check`, 20,000 terms that start alike', [2000, 20_000].map(alikeTerms), 10, [PTD]);

  const context = timed(['align', ...corpus('news', 'cs'), '--context', '-o', 'news.ptd'], 1);
  compare('`align --context` on `news`', context, {
    faster: 2,
    megabytes: context.at(-1).megabytes / 2,
  });
}
