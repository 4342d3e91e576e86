import { describe, expect, test } from 'vitest';
import { editMyWords } from '../../src/engine/my-words/edit-my-words';
import { interpret } from '../../src/engine/words/interpret';
import { mergeMyWords, withdrawnAfter } from '../../src/engine/my-words/merge-my-words';
import { openItem } from '../../src/engine/items/open-item';
import { ownWordsIn } from '../../src/engine/my-words/own-pairs';
import { sourceOf } from '../../src/engine/items/sources';
import { textTranslator } from '../../src/engine/sentences/translate-text';
import { withSideFirst } from '../../src/item/item';
import { myWordsFor } from '../../src/item/my-words';
import { dictionary } from '../support/dictionaries';
import { starter } from '../support/starters';

const placeOf = (pair) => myWordsFor({ from: pair.slice(0, 2), to: pair.slice(3) });
const add = (word, translation, more = {}) => ({ word, translation, verdict: 'added', ...more });
const hide = (word, translation, note) => ({ word, translation, note, verdict: 'hidden' });
const change = (word, replaces, translation) => add(word, translation, { replaces });

/** My words after some edits, as the store keeps it. */
function edited(before, edits, pair = 'en-pt') {
  const { item, undo } = editMyWords(before?.item, placeOf(pair), edits);
  return { item, undo, withdrawn: withdrawnAfter(before, item) };
}
const listed = (item, side = 0) =>
  ownWordsIn(withSideFirst(item, side)).map(({ word, translation, verdict, note }) =>
    [word, verdict === 'added' ? '+' : '-', translation, note].join(' ').trim(),
  );

async function sidesWith(item, pair, withModels = true) {
  const { id, side } = placeOf(pair);
  const language = pair.replace(/en-|-en/, '');
  return [
    { item: { ...openItem(item), id }, side },
    { item: await starter(language, withModels), side: Number(!pair.startsWith('en')) },
  ];
}
async function translated(item, sentence, pair = 'en-pt', withModels = true) {
  const sources = (await sidesWith(item, pair, withModels)).map((side) => sourceOf(side));
  return (await (await textTranslator(sources, { onUnlearned() {} })).translate(sentence)).text;
}

describe('a note', () => {
  const noted = edited(undefined, [add('car', 'viatura', { note: 'client' })]);

  test.each([
    ['en-pt', add('car', 'viatura'), 'car + viatura client'],
    ['en-pt', add('car', ' viatura ', { note: ' ' }), 'car + viatura client'],
    ['pt-en', add('viatura', 'car', { note: '' }), 'car + viatura client'],
    ['en-pt', change('car', 'viatura', 'viatura'), 'car + viatura client'],
    ['en-pt', change('car', 'carro', 'viatura'), 'car + viatura client'],
    ['en-pt', change('car', 'viatura', 'coche'), 'car + coche client'],
    ['en-pt', add('car', 'viatura', { note: 'mine' }), 'car + viatura mine'],
    ['en-pt', add('car', 'viatura', { replaces: 'viatura', note: '' }), 'car + viatura'],
  ])('changes only when it is typed in: %s %j', (pair, edit, expected) => {
    expect(listed(edited(noted, [edit], pair).item)[0]).toBe(expected);
  });

  test('on a hidden word outlasts an edit of the other direction', () => {
    const hiding = edited(undefined, [hide('cão', 'hound', 'dated')], 'pt-en');
    expect(listed(edited(hiding, [add('cat', 'gato')]).item, 1)).toContain('cão - hound dated');
  });

  test('is not lost to an earlier Undo', () => {
    const first = edited(undefined, [change('car', 'carro', 'viatura')]);
    const second = edited(first, [add('viatura', 'car', { note: 'client' })], 'pt-en');
    expect(() => edited(second, first.undo)).toThrow('“viatura” has been changed since');
    const undone = edited(edited(second, second.undo, 'pt-en'), first.undo);
    expect(listed(undone.item)).toEqual([]);
  });
});

describe('a backup', () => {
  const older = edited(undefined, [add('car', 'automóvel'), add('dog', 'cusco')]);
  const newer = edited(older, [change('car', 'automóvel', 'viatura')]);

  test('adds its words, and leaves a hidden one hidden in its own direction', () => {
    const hiding = edited(undefined, [hide('cão', 'hound')], 'pt-en');
    const saved = edited(hiding, [add('dog', 'cusco'), add('cat', 'gato')]);
    const item = mergeMyWords(edited(undefined, [hide('cat', 'gato')]), saved);
    expect(listed(item)).toEqual(['dog + cusco', 'cat - gato']);
    expect(listed(item, 1)).toEqual(['cusco + dog', 'cão - hound']);
    expect(mergeMyWords({ item }, saved)).toBeUndefined();
  });

  test('does not bring back a replaced word, or hide one that is shown again', () => {
    expect(mergeMyWords(newer, older)).toBeUndefined();
    const hiding = edited(undefined, [hide('car', 'carro')]);
    const shown = edited(hiding, [{ word: 'car', translation: 'carro' }]);
    expect(mergeMyWords(shown, hiding)).toBeUndefined();
  });

  test('brings back a word that was only removed', () => {
    const removed = edited(newer, [{ word: 'dog', translation: 'cusco' }]);
    expect(listed(mergeMyWords(removed, older))).toEqual(['car + viatura', 'dog + cusco']);
  });

  test.each([
    ['into a library that kept no record of the change', { item: newer.item }, older],
    ['that is newer than the library', older, newer],
  ])('%s leaves the later word in the lead', async (_, library, backup) => {
    const item = mergeMyWords(library, backup);
    expect(listed(item)).toContain('car + automóvel');
    expect(await translated(item, 'I see a car.')).toContain('viatura');
    const changed = edited({ item }, [change('car', 'viatura', 'veículo')]);
    expect(await translated(changed.item, 'I see a car.')).toContain('veículo');
  });
});

describe('a correction', () => {
  test.each([
    ['en-pt', change('car', 'carro', 'viatura'), 'cars', 'carros', 'automóveis'],
    ['pt-en', change('cão', 'dog', 'hound'), 'cães', 'dogs', 'curs'],
    ['en-de', change('house', 'Haus', 'Heim'), 'houses', 'Häuser', 'Gebäude'],
  ])('leads for a form in look-up: %s %j', async (pair, edit, form, hidden, other) => {
    const [own, shipped] = await sidesWith(edited(undefined, [edit], pair).item, pair);
    const rows = [[form, 30, { [hidden]: 0.8, [other]: 0.2 }]];
    const corpus = openItem({
      about: { name: 'Corpus', origin: '' },
      dictionaries: [dictionary(rows, ...pair.split('-'))],
    });
    const found = await interpret(form, [own, { item: corpus, side: 0 }, shipped]);
    const offered = [...found.inflected, ...found.entries].flatMap(({ translations }) =>
      translations.map(({ word }) => word),
    );
    expect(found.lemmaLeads).toBe(true);
    expect(offered[0]).toBe(edit.translation);
    expect(offered).toContain(other);
    expect(offered).not.toContain(hidden);
  });

  test.each([
    [change('pies', 'dog', 'hound'), /hound/],
    [hide('pies', 'dog'), /^(?!.*dog\b)/],
  ])('reaches a form that only the starter lists: %j', async (edit, expected) => {
    const { item } = edited(undefined, [edit], 'pl-en');
    expect(await translated(item, 'Widzę psy.', 'pl-en', false)).toMatch(expected);
  });

  const car = change('car', 'carro', 'viatura');
  const book = change('book', 'livro', 'caderno');
  describe.each([true, false])('with sentence models: %s', (withModels) => {
    test.each([
      ['en-pt', [car], 'Cars are expensive.', /viaturas/i],
      ['en-pt', [car], 'The Cars are here.', /viaturas/i],
      ['en-pt', [car], 'NO CARS ALLOWED', /viaturas/i],
      ['en-pt', [car], 'He sells used cars and trucks.', /viaturas/],
      ['en-pt', [car], "The cars' doors are open.", /viaturas/],
      ['en-pt', [hide('car', 'carro')], 'I see two cars.', /^(?!.*carro)/],
      ['en-pt', [book], 'I read two books.', /cadernos/],
      ['en-pt', [book], 'I want to book a room.', /^(?!.*cadern).*reserv/],
      ['en-pt', [add('book', 'caderno')], 'She booked a room.', /^(?!.*cadern)/],
      ['en-pt', [change('work', 'trabalho', 'zórbulo')], 'They work here.', /trabalh/],
      ['en-pt', [change('work', 'trabalho', 'zórbulo')], 'The work is hard.', /zórbulo/],
      ['en-pt', [add('work', 'labutar')], 'The work is hard.', /trabalho/],
      ['en-pt', [book, add('book', 'agendar')], 'I want to book the book.', /agend.*caderno/],
      ['en-pt', [add('book', 'agendar')], 'Book', /^Agend/],
      ['en-de', [add('water', 'Nass')], 'We water the plants.', /^(?!.*nass)/i],
      ['en-es', [add('cold', 'catarro')], 'The water is cold.', /frí[ao]/],
      ['en-pt', [change('cars', 'carros', 'viaturas')], 'I see two cars.', /viaturas\./],
      ['pt-en', [change('jantar', 'dinner', 'feast')], 'O jantar está pronto.', /feast/],
      ['pt-en', [change('jantar', 'dinner', 'feast')], 'Eles jantam cedo.', /^(?!.*feast)/],
    ])('reaches the forms of its own class: %s %j %s', async (pair, edits, sentence, expected) => {
      const { item } = edited(undefined, edits, pair);
      expect(await translated(item, sentence, pair, withModels)).toMatch(expected);
    });
  });
});
