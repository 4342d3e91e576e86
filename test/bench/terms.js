import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { PTD, report, runSideBySide, scratch, unpacked } from './measure.js';

export async function run(data) {
  const files = ['en', 'pt'].map((language) =>
    unpacked(data, `corpora/python-docs.en-pt.${language}`),
  );
  const [align, terms] = runSideBySide(
    [
      [...PTD, 'align', ...files, '--from', 'en', '--to', 'pt', '-o', 'python.ptd'],
      [...PTD, 'terms', 'python.ptd', '--top', '500', '-o', 'terms.tsv'],
    ],
    5,
  );
  report(
    'Terms from `python-docs.en-pt`, aligned',
    `${terms.wall.toFixed(1)} s; aligning ${align.wall.toFixed(1)} s`,
    'less than aligning',
    terms.wall < align.wall,
  );
  const lines = readFileSync(join(scratch, 'terms.tsv'), 'utf8').split('\n');
  const phrases = lines.filter((line) => line.split('\t')[0].includes(' ')).length;
  report('Phrases among its top 500', phrases, 250, phrases >= 250);
}
