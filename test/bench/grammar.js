import { readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { tsImport } from 'tsx/esm/api';
import { percentile, PTD, report, runOnce, scratch, unpacked } from './measure.js';

const MEASURES = ['upos', 'lemma', 'las', 'form'];
const TARGETS = {
  en: [95, 97.5, 81.5, 96],
  pt: [96.5, 97.5, 82.5, 95],
  es: [94.5, 96.5, 77, 95],
  fr: [96.5, 97, 79, 94],
  it: [95.5, 96, 78, 94],
  de: [94.5, 95, 74.5, 85],
  cs: [94.5, 92, 70, 85],
};
/** Of everyday sentences, for speed and memory. */
const LINES = 15_000;

const wordsIn = (path) =>
  readFileSync(path, 'utf8')
    .split('\n')
    .filter((line) => /^\d+\t/.test(line))
    .map((line) => line.split('\t'));

function output(command, language, text) {
  const [stdin, stdout] = ['in', 'out'].map((name) => join(scratch, `${name}.conllu`));
  writeFileSync(stdin, text);
  const cost = runOnce([...PTD, command, '--language', language], { stdin, stdout });
  return { ...cost, words: wordsIn(stdout) };
}

/** Each word's row, with all but the given columns blanked. */
const keeping = (conllu, columns) =>
  conllu.replace(/^\d+\t.*/gm, (line) =>
    line
      .split('\t')
      .map((cell, i) => (columns.includes(i) ? cell : '_'))
      .join('\t'),
  );

function accuracy(gold, analysed, inflected) {
  const all = [...gold.keys()];
  const open = all.filter((i) => ['NOUN', 'VERB', 'ADJ'].includes(gold[i][3]));
  const share = (words, isRight) => (100 * words.filter(isRight).length) / words.length;
  const same = (found, column) => (i) =>
    gold[i][column].toLowerCase() === found[i][column].toLowerCase();
  const arc = (word) => `${word[6]} ${word[7].split(':')[0]}`;
  return [
    share(all, same(analysed, 3)),
    share(open, same(analysed, 2)),
    share(all, (i) => arc(gold[i]) === arc(analysed[i])),
    share(open, same(inflected, 1)),
  ];
}

export async function readingTimes(language, words) {
  const { loadGrammar, readPacksWith } = await tsImport(
    '../../src/language/load.ts',
    import.meta.url,
  );
  readPacksWith(async ({ path }) => new Uint8Array(readFileSync(join('public', path))));
  // Another language takes the time to compile the sources.
  await loadGrammar(language === 'en' ? 'pt' : 'en');
  const start = performance.now();
  const grammar = await loadGrammar(language);
  grammar.readings(words[0]);
  const cold = performance.now() - start;
  const times = [...new Set(words)].map((word) => {
    const before = performance.now();
    if (!grammar.readings(word).length) grammar.guesses(word);
    return performance.now() - before;
  });
  return { cold, warm: percentile(times, 0.99) };
}

export async function run(data) {
  for (const [language, targets] of Object.entries(TARGETS)) {
    const path = unpacked(data, `grammar/dev.${language}.conllu`);
    const [conllu, gold] = [readFileSync(path, 'utf8'), wordsIn(path)];
    const { words } = output('analyse', language, keeping(conllu, [0, 1]));
    const inflected = output('inflect', language, keeping(conllu, [0, 2, 3, 5])).words;
    accuracy(gold, words, inflected).forEach((score, i) =>
      report(`${language} ${MEASURES[i]}`, score.toFixed(1), targets[i], score >= targets[i]),
    );
    const text = unpacked(
      data,
      `everyday/train.en-${language === 'en' ? 'de' : language}.${language}`,
    );
    const lines = readFileSync(text, 'utf8').split('\n').slice(0, LINES);
    const { words: all, wall, megabytes } = output('analyse', language, lines.join('\n'));
    const speed = Math.round(all.length / wall);
    report(`${language} words a second`, speed, 10000, speed >= 10000);
    report(`${language} memory, MB`, megabytes.toFixed(0), 150, megabytes < 150);
    const { cold, warm } = await readingTimes(
      language,
      gold.map((word) => word[1]),
    );
    report(`${language} readings from cold, ms`, cold.toFixed(0), 100, cold < 100);
    report(`${language} readings, 99th percentile, ms`, warm.toFixed(2), 5, warm < 5);
    const size = ['words', 'tagger', 'parser']
      .map((part) => statSync(`public/packs/${language}.${part}.pack`).size / 1e6)
      .reduce((a, b) => a + b);
    report(`${language} pack, MB`, size.toFixed(1), language === 'en' ? 4 : undefined, size <= 4);
  }
}
