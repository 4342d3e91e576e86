import { expect, test } from 'vitest';
import { answerWord } from '../../src/engine/words/answer-word';
import { interpret } from '../../src/engine/words/interpret';
import { search } from '../../src/engine/words/look-up';
import { openItem } from '../../src/engine/items/open-item';
import { printSenses } from '../../src/lookup/senses';
import { dictionary } from '../support/dictionaries';

/** From rows of a word, its count, its English, its Latin reading and its kana. */
function starterOf(language, rows) {
  const sides = [
    rows.map(([word, count, english, latin, reading]) => [
      word,
      count,
      english,
      { latin, reading },
    ]),
    rows.map(([word, count, english]) => [english, count, word, {}]),
  ];
  const languages = [language, 'en'];
  const models = sides.map((side, i) => {
    const lines = side.map(([word, , , voicing]) => [
      word,
      1,
      { [printSenses({ kind: 'listed', ...voicing, senses: [{}] })]: 1 },
    ]);
    return [`senses/${i}`, { analyser: 'none', table: dictionary(lines) }];
  });
  const dictionaries = sides.map((side, i) =>
    dictionary(
      side.map(([word, count, translation]) => [word, count, { [translation]: 1 }]),
      languages[i],
      languages[1 - i],
    ),
  );
  const about = { name: 'Test', origin: '' };
  return { item: openItem({ about, dictionaries, models: Object.fromEntries(models) }), side: 0 };
}

const STARTERS = {
  ja: starterOf('ja', [
    ['出口', 50, 'exit', 'deguchi', 'でぐち'],
    ['東京', 50, 'Tokyo', 'tōkyō', 'とうきょう'],
    ['新聞', 50, 'newspaper', 'shinbun', 'しんぶん'],
    ['箸', 5, 'chopsticks', 'hashi', 'はし'],
    ['橋', 20, 'bridge', 'hashi', 'はし'],
    ['記念', 60, 'memorial', 'kinen'],
    ['禁煙', 5, 'nonsmoking', 'kin’en'],
    ['酒', 90, 'alcohol', 'sake', 'さけ'],
    ['ため', 40, 'sake', 'tame'],
    ['まで', 900, 'until', 'made'],
    ['作る', 80, 'make', 'tsukuru', 'つくる'],
    ['水', 70, 'water', 'mizu', 'みず'],
    ...Array.from('一二三四五六七八九', (word, i) => [
      word,
      500,
      `n${i}`,
      `wata${'bcdfghjkl'[i]}a`,
    ]),
  ]),
  zh: starterOf('zh', [
    ['朋友', 50, 'friend', 'péngyou'],
    ['买', 90, 'buy', 'mǎi'],
    ['卖', 40, 'sell', 'mài'],
    ['绿', 10, 'green', 'lǜ'],
    ['阿曼', 1, 'Oman', 'Āmàn'],
    ['一个', 900, 'a', 'yīge'],
    ['男人', 90, 'man', 'nánrén'],
  ]),
  ru: starterOf('ru', [
    ['аптека', 50, 'pharmacy', 'aptéka'],
    ['хлеб', 50, 'bread', 'khleb'],
    ['день', 50, 'day', 'den’'],
    ['замок', 50, 'lock', 'zámok / zamók'],
  ]),
};
const wordsOf = (found) => found.map(({ word }) => word);

test.each([
  ['ja', 'deguchi', '出口'],
  ['ja', 'でぐち', '出口'],
  ['ja', 'toukyou', '東京'],
  ['ja', 'Tōkyō', '東京'],
  ['ja', 'shimbun', '新聞'],
  ['ja', 'hashi', '橋 箸'],
  ['ja', "kin'en", '禁煙 記念'],
  ['ja', 'kinen', '記念 禁煙'],
  ['zh', 'pengyou', '朋友'],
  ['zh', 'péngyǒu', '朋友'],
  ['zh', 'peng2you5', '朋友'],
  ['zh', 'peng you?', '朋友'],
  ['zh', 'mai', '买 卖'],
  ['zh', 'mài', '卖'],
  ['zh', 'mai4', '卖'],
  ['zh', 'lv4', '绿'],
  ['ru', 'apteka', 'аптека'],
  ['ru', 'hleb', 'хлеб'],
  ['ru', "den'", 'день'],
  ['ru', 'zamok', 'замок'],
])('in %s, “%s” finds %s, in the app and the command', async (language, typed, words) => {
  const asked = STARTERS[language];
  expect(wordsOf((await search(typed, [asked])).entries).join(' ')).toBe(words);
  expect(wordsOf((await answerWord(typed, asked)).shown).join(' ')).toBe(words);
  const { passage, guess } = await interpret(typed, [asked]);
  expect(passage ?? guess).toBeUndefined();
});

test('a reading hides no word, form or phrase of the other language', async () => {
  const { ja, zh } = STARTERS;
  expect(wordsOf((await search('sake', [ja])).entries)).toEqual(['sake', '酒']);
  const fromEnglish = await search('sake', [{ ...ja, side: 1 }]);
  expect([fromEnglish.entries, fromEnglish.forms].map(wordsOf)).toEqual([['sake'], ['酒']]);
  expect(await interpret('made', [ja])).toMatchObject({
    inflected: [{ word: 'make' }],
    lemmaLeads: true,
  });
  expect((await search('a man', [zh])).entries).toEqual([]);
  expect(wordsOf((await search('wat', [ja])).suggestions)).toContain('water');
});

test('the start of a reading suggests its words', async () => {
  expect(wordsOf((await search('has', [STARTERS.ja])).suggestions)).toEqual(['橋', '箸']);
  expect(wordsOf((await search('でぐ', [STARTERS.ja])).suggestions)).toEqual(['出口']);
});
