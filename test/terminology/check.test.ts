import { expect, test } from 'vitest';
import { checkTerms } from '../../src/engine/terms/check-terms';
import { editMyWords } from '../../src/engine/my-words/edit-my-words';
import { openItem } from '../../src/engine/items/open-item';
import { ownWordsIn } from '../../src/engine/my-words/own-pairs';
import { termFinderAmong } from '../../src/engine/terms/term-bases';
import { myWordsFor } from '../../src/item/my-words';
import { unalignedMemory } from '../../src/memory/memory';
import { read } from '../support/files';

const languages = { from: 'en', to: 'pt' };
const { item: glossary } = await read(
  `en,pt,status
data series,série de dados,
sheet,planilha,
sheet,folha,forbidden
place,posicionar,
IF,SE,
View,Exibir,
`,
  languages,
);

async function findings(pairs, items = [glossary]) {
  const memory = unalignedMemory(pairs.map((pair) => pair.map((text) => ({ text }))));
  const findTerms = await termFinderAmong(
    items.map((item) => ({
      item: { ...openItem(item), ...(item !== glossary && { id: myWordsFor(languages).id }) },
      side: 0,
    })),
    'en',
  );
  const found = await checkTerms({ memory, side: 0, languages }, findTerms);
  return found.map(({ kind, term }) => `${kind} ${term}`);
}

test.each([
  ['Select both sheets.', 'Selecione ambas as planilhas.', []],
  ['Two data series were placed.', 'Duas séries de dados foram posicionadas.', []],
  ['Select both sheets.', 'Selecione ambas as páginas.', ['missing sheet']],
  ['Select both sheets.', 'Selecione ambas as folhas.', ['forbidden folha']],
  ['Use IF here.', 'Use IF aqui.', ['missing IF']],
  ['Ask if it works.', 'Pergunte caso funcione.', []],
  ['This is a good place.', 'Este é um bom lugar.', []],
  ['Open the View menu.', 'Abra o menu Ver.', ['missing View']],
  ['Open the 3D View dialog for a view.', 'Abra Visualização 3D para uma vista.', []],
])('%s → %s', async (source, target, expected) => {
  expect(await findings([[source, target]])).toEqual(expected);
});

test('a source with several translations is found, unless only punctuation differs', async () => {
  expect(
    await findings([
      ['Close', 'Fechar'],
      ['Close.', 'Fechar.'],
      ['Open', 'Abrir'],
      ['Open', 'Aberto'],
    ]),
  ).toEqual(['inconsistent Open']);
});

test('a correction in My words overrules the glossary, and can be undone', async () => {
  const place = myWordsFor(languages);
  const { item, undo } = editMyWords(undefined, place, [
    { word: 'sheet', translation: 'planilha', verdict: 'hidden', note: '' },
    { word: 'sheet', translation: ' aba ', verdict: 'added', note: 'client' },
  ]);
  const pairs = [
    ['One sheet', 'Uma planilha'],
    ['Two sheets', 'Duas abas'],
  ];
  expect(await findings(pairs, [item, glossary])).toEqual(['missing sheet']);

  const back = editMyWords(item, myWordsFor({ from: 'pt-BR', to: 'en' }), [
    { word: 'roda', translation: 'wheel', verdict: 'added', note: '' },
  ]);
  expect(ownWordsIn(back.item)).toContainEqual({
    word: 'sheet',
    translation: 'aba',
    verdict: 'added',
    note: 'client',
  });
  expect(ownWordsIn(editMyWords(back.item, place, undo).item)).toEqual([
    { word: 'wheel', translation: 'roda', verdict: 'added', note: '' },
  ]);
});
