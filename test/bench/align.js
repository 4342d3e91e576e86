import { readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { precision, PTD, report, runOnce, runSideBySide, scratch, unpacked } from './measure.js';
import { importFiles, openSession } from './session.js';

const linesOf = (path) => readFileSync(path, 'utf8').trimEnd().split('\n');
const align = (files, to, ...options) =>
  runOnce([...PTD, 'align', ...files, '--from', 'en', '--to', to, '-o', 'aligned.ptd', ...options]);

/** Och and Ney's alignment error rate, in percent. `i?j` is a possible link. */
function alignmentError(gold, found) {
  let [hits, total] = [0, 0];
  gold.forEach((line, i) => {
    const [sure, possible] = [line.match(/\d+-\d+/g) ?? [], line.replaceAll('?', '-').split(' ')];
    const links = found[i].match(/\d+-\d+/g) ?? [];
    hits +=
      links.filter((link) => sure.includes(link)).length +
      links.filter((link) => possible.includes(link)).length;
    total += links.length + sure.length;
  });
  return 100 - (100 * hits) / total;
}

/** Both directions, on text that has been tokenised and put in lower case for it. */
function fastAlign(program, files) {
  const tokenised = (line) =>
    line
      .toLowerCase()
      .match(/[\p{L}\p{N}]+(?:['’-][\p{L}\p{N}]+)*|[^\s|]/gu)
      ?.join(' ') ?? '.';
  const [sources, targets] = files.map(linesOf);
  const input = join(scratch, 'pairs.txt');
  writeFileSync(
    input,
    sources.map((source, i) => `${tokenised(source)} ||| ${tokenised(targets[i])}\n`).join(''),
  );
  return [[], ['-r']].reduce(
    (cpu, reverse) => cpu + runOnce([program, '-i', input, '-d', '-o', '-v', ...reverse]).cpu,
    0,
  );
}

export async function run(data, { 'fast-align': program, released }) {
  const pair = (name, to) =>
    ['en', to].map((language) => unpacked(data, `${name}.en-${to}.${language}`));
  for (const [to, target] of [
    ['pt', 13],
    ['cs', 11],
  ]) {
    align(pair('tasks/links', to), to, '--tokenized', '--links', 'links');
    const [gold, found] = [join(data, `tasks/links.en-${to}.gold`), join(scratch, 'links')].map(
      linesOf,
    );
    const odd = (lines) => lines.filter((_, i) => i % 2);
    const error = alignmentError(gold, found);
    report(
      `Error on \`links.en-${to}\``,
      `${error.toFixed(1)}; ${alignmentError(odd(gold), odd(found)).toFixed(1)} on the odd sentences`,
      target,
      error <= target,
    );
  }

  /** Medians beside the released command, and beside this one with no pack for either language. */
  function time(name, rounds) {
    const files = pair(`corpora/${name}`, 'pt');
    const unknown = ['nl', 'gl'].map((language, side) => {
      const path = join(scratch, `${name}.${language}`);
      symlinkSync(files[side], path);
      return path;
    });
    const [ours, packless, before] = runSideBySide(
      [
        [...PTD, 'align', ...files, '-o', 'aligned.ptd'],
        [...PTD, 'align', ...unknown, '-o', 'other.ptd'],
        ...(released ? [[PTD[0], resolve(released), 'align', ...files, '-o', 'other.ptd']] : []),
      ],
      rounds,
    );
    const peer = program && fastAlign(program, files);
    for (const [what, run] of Object.entries({
      'with packs': ours,
      'without packs': packless,
      released: before,
    })) {
      if (!run) continue;
      const ratio = peer
        ? `, ${(run.cpu / peer).toFixed(2)} × fast_align’s ${peer.toFixed(1)} s`
        : '';
      report(
        `\`${name}.en-pt\`, ${what}`,
        `${run.wall.toFixed(1)} s; ${run.megabytes.toFixed(0)} MB; CPU ${run.cpu.toFixed(1)} s${ratio}`,
      );
    }
    return ours;
  }
  const command = time('debian', 3);
  const score = precision('aligned.ptd', join(data, 'tasks/lexicon.en-pt.tsv'));
  report('Precision on `lexicon.en-pt`', score.toFixed(1), 77, score >= 77);

  const session = await openSession();
  await session.page.goto(session.url);
  await session.page.getByText('Ready offline').waitFor();
  const browser = (await importFiles(session, pair('corpora/debian', 'pt'))) / 1000;
  await session.close();
  report(
    'The same in the browser, files to searchable',
    `${browser.toFixed(1)} s; the command ${command.wall.toFixed(1)} s; ${(browser / command.wall).toFixed(2)} ×`,
    '1.3 ×',
    browser <= 1.3 * command.wall,
  );
  time('large-tokenized', 1);
}
