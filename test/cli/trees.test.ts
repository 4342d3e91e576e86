import { expect, test } from 'vitest';
import { scratchCommand } from '../support/command';
import { conllu, cutSentence, parallelTreebank } from '../support/treebanks';

const { ptd, put, has } = scratchCommand();
const files = parallelTreebank();
for (const file of Object.entries(files)) put(...file);
ptd('align farm.en.conllu farm.cs.conllu --from en --to cs -o farm.ptd');

test('cut with the child grass is posekat, and with another object it is not', () => {
  const input = cutSentence('grass') + cutSentence('bread');
  expect(ptd('gloss farm.ptd', input).stdout).toBe('tráva farmář posekat\nchléb farmář nakrájet\n');
  expect(ptd('gloss farm.ptd --use static,context', input).stdout).toMatch(/posekat\n.*nakrájet/);
  expect(ptd('gloss farm.ptd --use static', input).stdout).not.toContain('posekat');
});

test('--json adds formemes, grammatemes and candidates, and the other direction works too', () => {
  const nodes = JSON.parse(ptd('gloss farm.ptd --json', cutSentence('grass')).stdout);
  expect(nodes.map(({ formeme, parent }) => [formeme, parent])).toEqual([
    ['n:1', 2],
    ['n:2', 0],
    ['v:fin', -1],
  ]);
  expect(nodes[2].grammatemes).toEqual({ tense: 'ant' });
  expect(nodes[2].lemmas.candidates[0].origins[0].features[0].feature).toBe('child lemma=grass');
  expect(
    ptd(
      'gloss farm.ptd --from cs',
      conllu('posekal/posekat/VERB/0/root trávu/tráva/NOUN/1/obj/Case=Acc'),
    ).stdout,
  ).toBe('cut grass\n');
});

test('a sentence that one file lacks is found by the ids, where the files share them', () => {
  put('gap.cs.conllu', files['farm.cs.conllu'].replace(/# sent_id = 3\n.*?\n\n/s, ''));
  expect(ptd('align farm.en.conllu gap.cs.conllu').stderr).toMatch(
    /gap.cs.conllu, line 13: this is sentence “4”, beside “3”/,
  );
});

test('a name that starts like a language code is not taken for one', () => {
  for (const [name, text] of Object.entries(files)) put(`it_${name}`, text);
  expect(ptd('align it_farm.cs.conllu it_farm.en.conllu --from en --to cs').stderr).toContain(
    '96 sentence pairs, en → cs',
  );
});

test('formemes are ordinary entries, to look up, filter and export', () => {
  expect(ptd('query farm.ptd n:of+X').stdout).toMatch(/100% {2}n:2/);
  const { stdout } = ptd([
    'filter',
    'farm.ptd',
    '--where',
    'word ~ /^n:/',
    '--output-format',
    'tsv',
  ]);
  expect(
    stdout
      .trim()
      .split('\n')
      .slice(1)
      .map((line) => line.split('\t', 2).join(' ')),
  ).toEqual(['n:obj n:4', 'n:of+X n:2', 'n:subj n:1']);
});

test.each([
  [
    'short.cs.conllu',
    conllu('a//X/0/root'),
    /farm.en.conllu, line 9: this sentence has no partner, since short.cs.conllu ends after 1 sentence/,
  ],
  [
    'cycle.cs.conllu',
    conllu('a//X/2/dep b//X/1/dep'),
    /cycle.cs.conllu, line 2: the heads form a cycle/,
  ],
])('%s is refused with the line', (name, text, message) => {
  put(name, text);
  expect(ptd(`align farm.en.conllu ${name} --from en --to cs -o none.ptd`)).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(message),
  });
  expect(has('none.ptd')).toBe(false);
});

test('one file alone, and a fault in what is to be glossed, are explained', () => {
  expect(ptd('align farm.en.conllu -o none.ptd').stderr).toMatch(/needs its translation beside it/);
  expect(ptd('gloss farm.ptd', `${cutSentence('bread')}1\tThe\tthe\tDET\n`)).toMatchObject({
    status: 1,
    stdout: 'chléb farmář nakrájet\n',
  });
  expect(ptd('gloss farm.ptd', '1\tThe\tthe\tDET').stderr).toMatch(/line 1: a word has 10 columns/);
  expect(ptd('gloss farm.ptd', conllu('a//X/9/dep')).stderr).toMatch(
    /standard input, line 2: the head 9/,
  );
});
