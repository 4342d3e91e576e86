import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Extractor } from '../../src/align/extractor';
import { parseLinks } from '../../src/align/pharaoh';
import { findTerms } from '../../src/terminology/find-terms';
import { parsePatterns } from '../../src/terminology/patterns/parse';
import { PatternError } from '../../src/terminology/patterns/rule';
import { shippedPatterns } from '../../src/terminology/patterns/shipped';
import { joinReviews } from '../../src/terminology/review';
import { placeIn } from '../../src/text/place';
import { dictionary } from '../support/dictionaries';

/** Each line is `source = target = links`. */
async function terms(pair, lines, { patterns, side = 0, general } = {}) {
  const [from, to] = pair.split('-');
  const extractor = new Extractor({ from, to }, { tokenized: true });
  for (const [source, target, links] of lines.map((line) => line.split(' = ')))
    extractor.add({ texts: [source, target], links: parseLinks(links) });
  await extractor.work(true, () => {});
  const item = extractor.finish();
  const languages = item.dictionaries[side];
  const parsed = parsePatterns(patterns ?? shippedPatterns(languages), languages);
  const found = await findTerms(item, { side, patterns: parsed, general });
  const pairs = found.terms.map(({ renderings: [{ source, target }] }) => `${source} = ${target}`);
  return { ...found, pairs };
}

const RIGHTS = 'os direitos do homem = the human rights = 0-0 1-2 3-1';

describe('patterns', () => {
  test('the slides’ pattern finds the slides’ term, with its grid', async () => {
    const found = await terms('pt-en', [RIGHTS], { patterns: '[ab] A "de"|"da"|"do" B = B A;' });
    expect(
      found.terms[found.pairs.indexOf('direitos do homem = human rights')].renderings[0].grid,
    ).toEqual({
      words: [
        ['direitos', 'do', 'homem'],
        ['human', 'rights'],
      ],
      links: [
        [0, 1],
        [2, 0],
      ],
      pattern: 'ab',
      conclusions: [],
    });
  });

  test.each([
    ['[r] A "de" B = B A;', false],
    ['[r] A "do" B = A B;', false],
    ['[r] A "do" B[CAT <- V] = B A;', false],
    ['[r] A[CAT <- N] "DO" B = B A[LEMMA = "right"];', true],
    ['[r] (A "do" B)[WORD <- /^direitos.*m$/] = B A # no semicolon', true],
    ['# EN = PT\r\n[r] B A = A “do” B;\r\n%%\r\nsub f { die "/" }', true],
  ])('%j matches: %s', async (patterns, isFound) => {
    const { pairs } = await terms('pt-en', [RIGHTS], { patterns });
    expect(pairs.includes('direitos do homem = human rights')).toBe(isFound);
  });

  test('a conclusion gives a class that another rule’s condition sees', async () => {
    const lines = [
      'gato gordo = dikke kater = 0-1 1-0',
      'gordo livro = dikke band = 0-0 1-1',
      'belo carro = mooie wagen = 0-0 1-1',
    ];
    const patterns = '[abba] A B[CAT -> ADJ] = B A; [same] A[CAT <- ADJ] B = A B;';
    const found = await terms('gl-nl', lines, { patterns });
    expect(found.pairs.filter((pair) => pair.split(' ').length > 3).sort()).toEqual([
      'gato gordo = dikke kater',
      'gordo livro = dikke band',
    ]);
    expect(found.terms.flatMap(({ renderings }) => renderings[0].grid.conclusions)).toEqual([
      'gordo: CAT ADJ',
    ]);
  });

  test('a rule that needs Perl or an unknown property is reported, and the others stand', () => {
    const text = '[a] (A B).check = B A;\n[b] A B = B A;\n[c] A[G <- f] = A;\n%%\nsub check { }';
    const { rules, skipped } = parsePatterns(text, { from: 'pt', to: 'en' });
    expect(rules.map(({ name }) => name)).toEqual(['b']);
    expect(skipped).toEqual([
      expect.stringMatching(/Line 1: \[a\].*Perl function check/),
      expect.stringMatching(/Line 3: \[c\].*property G/),
    ]);
  });

  test.each([
    ['[a] A B = B A;\n[b] A "de B = B A;', '2:7', /never closed/],
    ['[a] A B = B A\n[b] A = A;', '2:1', /expected “;”/],
    ['[a] A de B = B A;', '1:7', /put it in quotes/],
    ['[a] A[CAT <- NOUM] = A;', '1:14', /no word class/],
    ['A B = B A;', '1:1', /name in \[brackets\]/],
    ['# fr = de\n[a] A = A;', '1:1', /for fr and de/],
  ])('a mistake in %j is at %s', (text, place, message) => {
    try {
      parsePatterns(text, { from: 'pt', to: 'en' });
      expect.unreachable();
    } catch (error) {
      const { line, column } = placeIn(text, error.at);
      expect([`${line}:${column}`, error.message]).toEqual([place, expect.stringMatching(message)]);
    }
  });

  test('any text parses, or fails with a place inside it', () => {
    const piece = fc.constantFrom(
      ...'[ ] ( ) A B "de" = ; | . , <- -> CAT N / /x/ " # %% \n'.split(' '),
    );
    fc.assert(
      fc.property(fc.array(piece, { maxLength: 30 }), (pieces) => {
        const text = `[r] ${pieces.join(' ')}`;
        try {
          return Array.isArray(parsePatterns(text, { from: 'pt', to: 'en' }).rules);
        } catch (error) {
          return error instanceof PatternError && error.at <= text.length;
        }
      }),
    );
  });

  test.each([
    ['pt', 'a válvula de segurança', '1-3 2-1'],
    ['es', 'la válvula de seguridad', '1-3 2-1'],
    ['fr', 'la soupape de sécurité', '1-3 2-1'],
    ['it', 'la valvola di sicurezza', '1-3 2-1'],
    ['de', 'das Sicherheitsventil', '1-1 2-1'],
    ['cs', 'ten pojistný ventil', '1-1 2-2'],
    ['sv', 'en säkerhetsventil', '1-1 2-1'],
  ])('English and %s have phrases, both ways', async (language, text, links) => {
    const lines = [`the safety valve = ${text} = 0-0 ${links}`];
    const term = text.replace(/\S+ /, '');
    expect((await terms(`en-${language}`, lines)).pairs).toContain(`safety valve = ${term}`);
    expect((await terms(`en-${language}`, lines, { side: 1 })).pairs).toContain(
      `${term} = safety valve`,
    );
  });
});

describe('ranking', () => {
  const times = (count, line) => Array(count).fill(line);

  test('inflected variants stand under the dictionary form, and do not compete', async () => {
    const found = await terms('en-pt', [
      ...times(3, 'the functions = as funções = 0-0 1-1'),
      ...times(2, 'the function = a função = 0-0 1-1'),
    ]);
    expect(found.pairs).toEqual(['function = função']);
    expect(found.terms[0]).toMatchObject({
      count: 5,
      isContested: false,
      forms: ['function', 'functions'],
    });
  });

  test('forms with different stems are one translation, and one term the other way', async () => {
    const lines = [
      ...times(3, 'the dog = ten pes = 0-0 1-1'),
      ...times(2, 'the dog = toho psa = 0-0 1-1'),
    ];
    expect((await terms('en-cs', lines)).terms).toMatchObject([{ isContested: false, count: 5 }]);
    expect((await terms('en-cs', lines, { side: 1 })).pairs).toEqual(['pes = dog']);
  });

  test('no two terms share a form, so a decision has one row', async () => {
    const line = fc.tuple(
      fc.constantFrom('arquivo', 'arquivos', 'arquivamento', 'banco', 'bancos'),
      fc.constantFrom('file', 'folders', 'archive', 'archives', 'bank'),
    );
    await fc.assert(
      fc.asyncProperty(fc.array(line, { minLength: 1, maxLength: 15 }), async (pairs) => {
        const found = await terms(
          'pt-en',
          pairs.map(([pt, en]) => `o ${pt} = the ${en} = 0-0 1-1`),
        );
        const forms = found.terms.flatMap((term) => term.forms);
        expect(new Set(forms).size).toBe(forms.length);
      }),
      { numRuns: 30 },
    );
  });

  test('two translations compete', async () => {
    const found = await terms('en-pt', [
      ...times(3, 'the file = o arquivo = 0-0 1-1'),
      ...times(2, 'the files = os ficheiros = 0-0 1-1'),
    ]);
    expect(found.terms[0].isContested).toBe(true);
    expect(found.terms[0].renderings.map(({ target }) => target)).toEqual(['arquivo', 'ficheiro']);
  });

  test('pieces of a longer term and function words are left out', async () => {
    const line = 'the brake fluid level = o nível do fluido de freio = 0-0 1-5 2-3 3-1';
    expect((await terms('en-pt', times(3, line))).pairs).toEqual([
      'brake fluid level = nível do fluido de freio',
    ]);
  });

  test('a word that general text lacks comes before a commoner everyday one', async () => {
    const lines = [
      ...times(6, 'the day = o dia = 0-0 1-1'),
      ...times(3, 'the gasket = a junta = 0-0 1-1'),
    ];
    const general = {
      ...dictionary([
        ['day', 9000, { dia: 1 }],
        ['the', 9000, { o: 1 }],
      ]),
      from: 'en',
      to: 'pt',
    };
    expect((await terms('en-pt', lines)).pairs[0]).toBe('day = dia');
    expect((await terms('en-pt', lines, { general })).pairs[0]).toBe('gasket = junta');
  });

  test('a decision follows its term when the commonest form changes, and outlives the term', async () => {
    const found = await terms('en-pt', [
      ...times(2, 'the valves = as válvulas = 0-0 1-1'),
      'a valve = uma válvula = 0-0 1-1',
    ]);
    const reviews = new Map(['valve', 'pump'].map((key) => [key, { key, status: 'accepted' }]));
    expect(joinReviews(found.terms, reviews)).toEqual([
      { review: reviews.get('valve'), term: found.terms[0] },
      { review: reviews.get('pump') },
    ]);
  });
});
