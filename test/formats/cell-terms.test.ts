import { describe, expect, test } from 'vitest';
import { answerWord } from '../../src/engine/words/answer-word';
import { Import } from '../../src/engine/importing/import';
import { readingFor } from '../../src/engine/items/language-choice';
import { openItem } from '../../src/engine/items/open-item';
import { EncodingError } from '../../src/ptd/errors';
import { noteOn } from '../../src/ptd/notes';
import { rowsOf } from '../support/dictionaries';
import { opened, read, readFixture } from '../support/files';

const entries = ({ dictionary }) =>
  Object.fromEntries(
    rowsOf(dictionary).map(([word, , pairs]) => [word, pairs.map(([text]) => text).join('+')]),
  );

test.each([
  [
    'wrapped-cells.xlsx',
    {
      'safety valve': 'válvula de alívio',
      'brake pad': 'pastilha de travão',
      'anti-lock braking system': 'sistema de travagem antibloqueio',
      hose: 'mangueira+tubo',
    },
  ],
  ['tabfile.txt', { casa: 'home+house', case: 'home+house', libro: 'book' }],
  ['anki-html.txt', { house: 'casa', cat: 'gato' }],
  ['memoq-wildcards.csv', { battery: 'Akku', chain: 'Kette' }],
])('%s', async (name, expected) => {
  expect(entries(await readFixture(`cases/${name}`))).toMatchObject(expected);
});

test('an example under a term is its note', async () => {
  const { item } = await readFixture('cases/anki-html.txt');
  expect(noteOn(item.notes, 'house', 'casa')).toBe('A casa é grande.');
});

test('a gloss that points to another entry is no translation', async () => {
  expect(Object.keys(entries(await readFixture('cases/kaikki-pt.jsonl')))).toEqual([
    'casa',
    'comer',
  ]);
});

test('a file that is known only by its headings asks for its encoding, and is then read', async () => {
  const name = 'cases/dates-and-prices.csv';
  await expect(readFixture(name)).rejects.toThrow(EncodingError);
  expect(entries(await readFixture(name, { encoding: 'windows-1252' })).seal).toBe('vedação');
});

describe('a cell of several lines', () => {
  const OTHERS = 'en,pt\ndog,cão\ncat,gato\nsun,sol\nsea,mar\nsky,céu\n';
  const LISTS = 'house,"casa\nlar"\ncar,"carro\r\nviatura"\n';
  const WRAPPED = 'gearbox,"caixa de\nvelocidades"\n"front\nbrake","travão\ndianteiro"\n';
  const WHOLE = { gearbox: 'caixa de velocidades', 'front brake': 'travão dianteiro' };

  test.each([
    [WRAPPED, {}, WHOLE],
    [
      'rear light,"luz\ntraseira"\nmain road,"estrada\nprincipal"\n',
      {},
      { 'rear light': 'luz traseira' },
    ],
    ['umbrella,"guarda-\nchuva"\n', {}, { umbrella: 'guarda-chuva' }],
    ['bike,"bicicleta\nelétrica"\n', {}, { bike: 'bicicleta elétrica' }],
    [LISTS, {}, { house: 'casa+lar', car: 'carro+viatura' }],
    [`${LISTS}way,"- via\n- rumo"\n${WRAPPED}`, {}, { way: 'rumo+via', ...WHOLE }],
    [`${LISTS}"way\npath","via\nrumo\ntrilho"\n`, {}, { path: 'rumo+trilho+via' }],
    [LISTS, { splitLines: false }, { house: 'casa lar' }],
    [LISTS, { split: false }, { house: 'casa lar' }],
    ['bike,"bicicleta\nbina"\n', { split: true }, { bike: 'bicicleta+bina' }],
    [WRAPPED, { splitLines: true, split: false }, { gearbox: 'caixa de+velocidades' }],
  ])('%j with %j', async (rows, options, expected) => {
    expect(entries(await read(OTHERS + rows, options))).toMatchObject(expected);
  });

  test('is one term beside a number', async () => {
    expect(entries(await read('en,pt,count\n"front\nbrake",travão  da frente,3\n'))).toEqual({
      'front brake': 'travão da frente',
    });
  });

  test('is reported, however far down it is', async () => {
    const rows = Array.from({ length: 400 }, (_, i) => `word ${i},palavra ${i}\n`).join('');
    expect((await read(OTHERS + rows + WRAPPED)).report).toContain('read as one term');
  });
});

test.each(['safety valve', 'Safety   valve'])(
  '“%s” finds a stored word with a doubled space',
  async (typed) => {
    const { item } = await read('{"safety  valve":{"count":1,"trans":{"válvula":1}}}');
    expect((await answerWord(typed, { item: openItem(item), side: 0 })).entry.word).toBe(
      'safety  valve',
    );
  },
);

describe('choosing a language in the preview', () => {
  const SHEET = 'English,Portuguese,Spanish,German\nchain,corrente,cadena,Kette\n';
  const entry = (language, term) =>
    `<langSet xml:lang="${language}"><tig><term>${term}</term></tig></langSet>`;
  const TBX = `<martif><text><body><termEntry>${entry('en', 'chain')}${entry('pt', 'corrente')}${entry('es', 'cadena')}</termEntry></body></text></martif>`;

  test.each([
    [SHEET, { to: 'es' }, 'chain cadena'],
    [SHEET, { to: 'es-419' }, 'chain cadena'],
    [SHEET, { from: 'de' }, 'Kette corrente'],
    [SHEET, { from: 'pt' }, 'corrente chain'],
    [SHEET, { to: 'en' }, 'corrente chain'],
    [SHEET, { to: 'pt-BR' }, undefined],
    [SHEET, { to: 'it' }, undefined],
    ['source,target_pt,target_es\nchain,corrente,cadena\n', { to: 'es' }, 'chain cadena'],
    [TBX, { to: 'es' }, 'chain cadena'],
  ])('%#: %j', async (content, choice, expected) => {
    const importing = new Import(() => () => {});
    const [{ id, languages, understanding }] = (
      await importing.add(await opened({ a: content }), [])
    ).previews;
    const options = readingFor(understanding.languages, languages, { ...languages, ...choice });
    const [first] = options ? (await importing.preview(id, options)).sample : [];
    expect(first && `${first.word} ${first.translations[0].word}`).toBe(expected);
  });
});
