import { expect, test } from 'vitest';
import { scratchCommand } from '../support/command';
import { rowsOf } from '../support/dictionaries';
import { read } from '../support/files';

const { ptd, put, get, has } = scratchCommand();
put(
  'a.pt-en.csv',
  'word,translation,p,count\ncasa,house,0.6,9\ncasa,home,0.2,9\nCasa,House,1,1\n12,12,1,5',
);
put('b.pt-en.csv', 'word,translation,p,count\ncasa,house,0.4,1\nrua,street,1,1');
put('c.en-it.csv', 'word,translation,p,count\nhouse,casa,1,4\nhome,dimora,1,4');
put('r.en-pt.csv', 'word,translation,p,count\nhouse,casa,1,4\nhome,lar,1,4');
put('words.txt', 'casa\nice cream\n');

const summary = async (content) =>
  rowsOf((await read(content)).dictionary)
    .map(
      ([word, count, pairs]) =>
        `${word} ${+count?.toFixed(2)}: ${pairs.map(([t, p]) => `${t} ${+p.toFixed(2)}`).join(', ')}`,
    )
    .join('; ');

test.each([
  [
    'union a.pt-en.csv b.pt-en.csv --pooled',
    '12 5: 12 1; Casa 1: House 1; casa 10: house 0.58, home 0.18; rua 1: street 1',
  ],
  ['intersect a.pt-en.csv b.pt-en.csv', 'casa 1: house 0.4'],
  ['intersect a.pt-en.csv b.pt-en.csv --keep-first', 'casa 1: house 0.6'],
  ['compose a.pt-en.csv c.en-it.csv --top 1 --from pt --to it', 'casa 9: casa 0.6'],
  ['restrict a.pt-en.csv words.txt', 'casa 9: house 0.6, home 0.2'],
  ['subtract b.pt-en.csv a.pt-en.csv', 'rua 1: street 1'],
  ['totalize b.pt-en.csv', 'casa 1: house 1; rua 1: street 1'],
  ['lowercase a.pt-en.csv', '12 5: 12 1; casa 10: house 0.64, home 0.18'],
  ['invert b.pt-en.csv', 'house 0.4: casa 1; street 1: rua 1'],
  ['filter a.pt-en.csv', 'casa 9: house 0.6, home 0.2'],
  ['filter a.pt-en.csv r.en-pt.csv', 'casa 9: house 0.6'],
  ['filter a.pt-en.csv --where count==1', 'Casa 1: House 1'],
  ['run filter(x∘y,rank==2) x=a.pt-en.csv y=c.en-it.csv', 'casa 9: dimora 0.2'],
  ['reprob b.pt-en.csv', 'casa 1: house 1; rua 1: street 1'],
  ['-v filter -numbers -occs=5 -prob=0.5 a.pt-en.csv', '12 5: 12 1; casa 9: house 0.6'],
  ['grep ^C a.pt-en.csv', 'Casa 1: House 1'],
])('%s', async (line, expected) => {
  expect(await summary(ptd(line).stdout)).toBe(expected);
});

test('filter says what it applied, and writes both of a pair', async () => {
  expect(ptd('filter a.pt-en.csv r.en-pt.csv -o there.json,back.sqlite').stderr).toMatch(
    /count >= 2, p >= 0.01; dropped numbers, symbols, \(none\); only translations that translate back/,
  );
  expect(await summary(get('back.sqlite'))).toBe('house 4: casa 1');
  expect(ptd('filter moses/lex.f2e').stderr).toMatch(/skipped where counts are unknown/);
  expect(ptd('filter natools -o both.ptd').stderr).toMatch(/translate back/);
  expect((await read(get('both.ptd'))).item.dictionaries).toHaveLength(2);
});

test('distance prints the number alone, and compare its figures', () => {
  expect(ptd('distance a.pt-en.csv a.pt-en.csv').stdout).toBe('0\n');
  expect(JSON.parse(ptd('compare a.pt-en.csv b.pt-en.csv --json').stdout)).toMatchObject({
    agreement: 1,
    gold: { coverage: 0.5 },
  });
});

test('nat-ptd’s command lines work', async () => {
  ptd('add -o=sum a.pt-en.csv b.pt-en.csv');
  ptd('toSQLite sum');
  ptd('toJson sum.sqlite');
  expect(await summary(get('sum.json'))).toBe(await summary(get('sum')));
  ptd('toTSV -m=0.3 b.pt-en.csv out');
  expect(get('out.tsv').toString()).toContain('casa\thouse\thouse 40%\n');
  ptd('toStarDict -d=moses b.pt-en.csv mine');
  expect(['ifo', 'idx', 'dict'].map((extension) => has(`moses/mine.${extension}`))).toEqual([
    true,
    true,
    true,
  ]);
});

test('a name in a recipe picks the direction of a file with two', async () => {
  put('back.recipe', '\ufeff# the way back\r\nen_pt | ["house"]\r\n');
  expect(await summary(ptd('run back.recipe en_pt=natools').stdout)).toMatch(/^house 6: casa/);
});

test('a file with two unlabelled directions gives the one asked for', () => {
  expect(ptd('query natools/dumpDicts.sqlite:en-pt house').stdout).toContain('casa');
});

test('asking for the other direction turns a plain list, and never relabels probabilities', () => {
  expect(ptd('query opus/pt-en.dic:en-pt house').stdout).toContain('casa');
  expect(ptd('stats a.pt-en.csv --from en --to pt')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('ptd invert'),
  });
});

test('among several files, a correction goes only to those that need it', async () => {
  put('latin.csv', Buffer.from('bread,pão', 'latin1'));
  const { dictionary } = await read(
    ptd('union moses/lex.f2e latin.csv --encoding latin1 --columns translation,word').stdout,
  );
  expect(dictionary.words).toEqual(expect.arrayContaining(['pão', 'é', 'casa']));
  expect(dictionary.words.join()).not.toMatch(/Ã©|house/);
});

test('toTSV does not replace its own input', () => {
  expect(ptd('toTSV nat-ptd/pt-en.tsv').status).toBe(2);
});

test('a GIZA++ table finds its vocabularies, and an unclear table lists the choices', () => {
  expect(ptd('query giza/giza.t3.final casa').stdout).toContain('house');
  put('unclear', 'casa house 0.9\ncasa home 0.8\nlar home 0.1');
  expect(ptd('stats unclear')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('--columns translation,word,p'),
  });
  expect(ptd('query unclear home --columns translation,word,p').stdout).toContain('lar');
});

test.each([
  [['union', 'a.pt-en.csv', 'c.en-it.csv'], /pt → en and en → it/],
  [['run', 'x ∪ ∪ y', 'x=a.pt-en.csv'], /line 1, column 5: expected .*\n {2}x ∪ ∪ y\n {6}\^/],
  [['run', 'x ∪ y', 'x=a.pt-en.csv'], /add y=FILE/],
  [['filter', 'a.pt-en.csv', '--where', 'p >'], /--where, line 1, column 4: expected a number/],
  [['filter', 'moses/lex.f2e', '--where', 'count > 1'], /counts are unknown/],
])('%j fails and writes nothing', (args, message) => {
  expect(ptd([...args, '-o', 'never.dmp'])).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(message),
  });
  expect(has('never.dmp')).toBe(false);
});
