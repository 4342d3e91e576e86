import { readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { readingTimes } from './grammar.js';
import { PTD, report, runOnce, scratch } from './measure.js';

const TARGETS = {
  nl: 92,
  pl: 92,
  ru: 92,
  uk: 92,
  sv: 92,
  da: 92,
  el: 92,
  fi: 85,
  bg: 85,
  ja: 85,
  tr: 80,
};

const plain = (word) =>
  word.toLowerCase().replaceAll('ё', 'е').replaceAll('\u0301', '').replaceAll('’', "'");

/** Of the inflected forms whose dictionary form has an entry, the share that reach it. */
function reachOf(language, rows) {
  const [stdin, stdout] = ['words.txt', 'answers.json'].map((name) => join(scratch, name));
  writeFileSync(stdin, [...new Set(rows.flat())].join('\n'));
  runOnce([...PTD, 'query', `${language}-en`, '--json'], { stdin, stdout });
  const answers = JSON.parse(readFileSync(stdout, 'utf8'));
  function reaches(form, lemma) {
    const { word = form, readings = [], origin } = answers[form] ?? { origin: 'derived' };
    const reached = [word, ...readings.map((each) => each.lemma)].map(plain);
    return origin !== 'derived' && reached.includes(plain(lemma));
  }
  const listed = rows.filter(([, ...lemmas]) => lemmas.some((lemma) => reaches(lemma, lemma)));
  const right = listed.filter(([form, ...lemmas]) => lemmas.some((lemma) => reaches(form, lemma)));
  return (100 * right.length) / listed.length;
}

export async function run(data) {
  for (const [language, target] of Object.entries(TARGETS)) {
    const gold = readFileSync(join(data, `everyday/headwords.${language}.tsv`), 'utf8');
    const rows = gold
      .trim()
      .split('\n')
      .map((line) => line.split('\t'));
    const reach = reachOf(language, rows);
    report(
      `${language} forms that reach their headword`,
      reach.toFixed(1),
      target,
      reach >= target,
    );
    const { cold, warm } = await readingTimes(
      language,
      rows.map(([form]) => form),
    );
    report(`${language} readings from cold, ms`, cold.toFixed(0), 100, cold < 100);
    report(`${language} readings, 99th percentile, ms`, warm.toFixed(2), 5, warm < 5);
    const size = statSync(`public/packs/${language}.words.pack`).size / 1e6;
    report(`${language} words file, MB`, size.toFixed(2), 1.5, size <= 1.5);
  }
}
