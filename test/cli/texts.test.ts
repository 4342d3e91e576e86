import { expect, test } from 'vitest';
import { scratchCommand } from '../support/command';

const { ptd, put, get } = scratchCommand();
const jsonLines = ({ stdout }) =>
  stdout
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
put('m.en', 'Clean the chain with a dry cloth.\nThe wheels are new.\nThe wheels are new.\n');
put('m.pt', 'Limpe a cadeia com um pano seco.\nAs rodas são novas.\nAs rodas estão novas.\n');
put('terms.tsv', 'chain\tcorrente\nwheel\troda\n');
const PAIR = '--from en --to pt';
ptd(`align m.en m.pt ${PAIR} -o m.ptd`);

test.each(['m.en m.pt', 'm.ptd'])('match answers each line from %s', (memory) => {
  const input = 'clean the brake with a dry cloth\n\nSomething else';
  expect(jsonLines(ptd(`match ${memory} ${PAIR} --json`, input))).toEqual([
    {
      matches: [
        {
          score: 6 / 7,
          source: 'Clean the chain with a dry cloth.',
          target: 'Limpe a cadeia com um pano seco.',
        },
      ],
    },
    { matches: [] },
    { matches: [] },
  ]);
  expect(ptd(`match ${memory} ${PAIR} --least 0.9`, input).stdout).not.toContain('Limpe');
  expect(
    ptd(`match ${memory} ${memory === 'm.ptd' ? '--from pt' : PAIR}`, 'As rodas são novas').status,
  ).toBe(0);
});

test('check lists its findings and exits 3, or exits 0', () => {
  const run = ptd(`check m.ptd --glossary terms.tsv --json -o found.xlsx`);
  expect(run.status).toBe(3);
  expect(jsonLines(run).map(({ kind, term }) => [kind, term])).toEqual([
    ['missing', 'chain'],
    ['inconsistent', 'The wheels are new.'],
  ]);
  expect(get('found.xlsx').subarray(0, 2).toString()).toBe('PK');
  put('ok.txt', 'The wheels are new. ||| As rodas são novas.\n');
  expect(ptd(`check ok.txt ${PAIR} --glossary terms.tsv`)).toMatchObject({ status: 0, stdout: '' });
  expect(ptd('check en-pt --glossary terms.tsv').status).toBe(1);
});

test('restrict --text keeps a document’s lemmas and phrases', () => {
  put('story.md', '# Mice\n\nThe children ate **ice creams**.\n');
  const words = (options) =>
    Object.keys(
      JSON.parse(ptd(`restrict en-pt story.md --text --output-format json${options}`).stdout),
    );
  expect(words('')).toEqual(expect.arrayContaining(['the', 'mouse', 'child', 'eat', 'ice cream']));
  expect(words('')).not.toContain('house');
  expect(words(' --common 100')).toEqual(expect.arrayContaining(['mouse', 'ice cream']));
  expect(words(' --common 100')).not.toContain('the');
});
