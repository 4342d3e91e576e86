import { expect, test } from 'vitest';
import { scratchCommand } from '../support/command';

const { ptd, put } = scratchCommand();
const dump = (entries) =>
  JSON.stringify(
    Object.fromEntries(entries.map(([word, count, trans]) => [word, { count, trans }])),
  );
put(
  'a.en-pt.json',
  dump([
    ['car', 50, { carro: 0.6, automóvel: 0.3, '(none)': 0.1 }],
    ['bank', 40, { banco: 0.5, margem: 0.1 }],
    ['the', 900, { o: 0.9 }],
    ['rare', 2, { raro: 1 }],
  ]),
);
put(
  'a.pt-en.json',
  dump([
    ['carro', 30, { car: 0.9 }],
    ['automóvel', 15, { car: 0.8 }],
    ['banco', 40, { bank: 0.5, bench: 0.5 }],
    ['o', 900, { the: 1 }],
    ['raro', 2, { rare: 1 }],
  ]),
);
const lines = (args) => ptd(`${args} a.en-pt.json a.pt-en.json`).stdout.trim().split('\n');

test('ucts joins words that translate back, within the counts', () => {
  expect(lines('ucts')).toEqual(['car=automóvel,carro']);
  expect(lines('ucts -m=1 -M=1000 -p=0.5 -P=0.5 -r=1')).toEqual([
    '[2.000000]rare=raro',
    '[1.900000]the=o',
    '[1.500000]car=carro',
    '[1.000000]bank=banco',
  ]);
});

test('bws lists what is likely in either direction, once', () => {
  expect(lines('bws')).toEqual(['the=o', 'car=carro', 'car=automóvel', 'bank=banco']);
  expect(lines('bws -m=35 -r')).toEqual(['[1.000000]the=o', '[0.500000]bank=banco']);
  expect(ptd('bws a.en-pt.json a.pt-en.json --back-prob 0.55').stdout).toBe('the=o\ncar=carro\n');
});

test('they need two directions that fit', () => {
  expect(ptd('ucts a.en-pt.json')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('reverse'),
  });
  expect(ptd('bws a.en-pt.json a.en-pt.json').status).toBe(1);
});
