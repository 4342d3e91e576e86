import fc from 'fast-check';
import { expect, test } from 'vitest';
import { guessTextLanguage } from '../../src/language/guess-language';
import { lacksOnlyAccents, plainWord, typedKeys } from '../../src/language/spelling';
import { kindOfToken, lettersOf, tokensIn } from '../../src/language/tokenize';

test.each([
  ['a sign stays with its number', 'en', 'at -20°C (+3)', 'at|-20°C|(|+3|)'],
  ['a range is one', 'de', '6–12 Jahre, 1.250,5 kg', '6–12|Jahre|,|1.250,5|kg'],
  [
    'an address is one',
    'en',
    'See https://a.org/b?c=1, me@a.org.',
    'See|https://a.org/b?c=1|,|me@a.org|.',
  ],
  ['so are placeholders and tags', 'en', '<b>%s</b> {name}!', '<b>|%s|</b>|{name}|!'],
  ['and initials', 'de', 'z.B. hier', 'z.B.|hier'],
  ['an accelerator parts no word', 'de', 'O&rdner &Neu', 'O&rdner|&Neu'],
  ['nor does a soft hyphen', 'de', 'Kran\u00adken.', 'Kran\u00adken|.'],
  ['an elision is parted', 'fr', "l'eau", "l'|eau"],
  ['a script without spaces is segmented', 'zh', '我喜欢音乐。', '我|喜欢|音乐|。'],
])('%s', (_, language, text, tokens) => {
  expect(
    tokensIn(text, language)
      .map((token) => token.text)
      .join('|'),
  ).toBe(tokens);
});

test('tokens are spans that cover all but the spaces', () => {
  const piece = fc.constantFrom(...'aB1 .,-&_<>/@%{’é猫😀', 'www.', '<b>');
  fc.assert(
    fc.property(
      fc.string({ unit: piece }),
      fc.constantFrom('en', 'fr', 'ja', null),
      (text, tag) => {
        const tokens = tokensIn(text, tag);
        expect(tokens.map(({ start, text: own }) => text.slice(start, start + own.length))).toEqual(
          tokens.map((each) => each.text),
        );
        expect(tokens.map((each) => each.text).join('')).toBe(text.replaceAll(' ', ''));
      },
    ),
  );
});

test.each(
  Object.entries({
    file_name: 'code',
    '5kg': 'number',
    'U.S.': 'initials',
    'well-known': 'word',
    '…': 'mark',
  }),
)('%s is of the kind %s', (token, kind) => expect(kindOfToken(token)).toBe(kind));

test.each([
  ['O&rdner', 'Ordner'],
  ['_Open', 'Open'],
  ['R&D', 'R&D'],
])('the letters of %s are %s', (token, letters) => expect(lettersOf(token)).toBe(letters));

test.each([
  ['ru', 'Соба́ка', 'собака'],
  ['en', 'Oﬃce', 'office'],
  ['uk', 'мʼясо', "м'ясо"],
  ['ar', 'كِتَابٌ', 'كتاب'],
  ['tr', 'GİRİŞ KAPISI', 'giriş kapısı'],
  ['el', 'ΔΡΟΜΟΣ', 'δρομος'],
])('in %s, %s is plainly %s', (tag, word, plain) => expect(plainWord(word, tag)).toBe(plain));

test('letters may be typed another way, but a typed accent counts', () => {
  expect(typedKeys('Gruesse', 'de')).toContain('grusse');
  expect(typedKeys('Gruesse', 'fr')).toEqual(['gruesse']);
  expect([lacksOnlyAccents('ryzi', 'rýží'), lacksOnlyAccents('rýží', 'ryzí')]).toEqual([
    true,
    false,
  ]);
});

test.each([
  ['駅はどこですか', 'ja'],
  ['车站在哪里', 'zh'],
  ['Where is 東京 station?', null],
])('%s is in %s', (text, tag) => expect(guessTextLanguage([text])).toBe(tag));
