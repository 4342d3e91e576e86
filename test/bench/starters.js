import { readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { precision, PTD, report, runOnce, scratch } from './measure.js';

const TARGETS = {
  pt: { words: 92, forms: 86, lexicon: 90 },
  es: { words: 93, forms: 86, lexicon: 90 },
  fr: { words: 93, forms: 86, lexicon: 86 },
  it: { words: 91, forms: 84, lexicon: 87 },
  de: { words: 93, forms: 85, lexicon: 90 },
  cs: { words: 88, forms: 80, lexicon: 85 },
  // These have no gold list.
  ru: { entries: 90 },
  uk: { entries: 90 },
};
const OTHER_TARGETS = { words: 75 };

const rowsOf = (path) =>
  readFileSync(path, 'utf8')
    .trimEnd()
    .split('\n')
    .map((line) => line.split('\t'));
const percentOf = (all, isRight) => (100 * all.filter(isRight).length) / all.length;

function jsonFrom(args, lines = []) {
  const [stdin, stdout] = ['asked.txt', 'answered.json'].map((name) => join(scratch, name));
  writeFileSync(stdin, lines.join('\n'));
  runOnce([...PTD, ...args, '--json'], { stdin, stdout });
  return JSON.parse(readFileSync(stdout));
}

const query = (language, words) =>
  new Map(Object.entries(jsonFrom(['query', `${language}-en`], [...new Set(words)])));

/** The share of gold words with an accepted translation among their best three. */
function answers(language, gold) {
  const rows = rowsOf(gold);
  const found = query(
    language,
    rows.map(([word]) => word),
  );
  return percentOf(rows, ([word, ...accepted]) =>
    Object.entries(found.get(word)?.trans ?? {})
      .filter(([translation]) => translation !== '(none)')
      .sort((a, b) => b[1] - a[1])
      .slice(0, 3)
      .some(([translation]) => accepted.includes(translation.toLowerCase().replace(/^to /, ''))),
  );
}

/** The share of running words that get an entry which is no guess. */
function entries(language, sentences) {
  const words = rowsOf(sentences).flatMap(
    ([, text]) => text.match(/[\p{L}\p{M}]+(?:['’-][\p{L}\p{M}]+)*/gu) ?? [],
  );
  const found = query(language, words);
  return percentOf(words, (word) => {
    const { trans = {}, origin } = found.get(word) ?? {};
    return origin !== 'derived' && Object.keys(trans).length > 0;
  });
}

const lexicon = (language, gold) =>
  precision(resolve(`public/starters/en-${language}.ptd.gz`), gold);

/** Each measure's function, and its file among the data. */
const MEASURES = {
  words: [answers, (language) => `everyday/words.${language}-en`],
  forms: [answers, (language) => `everyday/forms.${language}-en`],
  lexicon: [lexicon, (language) => `tasks/everyday.en-${language}`],
  entries: [entries, (language) => `everyday/dev.en-${language}`],
};

export function run(data, { language: only } = {}) {
  for (const { language, name } of jsonFrom(['languages'])) {
    if (only && language !== only) continue;
    for (const [kind, target] of Object.entries(TARGETS[language] ?? OTHER_TARGETS)) {
      const [measure, fileOf] = MEASURES[kind];
      const score = measure(language, join(data, `${fileOf(language)}.tsv`));
      const what = `${name}: ${measure.name} on \`${fileOf(language)}\``;
      report(what, score.toFixed(1), target, score >= target);
    }
  }
}
