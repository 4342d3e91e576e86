/** The blocks of transfer, search and writing, on made-up dictionaries and options. */
import { describe, expect, test } from 'vitest';
import { openItem } from '../../src/engine/items/open-item';
import { sourceOf } from '../../src/engine/items/sources';
import { textTranslator } from '../../src/engine/sentences/translate-text';
import { loadLanguage } from '../../src/language/load';
import { SortedLines } from '../../src/language/pack/sorted-lines';
import { senseCuesOf } from '../../src/language/pack/usage';
import { findDoers } from '../../src/translate/analysis/doers';
import { findEndings, Said } from '../../src/translate/analysis/endings';
import { findNegations } from '../../src/translate/analysis/negations';
import { findRelatives, parseTokens } from '../../src/translate/analysis/parse';
import { findCapitals, readTokens } from '../../src/translate/analysis/readings';
import { cutTokens } from '../../src/translate/analysis/tokens';
import { runnerOf, SENTENCES } from '../../src/translate/scenario';
import { chooseBest } from '../../src/translate/search/choose';
import { tornBy } from '../../src/translate/search/disorder';
import { guardOptions } from '../../src/translate/search/guards/guard-options';
import { favourIdioms } from '../../src/translate/search/idioms';
import { judgeOptions } from '../../src/translate/search/judge';
import { newSentence } from '../../src/translate/sentence';
import { shower } from '../../src/translate/show';
import { orderHeadsLast } from '../../src/translate/synthesis/heads-last';
import { trainModels } from '../../src/translate/train';
import { findMeanings } from '../../src/translate/transfer/meanings';
import { findNames } from '../../src/translate/transfer/names';
import { weighSenses } from '../../src/translate/transfer/senses';
import { extractFiles } from '../support/corpora';
import { means, starterOf } from '../support/made-up-starter';

/** `words` is from each headword to its translations, or to a starter's rows. */
async function directionOf(pair, words = {}, more = {}) {
  const [from, to] = pair.split('-');
  const entries = Object.entries(words).map(([word, all]) => [
    word,
    [{}, ...(typeof all === 'string' ? [[all, 1]] : all)],
  ]);
  const [own, side] = [Object.fromEntries(entries), Number(from !== 'en')];
  const [{ item }] = starterOf(side ? from : to, side ? {} : own, side ? own : {});
  const [source, target] = [await loadLanguage(from, 'tagger'), await loadLanguage(to)];
  const parse = from === 'en' ? await source.grammar.parser() : undefined;
  const dictionaries = [{ lexicon: item.lexicon(side), isByLemma: true }];
  return { tags: { from, to }, source, target, parse, dictionaries, ...more };
}

const ANALYSIS = [
  cutTokens,
  parseTokens,
  readTokens,
  findCapitals,
  findRelatives,
  findNegations,
  findEndings,
  findDoers,
];

/** Each option is `[start, end, words, features?, kind?]`. */
async function through(blocks, direction, text, options = []) {
  const given = options.map(([start, end, words, features = { rarity: 2 }, kind = 'phrase']) => {
    return { start, end, words: words.split(' ').filter(Boolean), kind, features };
  });
  const run = runnerOf([...ANALYSIS, findMeanings, findNames, ...blocks], direction);
  return run({ ...newSentence(text), options: given });
}

test.each([
  ['en-de', "I don't eat it", 1],
  ['en-de', 'No car and no bike', 2],
  ['pt-en', 'Não vi nada', 1],
  ['fr-en', 'Il a fait un pas en avant.', 0],
  ['fr-en', 'Je ne bois que du thé', 0],
  ['fr-en', 'Je ne pense pas que tu viennes', 1],
  ['it-en', 'Hai mai visto il mare?', 0],
  ['cs-en', 'Nevím', 1],
  ['zh-en', '我听不懂', 1],
  ['zh-en', '你是不是学生', 0],
  ['ja-en', '肉は食べません', 1],
  ['ja-en', '行かなければならない', 0],
])('%s: “%s” has %i negations', async (pair, text, count) => {
  expect((await through([], await directionOf(pair), text)).negations).toBe(count);
});

test.each([
  ['es-en', 'Compraré pan.', Said.speaker + Said.future],
  ['es-en', 'Quería pan.', 0],
  ['pl-en', 'Kupujemy chleb.', Said.speaker],
])('%s: “%s” owes what its ending says', async (pair, text, owed) => {
  expect((await through([], await directionOf(pair), text)).owed).toBe(owed);
});

describe('a guard', () => {
  const WORDS = {
    'en-de': {
      eat: 'essen',
      meat: 'Fleisch',
      book: 'buchen',
      room: 'Zimmer',
      ten: 'zehn',
      key: 'Schlüssel',
      possible: 'möglich',
      second: 'zweit',
      floor: 'Stock',
    },
    'en-pt': { pork: 'carne de porco', legal: 'legal' },
    'pt-en': {
      proibido: 'forbidden',
      proibir: 'forbid',
      nadar: 'swim',
      'proibido nadar': 'no swimming',
    },
    'de-en': { Zucker: 'sugar', ohne: 'without', Wasser: 'water' },
    'ru-en': { вряд: 'likely', 'вряд ли': 'unlikely' },
    'cs-en': { platný: 'valid' },
  };
  test.each([
    ['keeps a negation', 'en-de', "I don't eat", [1, 3], 'esse nicht', 'esse'],
    ['adds none', 'en-de', 'I eat meat', [1, 3], 'esse Fleisch', 'esse kein Fleisch'],
    ['keeps one in an affix', 'cs-en', 'Je neplatný', [1, 2], 'not valid', 'valid'],
    ['keeps “without”', 'de-en', 'ohne Zucker', [0, 2], 'without sugar', 'with sugar'],
    ['keeps a prohibition', 'en-de', 'You must not eat', [1, 3], 'darfst nicht', 'musst nicht'],
    ['keeps a number', 'en-de', 'Take 12 now', [1, 3], 'jetzt 12', 'jetzt'],
    ['keeps a numeral', 'en-de', 'I have ten rooms', [2, 3], 'zehn', 'elf'],
    ['adds no number', 'en-de', 'I eat meat', [2, 3], 'Fleisch', '2 Fleisch'],
    ['keeps a question', 'en-de', 'You eat?', [1, 3], 'isst ?', 'isst .'],
    ['keeps a name', 'en-de', 'I saw Okonkwo', [2, 3], 'Okonkwo', 'Tom'],
    ['keeps a verb', 'en-de', 'I booked a room', [0, 2], 'ich buchte', 'ich habe'],
    ['keeps a noun', 'en-de', 'I eat meat', [1, 3], 'esse Fleisch', 'esse'],
    ['keeps it as itself', 'en-de', 'I eat meat', [1, 3], 'esse Fleisch', 'esse Fisch'],
    ['keeps it in a compound', 'en-de', 'the room key', [1, 3], 'Zimmerschlüssel', 'Zimmertür'],
    ['keeps all of a translation', 'en-pt', 'I eat pork', [2, 3], 'carne de porco', 'carne'],
    ['keeps a ban', 'pt-en', 'É proibido nadar', [1, 3], 'forbidden to swim', 'allowed to swim'],
    ['keeps an unknown word', 'de-en', 'Das blarfige Wasser', [1, 3], 'murky water', 'water'],
    ['takes no opposite', 'ru-en', 'Он вряд ли придёт', [1, 3], 'unlikely', 'likely'],
    ['nor makes one', 'en-de', 'It is possible', [2, 3], 'möglich', 'unmöglich'],
    ['takes no prefix for a compound', 'en-pt', 'It is legal', [2, 3], 'legal', 'ilegal'],
    ['lets an owner’s name inflect', 'en-de', "This is Okonkwo's room", [2, 4], 'Okonkwos', 'Toms'],
    ['keeps a conjunction', 'en-de', 'Meat or fish', [1, 2], 'oder', ''],
  ])('%s', async (_, pair, text, span, right, wrong) => {
    const offered = [right, wrong].map((words) => [...span, words]);
    const { options } = await through(
      [guardOptions],
      await directionOf(pair, WORDS[pair]),
      text,
      offered,
    );
    expect(options.map(({ words }) => words.join(' '))).toEqual([right]);
  });

  test.each([
    ['near', 'perto de', ['perto do']],
    ['in', 'dentro de', ['dentro do', 'do']],
  ])('lets the deep route lose “%s” only if it is a mere link', async (word, listed, kept) => {
    const offered = [listed.replace(' de', ' do'), 'do'].map((words) => [2, 4, words, {}, 'deep']);
    const direction = await directionOf('en-pt', { [word]: listed.split(' ')[0] });
    const { options } = await through(
      [guardOptions],
      direction,
      `A house ${word} the wood`,
      offered,
    );
    expect(options.map(({ words }) => words.join(' '))).toEqual(kept);
  });

  test.each([
    ['its ordinal', 'On the second floor', [2, 4], 'zweiten Stock', 'ersten Stock'],
    ['its verb', 'I booked a room', [0, 2], 'ich buchte', 'ich habe'],
  ])('lets no common phrase lose %s', async (_, text, span, right, wrong) => {
    const common = { rarity: 0, forward: -0.5, backward: -6 };
    const offered = [right, wrong].map((words) => [...span, words, common]);
    const direction = await directionOf('en-de', WORDS['en-de']);
    const { options } = await through([guardOptions], direction, text, offered);
    expect(options.map(({ words }) => words.join(' '))).toEqual([right]);
  });
});

test('a number of two words is taken from its entry', async () => {
  const words = { three: 'trzy', hundred: 'sto', 'three hundred': 'trzysta' };
  const run = runnerOf(SENTENCES, await directionOf('en-pl', words));
  const sentence = await run(newSentence('three hundred'));
  expect(sentence.words.map(({ text }) => text)).toEqual(['trzysta']);
});

test.each([
  ['inside it', { start: 2, end: 3 }, [2], 0],
  ['elsewhere, with a word of it left', { start: 0, end: 1 }, [0, 2], 1],
  ['elsewhere, before it is begun', { start: 0, end: 1 }, [0, 1, 2], 0],
  ['elsewhere, once it is done', { start: 0, end: 1 }, [0], 0],
])('a noun phrase is torn or not by an option %s', (_, option, left, torn) => {
  expect(tornBy([{ start: 1, end: 3 }], option, (at) => left.includes(at))).toBe(torn);
});

test.each([
  ['wrongDoer', 'We really wash it.', 2, 'myjemy', 'myje'],
  ['wrongTense', 'We really washed it.', 2, 'myliśmy', 'myjemy'],
  ['infinitive', 'We really washed it.', 2, 'myliśmy', 'myć'],
  ['subjectForm', 'We see the book.', 3, 'książkę', 'książka'],
  ['objectForm', 'The book is here.', 1, 'książka', 'książkę'],
  ['lostPronoun', 'We see him.', 2, 'jego', ''],
  ['lostObject', 'We see you.', 2, 'cię', 'widać'],
  ['lostPreposition', 'We pay for the book.', 2, 'za', ''],
  ['unlisted', 'We see the book.', 3, 'książkę', 'wodę'],
])('the judge finds %s', async (feature, text, at, right, wrong) => {
  const direction = await directionOf('en-pl', { book: 'książka' });
  const offered = [right, wrong].map((words) => [at, at + 1, words]);
  const { options } = await through([judgeOptions], direction, text, offered);
  expect(options.map(({ features }) => features[feature] ?? 0)).toEqual([0, 1]);
});

test('the search takes the best whole, but never one without the negation', async () => {
  const options = [
    [0, 1, 'nie', { forward: -9 }],
    [0, 1, 'immer', { forward: 0 }],
    [1, 2, 'wieder', { forward: -1 }],
    [1, 2, 'nochmal', { forward: -2 }],
  ];
  const { chosen } = await through(
    [guardOptions, chooseBest()],
    await directionOf('en-de'),
    'Never again',
    options,
  );
  expect(chosen.flatMap(({ words }) => words)).toEqual(['nie', 'wieder']);
});

test('an idiom is taken together, and an ordinary phrase need not be', async () => {
  const direction = await directionOf('en-de', { make: 'machen', sense: 'Sinn' });
  async function literalsBeside(phrase) {
    const options = [
      [1, 3, phrase, { forward: -0.5, rarity: 0 }],
      [1, 2, 'machen'],
      [2, 3, 'Sinn'],
    ];
    const sentence = await through(
      [judgeOptions, favourIdioms],
      direction,
      'They make sense',
      options,
    );
    return sentence.options.map(({ features }) => features.literal ?? 0);
  }
  expect(await literalsBeside('ergeben Sinn')).toEqual([0, 1, 0]);
  expect(await literalsBeside('machen Sinn')).toEqual([0, 0, 0]);
});

test.each([
  ['We spoke to Miller.', 'Miller', true],
  ['We spoke to the Commission.', 'Commission', false],
  ['We spoke on Monday.', 'Monday', false],
])('“%s” has a name in %s: %s', async (text, word, isName) => {
  const direction = await directionOf('en-pt', {
    miller: 'moleiro',
    commission: 'comissão',
    Monday: 'segunda',
  });
  const { tokens } = await through([], direction, text);
  expect(tokens.find((token) => token.text === word).name !== undefined).toBe(isName);
});

test('heads come last, with their function words behind them', async () => {
  const { tokens, order } = await through(
    [orderHeadsLast],
    await directionOf('en-tr'),
    'She will put the book on the table.',
  );
  expect(order.map((i) => tokens[i].text).join(' ')).toBe('She the book the table on put will .');
});

describe('senses', () => {
  const noun = (...place) => ({ wordClass: 'NOUN', ...means(...place) });
  const WORDS = {
    nut: [
      ['Mutter', 0.6, noun(0, 'for a bolt', 1)],
      ['Nuss', 0.4, noun(1, 'food', 2)],
    ],
    left: [['links', 1, { wordClass: 'ADV' }]],
    leave: [['verlassen', 1, { wordClass: 'VERB' }]],
  };
  const cues = new Map([
    ['nut ', '1:0 2:0'],
    ['nut #', '1:-0.7 2:-0.7'],
    ['nut eat', '1:-1.5 2:1.5'],
  ]);

  test.each([
    ['We eat the nut.', 'Nuss'],
    ['We turn the nut.', 'Mutter'],
  ])('are weighed by their neighbours: %s', async (text, best) => {
    const senseCues = senseCuesOf({ cues: SortedLines.join(cues) });
    const { tokens } = await through(
      [weighSenses],
      await directionOf('en-de', WORDS, { senseCues }),
      text,
    );
    expect(tokens[3].meaning.translations[0].word).toBe(best);
  });

  async function shown(text) {
    const direction = await directionOf('en-de', WORDS);
    return shower(direction)(await runnerOf(SENTENCES, direction)(newSentence(text)));
  }

  test('in doubt, the word is marked and the others are named', async () => {
    const { words, doubts } = await shown('the nut');
    expect(words.at(-1)).toMatchObject({ text: 'Mutter', mark: 'doubtful' });
    expect(doubts).toMatchObject([
      { source: 'nut', taken: { label: 'for a bolt' }, others: [{ word: 'Nuss', label: 'food' }] },
    ]);
  });

  test('a word’s alternatives have its other classes too', async () => {
    const { words, doubts } = await shown('She left');
    expect(words.at(-1).alternatives).toEqual(['verlassen', 'links']);
    expect(doubts).toEqual([]);
  });
});

test('a pattern puts a word that no sentence had in the form that its neighbours had', async () => {
  const NOUNS = {
    house: 'talo',
    car: 'auto',
    school: 'koulu',
    park: 'puisto',
    church: 'kirko',
    ship: 'laiva',
    hotel: 'hotelli',
    room: 'huonee',
  };
  // The commonest words are no slots, so there must be commoner ones than the nouns.
  const filler = Array.from(
    { length: 400 },
    (_, i) => ` w${'abcdefghij'[i % 10]}${'abcdefghij'[Math.floor(i / 10) % 10]} x${i}`,
  );
  const pairs = [
    ...Object.entries(NOUNS).map(([noun, stem]) => [
      `he is in the ${noun}`,
      `hän on ${stem}ssa`,
      '0-0 1-1 2-2 3-2 4-2',
    ]),
    ...filler.map((text) => [text.trim(), `${text.trim()}q`, '0-0 1-1']),
  ];
  const files = ['en', 'fi', 'links'].map((end, i) => [
    `a.${end}`,
    pairs.map((pair) => pair[i]).join('\n'),
  ]);
  const { item } = await extractFiles(Object.fromEntries(files), { from: 'en', to: 'fi' });
  const own = { item: openItem({ ...item, models: await trainModels(item) }), side: 0 };
  const [starter] = starterOf('fi', { forest: [{}, ['metsä', 1]] }, {});
  const { translate } = await textTranslator([own, starter].map((each) => sourceOf(each)));
  expect((await translate('he is in the forest')).text).toBe('hän on metsässä');
});

test('a pattern has any number in the words that other numbers had', async () => {
  const pairs = [2, 3, 4, 5].flatMap((hour) => [
    [`er kommt um ${hour} Uhr`, `he comes at ${hour}`, '0-0 1-1 2-2 3-3 4-2'],
    ['er geht um das Haus', 'he walks around the house', '0-0 1-1 2-2 3-3 4-4'],
    ['die Uhr geht', 'the clock walks', '0-0 1-1 2-2'],
  ]);
  const files = ['de', 'en', 'links'].map((end, i) => [
    `a.${end}`,
    pairs.map((pair) => pair[i]).join('\n'),
  ]);
  const { item } = await extractFiles(Object.fromEntries(files), { from: 'de', to: 'en' });
  const own = { item: openItem({ ...item, models: await trainModels(item) }), side: 0 };
  const { translate } = await textTranslator([sourceOf(own)]);
  expect((await translate('er kommt um 17 Uhr')).text).toBe('he comes at 17');
});
