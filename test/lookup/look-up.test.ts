import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { wordsFrom } from '../../src/lookup/browse';
import { estimateReverse, lexiconOver, spellingsOf } from '../../src/lookup/lexicon';
import { lookUp } from '../../src/lookup/look-up';
import { findNear } from '../../src/lookup/near';
import { suggest } from '../../src/lookup/suggest';
import { openPage } from '../../src/ptd/page';
import { compareWords } from '../../src/ptd/word-order';
import { searchKey, searchKeys } from '../../src/text/fold';
import { anyDictionary, anyWord, commonWord, dictionary, rowsOf } from '../support/dictionaries';
import { paginate } from '../support/pages';

function paged(table) {
  const { index, pages } = paginate(table);
  const tables = pages.map(openPage);
  return { index: async () => index, page: async (number) => tables[number] };
}

const lexicon = (table) =>
  lexiconOver({
    language: table.from,
    entries: paged(table),
    spellings: paged(spellingsOf(table)),
  });

function item(itemId, forward, backward) {
  return [forward, backward ?? estimateReverse(forward)].map((table, side) => ({
    origin: {
      itemId,
      itemName: itemId,
      side,
      from: table.from,
      to: table.to,
      isOpposite: side === 1,
      isEstimate: side === 1 && !backward,
    },
    lexicon: lexicon(table),
  }));
}

/** An item from `word translation [count]` lines. */
function glossary(lines, language = null) {
  const rows = lines
    .map((line) => line.split('\t'))
    .map(([word, translation, count]) => [
      word,
      count ? Number(count) : null,
      [[translation, 0.9]],
    ]);
  return item('test', dictionary(rows, language, 'en'));
}

const best = async (query, sources) =>
  (await lookUp(query, sources)).entries.map(({ translations }) => translations[0].word);
const words = (hints) => hints.map(({ word }) => word);

describe('folding', () => {
  test.each([
    ['avô', 'avo\u0302'],
    ['avo\u0302', 'avô'],
  ])('composed and decomposed forms are an exact hit', async (stored, query) => {
    expect((await lookUp(query, glossary([`${stored}\tgrandfather`]))).entries).toMatchObject([
      { word: 'avô', isExact: true },
    ]);
  });

  test('a word without its accents finds each word it could be', async () => {
    expect(await best('avo', glossary(['avô\tgrandfather\t5', 'avó\tgrandmother\t9']))).toEqual([
      'grandmother',
      'grandfather',
    ]);
    expect(await best('lodz', glossary(['Łódź\tboat']))).toEqual(['boat']);
  });

  test('a slip in the corpus does not hide the far commoner word', async () => {
    const answer = await lookUp('voce', glossary(['voce\tsmoke\t2', 'você\tyou\t900']));
    expect([words(answer.entries), words(answer.likelier)]).toEqual([['voce', 'você'], ['você']]);
  });

  test('punctuation that came along with a word is let go', async () => {
    for (const query of ['casa.', '“casa”', 'casa?'])
      expect(await best(query, glossary(['casa\thouse']))).toEqual(['house']);
  });

  test('final sigma', async () => {
    const greek = glossary(['κόσμος\tworld'], 'el');
    for (const query of ['ΚΟΣΜΟΣ', 'κοσμοσ']) expect(await best(query, greek)).toEqual(['world']);
    expect(words((await lookUp('ΚΟΣ', greek)).suggestions)).toEqual(['κόσμος']);
  });

  test('Turkish i', async () => {
    const turkish = glossary(['ilik\tmarrow', 'ılık\tlukewarm'], 'tr');
    expect(await best('İLİK', turkish)).toEqual(['marrow']);
    expect(await best('ILIK', turkish)).toEqual(['lukewarm']);
    expect(await best('INK', glossary(['ink\ttinta'], 'en'))).toEqual(['tinta']);
  });

  test('sharp s and umlauts', async () => {
    const german = glossary(
      ['Maße\tdimensions\t10', 'Masse\tmass\t900', 'Fuß\tfoot\t5', 'Tür\tdoor\t5'],
      'de',
    );
    expect(await best('Maße', german)).toEqual(['dimensions', 'mass']);
    expect(await best('FUSS', german)).toEqual(['foot']);
    expect(await best('Tuer', german)).toEqual(['door']);
    expect(await best('Feuerloescher', glossary(['Feuerlöscher\textinguisher'], 'de'))).toEqual([
      'extinguisher',
    ]);
  });

  test.each([
    ['かき', 'がき'],
    ['ข้าว', 'ขาว'],
    ['कुल', 'कल'],
    ['мой', 'мои'],
  ])('%s is not %s', async (word, other) => {
    const answer = await lookUp(word, glossary([`${word}\tright`, `${other}\twrong`]));
    expect([...words(answer.entries), ...words(answer.forms)]).toEqual([word]);
  });

  test('apostrophes', async () => {
    const french = glossary(['orage\tstorm', "aujourd'hui\ttoday"], 'fr');
    expect((await lookUp('l’orage', french)).parts).toMatchObject([
      { word: 'orage', gloss: 'storm' },
    ]);
    for (const query of ['aujourd’hui', "aujourd'hui"])
      expect(await best(query, french)).toEqual(['today']);
  });

  test('keys made in bulk equal keys made one by one', () => {
    const marked = fc.oneof(anyWord, fc.constantFrom('\u0301a', 'ΟΣ', 'Σ'));
    fc.assert(
      fc.property(
        fc.array(marked),
        (list) => void expect(searchKeys(list)).toEqual(list.map(searchKey)),
      ),
    );
  });
});

describe('words inside a text', () => {
  test.each([
    [['紅茶\tblack tea', '茶\ttea'], '毎朝紅茶を飲む', ['紅茶']],
    [['ข้าว\trice'], 'ฉันกินข้าว', ['ข้าว']],
    [['end of line\tx', 'bill of lading\ty'], 'Sign the bill of lading.', ['bill of lading']],
  ])('%j in %s', async (lines, text, found) => {
    expect(words((await lookUp(text, glossary(lines))).parts)).toEqual(found);
  });
});

test('property names are ordinary words', async () => {
  const sources = glossary(['constructor\tbuilder', '__proto__\tx']);
  expect(await best('constructor', sources)).toEqual(['builder']);
  expect(await best('__proto__', sources)).toEqual(['x']);
  expect(await best('toString', sources)).toEqual([]);
});

describe('two directions', () => {
  const ptEn = dictionary(
    [
      ['casa', 90, { house: 0.6, home: 0.3, the: 0.05 }],
      ['lar', 9, { home: 1 }],
      ['house', 2, { house: 1 }],
    ],
    'pt',
    'en',
  );
  const enPt = dictionary(
    [
      ['house', 60, { casa: 0.9 }],
      ['home', 40, { casa: 0.6, lar: 0.3 }],
      ['the', 900, { o: 0.5 }],
    ],
    'en',
    'pt',
  );

  test('give the translates-back mark and related words', async () => {
    const [entry] = (await lookUp('casa', item('both', ptEn, enPt))).entries;
    expect(entry.translations.map(({ translatesBack }) => translatesBack)).toEqual([
      true,
      true,
      false,
    ]);
    expect(entry.related).toEqual(['lar']);
  });

  test('answer a word of the other language, ahead of a stray copy of it', async () => {
    expect((await lookUp('house', item('both', ptEn, enPt))).entries).toMatchObject([
      { origin: { from: 'en' }, count: 60 },
    ]);
  });

  test('are estimated from one, which then confirms nothing', async () => {
    expect((await lookUp('home', item('one', ptEn))).entries).toMatchObject([
      {
        origin: { isEstimate: true },
        count: 36,
        translations: [{ word: 'casa', p: 0.75, translatesBack: false }, { word: 'lar' }],
      },
    ]);
  });

  test('come in the user’s order, exact matches first', async () => {
    const sources = [
      ...item('first', dictionary([['Casa', 1, { a: 1 }]])),
      ...item('second', ptEn),
      ...item('third', ptEn),
    ];
    expect((await lookUp('casa', sources)).entries.map(({ origin }) => origin.itemId)).toEqual([
      'second',
      'third',
      'first',
    ]);
  });
});

describe('over many pages', () => {
  const spelled = fc.string({
    unit: fc.constantFrom(...'abcde'),
    minLength: 2,
    maxLength: 8,
    size: 'max',
  });
  const all = [...new Set(fc.sample(spelled, 20000))];
  const countOf = new Map(all.map((word, i) => [word, 1 + ((i * 7919) % 100003)]));
  const large = dictionary(all.map((word) => [word, countOf.get(word), { x: 1 }]));
  const pages = lexicon(large);
  const commonestFirst = (list) => list.sort((a, b) => countOf.get(b) - countOf.get(a));

  test('suggestions are the most frequent words with that start', async () => {
    await fc.assert(
      fc.asyncProperty(spelled, fc.integer({ min: 1, max: 4 }), async (word, length) => {
        const start = word.slice(0, length);
        const wanted = commonestFirst(
          all.filter((each) => each.startsWith(start) && each !== start),
        ).slice(0, 8);
        expect(words(await suggest(pages, start, 8))).toEqual(wanted);
      }),
    );
  });

  test.each(['*dead', 'b?d*e', '*a*a*a*a*a*', '???'])(
    '%s matches as a pattern',
    async (pattern) => {
      const expression = new RegExp(`^${pattern.replaceAll('?', '.').replaceAll('*', '.*')}$`);
      const wanted = commonestFirst(all.filter((word) => expression.test(word))).slice(0, 40);
      expect(words((await lookUp(pattern, item('large', large))).patternMatches)).toEqual(wanted);
    },
  );

  test('every word one slip away is a near spelling', async () => {
    await fc.assert(
      fc.asyncProperty(spelled, async (word) => {
        const slips = [...word, ''].flatMap((_, i) => {
          const [before, after] = [word.slice(0, i), word.slice(i)];
          const swapped = before + after.slice(1, 2) + after.slice(0, 1) + after.slice(2);
          return [
            swapped,
            before + after.slice(1),
            ...[...'abcde'].flatMap((letter) => [
              before + letter + after,
              before + letter + after.slice(1),
            ]),
          ];
        });
        const found = (await findNear(pages, word, Infinity)).filter(({ edits }) => edits === 1);
        expect(new Set(words(found))).toEqual(
          new Set(slips.filter((each) => each !== word && countOf.has(each))),
        );
      }),
    );
  });

  test('the word list runs across pages', async () => {
    expect(await wordsFrom(pages, 'B', 5000)).toEqual(
      large.words.filter((word) => word >= 'b').slice(0, 5000),
    );
  });
});

test('the search index has each headword once, under its key, and the keys in order', () => {
  fc.assert(
    fc.property(anyDictionary({ word: fc.oneof(commonWord, anyWord) }), (each) => {
      const index = spellingsOf(each);
      expect(index.words).toEqual([...new Set(each.words.map(searchKey))].sort(compareWords));
      for (const [key, , spellings] of rowsOf(index))
        expect(spellings.map(([word]) => word).sort(compareWords)).toEqual(
          each.words.filter((word) => searchKey(word) === key),
        );
    }),
  );
});

test.each([
  ['pt', 'giz', 'o giz'],
  ['de', 'tur', 'die Tür'],
  ['it', 'acqua', "l'acqua"],
  ['en', 'eat', 'to eat'],
])(
  'in a list in %s, “%s” finds “%s”, but not in a counted dictionary',
  async (tag, typed, word) => {
    const [source] = item('list', dictionary([[word, 1, { x: 1 }]], tag, 'fi'));
    const found = async (isGlossary) => (await lookUp(typed, [{ ...source, isGlossary }])).entries;
    expect(await found(true)).toMatchObject([{ word }]);
    expect(await found(false)).toEqual([]);
  },
);
