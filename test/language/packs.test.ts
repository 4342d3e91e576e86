import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { formOf, notesOnForm } from '../../src/language/describe-form';
import { descriptorOf } from '../../src/language/languages';
import { loadGrammar } from '../../src/language/load';
import { decodePart } from '../../src/language/pack/files';
import { canParse, PACK_LANGUAGES } from '../../src/language/pack/shipped';
import { textParser } from '../../src/language/parse-text';
import { likelyReadings } from '../../src/language/read-word';

const noteOn = async (language, word) =>
  notesOnForm(likelyReadings(await loadGrammar(language), word)).map(
    ({ form, lemmas }) => `${formOf(form)} ${lemmas.toSorted().join(' or ')}`,
  );

test.each([
  ['en', 'mice', 'plural of mouse'],
  ['pt', 'fomos', '1st person plural, past, of ir or ser'],
  ['pt', 'camarões', 'plural of camarão'],
  ['es', 'quiero', '1st person singular, present, of querer'],
  ['fr', 'chevaux', 'plural of cheval'],
  ['it', 'vorrei', '1st person singular, conditional, of volere'],
  ['de-AT', 'ging', '1st or 3rd person singular, past, of gehen'],
  ['de', 'fängt an', '3rd person singular, present, of anfangen'],
  ['de', 'fügst hinzu', '2nd person singular, present, of hinzufügen'],
  ['cs', 'psovi', 'dative or locative singular of pes'],
  ['cs', 'zelím', 'instrumental singular of zelí'],
  ['cs', 'šel', 'masculine singular, past, of jít'],
])('%s %s is the %s', async (language, word, note) => {
  expect(await noteOn(language, word)).toEqual([note]);
});

test.each([
  ['en', 'blorf', 'VERB', 'Tense=Past|VerbForm=Part', 'blorfed'],
  ['pt', 'zapear', 'VERB', 'Mood=Ind|Number=Plur|Person=1|Tense=Imp', 'zapeávamos'],
  ['de', 'Ferienbaumhaus', 'NOUN', 'Case=Dat|Number=Plur', 'Ferienbaumhäusern'],
  ['cs', 'blogerka', 'NOUN', 'Case=Ins|Number=Sing', 'blogerkou'],
])(
  '%s %s, which the lexicon lacks, is inflected and read back',
  async (language, lemma, wordClass, feats, form) => {
    const grammar = await loadGrammar(language);
    expect(grammar.readings(form)).toEqual([]);
    expect(grammar.inflect(lemma, wordClass, feats)).toBe(form);
    expect(grammar.guesses(form).find((each) => each.wordClass === wordClass).lemma).toBe(lemma);
  },
);

test.each([
  ['Kartoffelsalat', 'Kartoffel Salat'],
  ['Fahrkartenautomat', 'Fahrkarte Automat'],
  ['Öffnungszeiten', 'Öffnung Zeit'],
  ['Schulbus', 'Schule Bus'],
  ['Nichtmitgliederpreis', 'nicht Mitglied Preis'],
  ['Nichtraucherzimmer', 'Nichtraucher Zimmer'],
  ['Kartoffel', ''],
])('%s is made of “%s”', async (word, parts) => {
  expect(
    (await loadGrammar('de'))
      .compoundParts(word)
      .map(({ lemma }) => lemma)
      .join(' '),
  ).toBe(parts);
});

test.each([
  [
    'en',
    'I don’t know Mr. Smith. See https://a.org/x.',
    "I do+n't know Mr. Smith . | See https://a.org/x .",
  ],
  [
    'pt',
    'Vou fazê-lo no domingo. Ele nos viu\nDá-me',
    'Vou fazer+lo em+o domingo . | Ele nos viu | Dá+me',
  ],
  ['es', '¿Dámelo? Voy al parque.', '¿ Da+me+lo ? | Voy a+el parque .'],
  ['fr', "L'eau du lac est-elle froide ?", "L'+eau de+le lac est+elle froide ?"],
  ['it', "Voglio vederlo nell'acqua.", "Voglio vedere+lo in+l'+acqua ."],
  ['de', 'Er kommt am 3. Mai zum Essen.', 'Er kommt an+dem 3 . Mai zu+dem Essen .'],
])('%s text is split into sentences and words', async (language, text, split) => {
  const sentences = (await loadGrammar(language)).sentences(text);
  expect(
    sentences
      .map((tokens) => tokens.map(({ words }) => words.join('+')).join(' '))
      .join(' | ')
      .replace('’', "'"),
  ).toBe(split);
});

describe.each(PACK_LANGUAGES)('%s', (language) => {
  test('every form in a table is read as its lemma', async () => {
    const { stems, paradigms } = await decodePart(
      readFileSync(`public/packs/${language}.words.pack`),
    );
    const grammar = await loadGrammar(language);
    fc.assert(
      fc.property(
        fc.constantFrom(
          ...stems
            .trim()
            .split('\n')
            .filter((_, i) => i % 50 === 1),
        ),
        (line) => {
          const [, stem, entry] = /(.*)\t(\d+)/.exec(line);
          const stored = JSON.parse(paradigms[entry]).lemma.join(stem);
          const [table] = grammar.tables(
            descriptorOf(language).inParadigms?.written(stored) ?? stored,
          );
          for (const { form, feats } of table.forms)
            expect(grammar.readings(form)).toContainEqual(
              expect.objectContaining({ lemma: table.lemma, feats }),
            );
        },
      ),
      { numRuns: 25 },
    );
  });
});

describe.each(PACK_LANGUAGES.filter(canParse))('%s', (language) => {
  test('any text gives trees over all of its characters', async () => {
    const parse = await textParser(language);
    const word = fc.oneof(
      fc.string({ unit: 'grapheme', maxLength: 6 }),
      fc.constantFrom('a', 'do', 'constructor', '__proto__', '.', '😀', "l'"),
    );
    fc.assert(
      fc.property(fc.array(word), (words) => {
        const text = words.join(' ');
        const sentences = parse(text);
        expect(sentences.flatMap(({ tokens }) => tokens.map((token) => token.text)).join('')).toBe(
          text.normalize().replace(/[\s\p{Cc}]/gu, ''),
        );
        for (const { words } of sentences) {
          expect(words.filter(({ head }) => head < 0)).toMatchObject([{ relation: 'root' }]);
          expect(words.every(({ lemma, form }) => lemma && form)).toBe(true);
        }
      }),
    );
  });
});

test.each([
  ['How much does this cost?', 'cost'],
  ['What time does the museum open?', 'open'],
  ['When does the last ferry land?', 'land'],
  ['Where is the bus stop?', 'Where'],
])('the question “%s” hangs on “%s”', async (question, root) => {
  const words = question.match(/\w+|\?/g);
  const parsed = (await (await loadGrammar('en')).parser())(words);
  expect(words[parsed.findIndex(({ head }) => head < 0)]).toBe(root);
});
