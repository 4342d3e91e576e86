import { describe, expect, test } from 'vitest';
import { addToItem } from '../../src/engine/extracting/extract';
import { openItem } from '../../src/engine/items/open-item';
import { previewCorpus } from '../../src/engine/importing/preview';
import { readSegments } from '../../src/engine/terms/read-segments';
import { summariseText } from '../../src/engine/texts/summarise-text';
import { readDocument } from '../../src/formats/documents/read-document';
import { planDrop } from '../../src/formats/drop/plan';
import { blobSource } from '../../src/io/input-file';
import { unwrapAll } from '../../src/io/unwrap';
import { findExamples } from '../../src/memory/examples';
import { matcherFor } from '../../src/memory/matches';
import { unalignedMemory } from '../../src/memory/memory';
import { segmentOf } from '../../src/memory/segment';
import { countWords } from '../../src/text/units';
import { corpusOf, extractFiles, tmx } from '../support/corpora';
import { opened } from '../support/files';

const stage = () => () => {};
const EN_PT = ['en', 'pt'];

describe('only identical text is a whole match', () => {
  const matcherOf = (...texts) =>
    matcherFor(unalignedMemory(texts.map((text) => [{ text }, { text: 'x' }])), 0);

  test.each([
    ['Store it at 20 °C.', 'Store it at -20 °C.', 0.99],
    ['It costs $40.', 'It costs €40.', 0.99],
    ['Written in C++', 'Written in C#', 0.99],
    ['Save the file', 'save the file', 0.99],
    ["It doesn't open", 'It doesn’t open', 0.99],
    ['Pay $1,500.00 by Friday', 'Pay $2,750.50 by Friday', 0.75],
    ['Open the\ncafé', ' Open the cafe\u0301', 1],
  ])('%j and %j score %d', async (stored, text, score) => {
    expect(await (await matcherOf(stored))(text, 0.7, 3)).toMatchObject([{ score }]);
  });

  test('whatever codes it has', async () => {
    const codes = [5, 9].map((at, i) => ({ at, markup: '<ph/>', standsFor: `{${i}}` }));
    const match = await matcherFor(
      unalignedMemory([[{ text: 'Page  of ', codes }, { text: 'x' }]]),
      0,
    );
    expect(await match('Page {0} of {1}', 0.7, 3)).toMatchObject([{ score: 1 }]);
  });

  test('it leads, among any number with the same words', async () => {
    const match = await matcherOf(...Array.from({ length: 40 }, (_, i) => `Go${'!'.repeat(i)}`));
    expect(await match(`Go${'!'.repeat(39)}`, 1, 3)).toMatchObject([{ score: 1 }]);
  });
});

test.each([
  ['It doesn’t cost $1,500.00.', 4],
  ['See https://example.org/a-b — a well-known page', 5],
  ['図書館 A4', 4],
])('%j has %d words', (text, count) => expect(countWords(text)).toBe(count));

test('a text is counted by the units that a memory has, in bands down to the least match', async () => {
  const unit = 'The pump is off. Close the valve. Wait an hour.';
  const { item } = await extractFiles({
    a: tmx(
      [
        [unit, 'A bomba está desligada. Feche a válvula. Espere uma hora.'],
        ['Keep it at 20 °C.', 'Guarde a 20 °C.'],
        ['One two three four five six seven eight nine ten', 'Um dois três'],
      ],
      EN_PT,
    ),
  });
  const paragraphs = [
    `Read this. ${unit.replace('off. ', 'off.\n')} Keep it at 20 °C.`,
    'Keep it at -20 °C.',
    'One two three four five six seven red green blue',
    'Read this.',
  ];
  const { bands } = await summariseText({ paragraphs }, [{ item: openItem(item), side: 0 }], stage);
  expect(bands.filter(({ words }) => words).map(Object.values)).toEqual([
    ['Repetitions', 1, 2],
    ['100%', 2, 15],
    ['95–99%', 1, 5],
    ['70–74%', 1, 10],
    ['No match', 1, 2],
  ]);
});

describe('what a reader skips is told to each of its users', () => {
  const po = `msgid "Open the door"\nmsgstr "Abra a porta"\n\n#, fuzzy\nmsgid "Shut it"\nmsgstr "Abra"\n`;
  const files = { 'a.pt.po': po };
  const users = {
    preview: async (files) => {
      const { remarks, failure } = await previewCorpus(await corpusOf(files), {}, stage);
      if (failure) throw new Error(failure.message);
      return remarks;
    },
    forms: async (files) => (await extractFiles(files)).item.about.remarks,
    trees: async (files) => (await extractFiles(files, { countBy: 'trees' })).item.about.remarks,
    'match and check': async (files) => (await readSegments(await corpusOf(files), {})).remarks,
    'the Text tab': async (files) => (await readDocument(await opened(files))).translated.remarks,
  };

  test.each(Object.keys(users))('%s', async (user) => {
    expect(await users[user](files)).toEqual([
      'Skipped 1 unit marked as fuzzy or obsolete (line 5).',
    ]);
    for (const end of ['msgid "Wa', 'msgid "Wait"\n', 'msgid "Wait"\nmsgstr "Diga \\"'])
      await expect(users[user]({ 'a.pt.po': `${po}\n${end}` })).rejects.toThrow(/cut short/);
  });

  test('a preview sees a cut that lies past the units it looks at', async () => {
    const long = Array.from({ length: 31_000 }, (_, i) => `msgid "Go ${i}"\nmsgstr "Vá ${i}"\n\n`);
    const files = await unwrapAll([blobSource('a.pt.po', new Blob([...long, 'msgid "Wa']))]);
    const { failure } = await previewCorpus((await planDrop(files, 'anything')).corpus, {}, stage);
    expect(failure.message).toMatch(/cut short/);
  });
});

describe('adding to a memory', () => {
  const pairs = [
    ['the screen', 'a tela'],
    ['the file', 'o arquivo'],
  ];
  async function add(own, given, languages) {
    const { item } = await extractFiles({ a: tmx(pairs, own) });
    return addToItem(
      openItem(item),
      await corpusOf({ b: tmx(pairs, given) }),
      { languages },
      stage,
    );
  }

  test.each([
    ['en', 'en-US'],
    ['en-US', 'en'],
  ])('pairs in %s are not stored again in %s', async (own, given) => {
    const { memory } = await add([own, 'pt'], [given, 'pt'], { from: given, to: 'pt' });
    expect(memory.pairs).toBe(2);
  });

  test('a file with nothing in its variety is refused, with the reason', async () => {
    await expect(add(['en', 'pt-BR'], ['en', 'pt-PT'], { from: 'en', to: 'pt' })).rejects.toThrow(
      /2 units in pt-PT, since pt-BR was chosen/,
    );
  });
});

describe.each(['forms', 'lemmas', 'trees'])('extracting %s', (countBy) => {
  const pairs = [
    ['We saved %d files in the document.', 'Guardámos %d ficheiros no documento.'],
    ['The files are old.', 'Os ficheiros são velhos.'],
    ['The cats saw the files.', 'Os gatos viram os ficheiros.'],
    ['word '.repeat(600).trim(), 'palavra '.repeat(600).trim()],
  ];

  test('keeps every segment as written, and gives a headword its examples', async () => {
    const extracted = await extractFiles({ a: tmx(pairs, EN_PT) }, { countBy });
    expect(extracted.pairs.map((pair) => [0, 1].map((side) => segmentOf(pair, side).text))).toEqual(
      pairs,
    );
    const ending = countBy === 'forms' ? 's' : '';
    const query = {
      phrase: `file${ending}`,
      opposite: `ficheiro${ending}`,
      side: 0,
      isLinked: true,
    };
    const { examples } = await findExamples(openItem(extracted.item).memory, query, 9);
    const marked = examples.map(({ texts }) =>
      texts.flat().flatMap(({ text, isMarked }) => (isMarked ? text : [])),
    );
    expect(marked).toEqual(Array(3).fill(['files', 'ficheiros']));
  });
});

test('a treebank’s contractions stay in its sentences', async () => {
  const rows = (...lines) => `${lines.map((line) => line.replaceAll(' ', '\t')).join('\n')}\n\n`;
  const { pairs } = await extractFiles({
    'a.en.conllu': rows('1 At at ADP _ _ 2 case _ _', '2 sea sea NOUN _ _ 0 root _ _'),
    'a.pt.conllu': rows(
      '1-2 No _ _ _ _ _ _ _ _',
      '1 Em em ADP _ _ 3 case _ _',
      '2 o o DET _ _ 3 det _ _',
      '3 mar mar NOUN _ _ 0 root _ SpaceAfter=No',
      '4 . . PUNCT _ _ 3 punct _ _',
    ),
  });
  expect(segmentOf(pairs[0], 1).text).toBe('No mar.');
});
