import { expect, test } from 'vitest';
import { scratchCommand } from '../support/command';
import { expectClose } from '../support/dictionaries';
import { expected, read } from '../support/files';

const { ptd, put, get, list } = scratchCommand();

test('query prints entries, folded matches and near spellings', () => {
  expect(ptd('query nat-ptd/pt-en.dmp.bz2 casa cafe csaa').stdout).toMatch(
    /^casa \(9 occurrences\)\n +66\.7% {2}house\n +33\.3% {2}home\ncafé .*csaa: not found\. Near spellings: casa/s,
  );
});

test('query --json is keyed by the words as asked, from standard input too', () => {
  const answer = JSON.parse(
    ptd('query nat-ptd/pt-en.sqlite --json', 'CAFE\r\n\n__proto__\ncsaa\ntoString\n').stdout,
  );
  expect(Object.keys(answer)).toEqual(['CAFE', '__proto__']);
  expect(answer.CAFE).toMatchObject({ word: 'café', trans: { coffee: expect.any(Number) } });
});

test('stats reads a NATools folder, in either direction', () => {
  expect(JSON.parse(ptd('stats natools --json').stdout)).toMatchObject({
    from: 'pt',
    words: 113,
    tokens: 342,
  });
  expect(JSON.parse(ptd('stats natools --json --from en').stdout)).toMatchObject({
    to: 'pt',
    words: 107,
  });
  expect(ptd('stats natools:en-pt').stdout).toMatch(/Words +107/);
  expect(ptd('stats natools --from de')).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/pt → en and en → pt, not de/),
  });
});

test('convert goes through every format, and to standard output as a dump', async () => {
  ptd('convert natools/both-directions-full.dmp --from pt --to en -o both.ptd');
  ptd('convert both.ptd:en-pt -o back.json');
  expectClose((await read(ptd('convert back.json').stdout)).dictionary, expected('target-source'));
});

test('bad input exits 1 with one message, and leaves the output as it was', () => {
  put('cut.dmp', "$a = {\n 'sol' => { count => 3, trans => { 'sun' => 0.");
  put('out.json', 'mine');
  const before = list();
  expect(ptd('convert cut.dmp -o out.json')).toMatchObject({
    status: 1,
    stdout: '',
    stderr: 'ptd: cut.dmp, line 2: the file is cut short, at the entry for “sol”\n',
  });
  expect([get('out.json').toString(), list()]).toEqual(['mine', before]);
  expect(ptd('stats absent.dmp')).toMatchObject({
    status: 1,
    stderr: 'ptd: absent.dmp: no such file or folder\n',
  });
  expect(ptd('stats data-dumper/pureperl.dmp').stderr).toMatch(/line 197: .*--encoding/);
  expect(ptd('stats data-dumper/pureperl.dmp --encoding latin1').status).toBe(0);
});

test.each([
  'stats',
  'nonsense',
  'stats a --nonsense',
  'convert a -o b.doc',
  'serve --port x',
  'stats a --from 12',
])('“%s” is bad usage', (line) => {
  expect(ptd(line).status).toBe(2);
});

test('every command has --help', () => {
  const commands = [...ptd('--help').stdout.matchAll(/^ {2}(?!help)([a-z]+) /gm)].map(
    (match) => match[1],
  );
  expect(commands).toEqual(expect.arrayContaining(['serve', 'query', 'stats', 'convert']));
  for (const command of commands)
    expect(ptd([command, '--help'])).toMatchObject({
      status: 0,
      stdout: expect.stringContaining(`Usage: ptd ${command}`),
    });
});
