import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { openItem } from '../../src/engine/items/open-item';
import { sourceOf } from '../../src/engine/items/sources';
import { textTranslator } from '../../src/engine/sentences/translate-text';
import { loadGrammar } from '../../src/language/load';
import { isNegative, negationsOf } from '../../src/language/negation';
import { decodeColumns, encodeColumns } from '../../src/translate/search/phrases/columns';
import { PhraseModel } from '../../src/translate/search/phrases/phrase-model';
import { read } from '../support/files';
import { starter } from '../support/starters';

const LANGUAGES = ['pt', 'es', 'fr', 'it', 'de', 'cs'];
const DEEP = ['static', 'context', 'viterbi', 'deep'];

async function translator(pair, assembly = {}) {
  const [from, to] = pair.split('-');
  const language = from === 'en' ? to : from;
  const item = await starter(language);
  return textTranslator([sourceOf({ item, side: Number(from !== 'en') })], {
    onUnlearned() {},
    ...assembly,
  });
}
const translated = async (pair, sentence, assembly) =>
  (await (await translator(pair, assembly)).translate(sentence)).text;

test.each([
  ['pt-en', 'A loja está fechada aos domingos.', /^The (shop|store) is closed on Sundays?\.$/],
  ['pt-en', 'Eu não como carne.', /^I do(n't| not) eat meat\.$/],
  ['en-cs', 'Do not open the door.', /^Neot\p{L}+ (ty )?dveře\.$/u],
  ['en-es', 'Where is the station?', /^¿Dónde está la estación\?$/],
  ['en-fr', 'I need some water.', /^J'ai besoin d/],
  ['it-en', 'Vorrei un caffè.', /^I(['’]d| would) like (a )?coffee\.$/],
  ['pt-en', 'Eu nao como carne', /^I do(n't| not) eat meat$/],
  ['ja-en', 'この水は飲めません。', /(can(no|')t drink this water|water can(no|')t drink)/],
  ['ja-en', '肉は食べません。', /do(n't| not) eat meat/i],
  ['pl-en', 'Ta zupa jest niesłona.', /^This soup is not salty\.$/],
  ['en-de', 'I dont know', /nicht/],
  // The parser puts one word of a set phrase far under the other.
  [
    'en-cs',
    'They have concluded a new ten-year contract for local and express trains, whereas it was for one year.',
    /smlouv/,
  ],
  ['fr-en', 'Je ne mange que du poisson.', /^I (only eat|eat only|just eat) /],
  ['it-en', 'Sei mai stato a Roma?', /^Have you ever been (to|in) Rome\?$/],
  ['cs-en', 'Nikdo nic neví.', /^(Nobody|No one) knows( anything)?\.$/],
  ['de-en', 'Ich habe kein Auto und kein Fahrrad.', /(no|n't).*car.*\bnot?\b.*bi/],
  ['de-en', 'Herr Koch kommt um halb acht.', /^Mr\.? Koch .* 7:30\.$/],
  ['en-pt', 'Click <b>here</b> to keep %s files.', /<b>aqui<\/b> .* %s/],
  ['en-pt', 'Do you have a cheaper room?', /quarto mais barato\?$/],
  ['en-es', 'I want the cheapest ticket.', /más barat[oa]\.$/],
  ['en-pt', "I don't eat meat.", /^(Eu n|N)ão como carne\.$/],
  ['en-pt', 'My room key does not work.', /chave d[eo] quarto/],
  ['en-de', 'It costs 1,250.50 euros, with version 3.10.', /1\.250,50 .* 3\.10/],
  ['de-en', 'Es kostet 1.250 Euro.', /1,250/],
  ['de-en', 'Die Adresse ist 192.168.100.200.', /192\.168\.100\.200/],
  ['en-de', 'You must not drink the water.', /d(arfst|ürfen|ürft) .*nicht/],
  ['de-en', 'Sie müssen nicht warten.', /(n't|not) (have|need) to wait|need(n't| not) wait/],
  ['en-pt', 'There is no hot water.', /água quente/],
  ['it-en', 'Conosco un buon ristorante italiano.', /good Italian restaurant/],
  ['en-de', 'Can I have a glass of juice?', /^Kann ich/],
  ['es-en', 'Os compraré las entradas.', /^I('ll| will) /],
  ['it-en', 'Tom sapeva che ero stanco.', /knew (that )?I was/],
  [
    'it-en',
    'Ha prenotato?',
    /^(Did you (book|reserve)|Have you (booked|reserved|made a reservation)|Do you have a (reservation|booking))\?$/,
  ],
  ['en-pt', 'Did you go to the beach alone?', /(foi|foste) (à|para a) praia sozinh[oa]\?$/i],
  ['en-es', 'This cake contains nuts.', /nueces|frutos secos/],
  ['en-es', 'We need two more chairs.', /dos sillas más|(otras dos|dos más) sillas/],
  ['en-de', 'Which platform does the train leave from?', /^Von welchem /],
  ['en-de', 'Please speak more slowly.', /langsamer/],
  ['de-en', 'Gehen Sie geradeaus.', /^Go straight/],
  ['fr-en', 'Il ne faut pas fumer.', /(must|should|ca|can|do)(n't| ?not) smoke/i],
  ['it-en', 'Non bisogna fumare.', /(must|should)(n't| not) smoke/i],
  ['fr-en', 'Je ne sais que faire.', /(n't|not) know/],
  ['de-en', 'Gulaschsuppe mit Brot', /^Goulash soup with bread$/],
  ['de-en', 'Der Zug kommt heute nicht an.', /train.*n('|o)t.*(arriv|com)/],
  ['en-pt', "This is my sister's bag.", /(bolsa|saco|mala) d[ae] minha irmã\.$/],
  ['en-fr', "Tom's at home.", /^Tom est /],
  [
    'en-de',
    "This is Tom Miller's car.",
    /^(Das|Dies) ist (Tom Millers Auto|das Auto von Tom Miller)\.$/,
  ],
  [
    'pt-en',
    'É proibido nadar quando a bandeira está vermelha.',
    /forbidden|prohibited|banned|not allowed|no swimming/i,
  ],
  ['es-en', 'Debe dejar la habitación antes de las doce.', /^You (must|have to) leave the room/],
  ['de-en', 'Der Zug kommt um 17 Uhr.', /^The train .* at 17( o'clock)?\.$/],
  ['en-de', "Where is Peter's car?", /^Wo ist Peters (Auto|Wagen)\?$/],
  ['en-cs', "The driver's name is Tom.", /^Jméno řidiče /],
  ['en-pt', "They don't speak English.", /não falam inglês/],
  ['en-de', "They don't speak English.", /^Sie sprechen /],
  ['en-it', "I can't hear you.", /\b([tv]i|te)\b|sentir[tv]i/],
  ['en-fr', 'I miss you.', /^(Tu me manques|Vous me manquez)\.$/],
  ['en-es', 'I like these shoes.', /^Me gustan estos zapatos\.$/],
  ['en-fr', 'I missed the train.', /^J'ai (manqué|raté) le train\.$/],
  ['es-en', 'No debes fumar.', /(must|should)(n't| not) smoke/],
  ['en-fr', 'Bill lives in Paris.', /^Bill (vit|habite) à Paris\.$/],
  ['en-pt', "Peter's car is red.", /é vermelh.\.$/],
  ['pt-en', 'Eu falo polonês na segunda-feira.', /Polish.* Monday/],
  ['en-fr', 'Salt contains iodine.', /^Le sel /],
  ['en-pt', "I can't eat nuts or eggs.", /comer (nozes|castanhas)/],
  ['en-pt', "You needn't pay.", /não precisa/i],
  ['en-pt', 'We need twenty-three tickets.', /vinte e três \p{L}+\.$/u],
  ['pl-en', 'Ten pokój jest niedrogi.', /not (expensive|dear)|inexpensive|cheap/],
  ['de-en', 'Er fügte eine Datei hinzu.', /^He added a file\.$/],
])('%s: %s', async (pair, sentence, expected) => {
  expect(await translated(pair, sentence)).toMatch(expected);
});

test.each([
  ['en-de', 'I am allergic to nuts.', /Nuss|Nüsse/],
  ['en-cs', 'Does it contain nuts?', /oře?ch|oříš/],
  ['en-de', 'Turn left at the next corner.', /links/],
  ['en-cs', 'Turn right.', /vpravo|doprava/],
  ['de-en', 'Der Zug fällt heute aus.', /cancel/],
  ['en-fr', 'Take two tablets a day after meals.', /par jour/],

  ['en-es', 'I miss you.', /extraño|de menos/],
])('a word has the sense of its sentence, %s: %s', async (pair, sentence, expected) => {
  expect(await translated(pair, sentence)).toMatch(expected);
});

test('a subject that had to be guessed is marked', async () => {
  const { translate } = await translator('es-en');
  const marksOf = async (text) => (await translate(text)).words.map(({ mark }) => mark);
  expect((await marksOf('Vive en Madrid.'))[0]).toBe('doubtful');
  expect((await marksOf('Ella vive en Madrid.'))[0]).toBeUndefined();
});

describe.each(LANGUAGES)('meaning survives from English to %s', (language) => {
  const saysNot = async (text) => {
    const negations = negationsOf(language, await loadGrammar(language));
    return (text.match(/\p{L}+'?/gu) ?? []).some((word) => isNegative(negations(word)));
  };

  test.each([[undefined], [DEEP]])('with %s', async (use) => {
    const { translate } = await translator(`en-${language}`, { use });
    for (const [sentence, isNegated] of [
      ["We don't sell tickets here.", true],
      ['She has never seen the sea.', true],
      ['Nobody called.', true],
      ['You can leave at any time.', false],
      ['We sell tickets here.', false],
    ])
      expect([sentence, await saysNot((await translate(sentence)).text)]).toEqual([
        sentence,
        isNegated,
      ]);
    const { text, words } = await translate('Did Okonkwo pay 1,250 euros for the snarfle?');
    expect(text).toMatch(/Okonkw.*\?$/);
    expect(text).toMatch(/1[.\s]250/);
    expect(words.find((word) => /snarfle/i.test(word.text)).mark).toBe('unknown');
  });
});

test('the deep route alone makes words agree, and restores or drops a subject', async () => {
  expect(await translated('en-pt', 'The new houses are white.', { use: DEEP })).toMatch(
    /^As (novas casas|casas novas) são brancas\.$/,
  );
  expect(await translated('es-en', 'Tenemos dos perros.', { use: DEEP })).toBe('We have two dogs.');
  expect(await translated('en-es', 'We have two dogs.', { use: DEEP })).toBe('Tenemos dos perros.');
});

test('a glossary wins and is inflected, and a forbidden term is avoided', async () => {
  const glossaryOf = async (text) => [
    { item: openItem((await read(text, { from: 'en', to: 'pt' })).item), side: 0 },
  ];
  const sentence = 'The cars are new.';
  expect(await translated('en-pt', sentence)).toMatch(/carros/);
  expect(
    await translated('en-pt', sentence, { glossaries: await glossaryOf('car\tviatura\n') }),
  ).toBe('As viaturas são novas.');
  const forbidding = await glossaryOf('en,pt,status\ncar,carro,forbidden\nwheel,roda,\n');
  expect(await translated('en-pt', sentence, { glossaries: forbidding })).not.toMatch(/carro/);
});

test('a glossary of unknown languages counts only where its words are the target’s', async () => {
  const withGlossary = async (text) => {
    const sides = [openItem((await read(text)).item), await starter('pt')];
    const { translate } = await textTranslator(
      sides.map((item) => sourceOf({ item, side: 0 })),
      {},
    );
    return (await translate('The car is new.')).text;
  };
  expect(await withGlossary('car\tviatura\nwheel\troda\ndoor\tporta\nseat\tbanco\n')).toMatch(
    /viatura/,
  );
  expect(await withGlossary('car\tWagen\nwheel\tRad\ndoor\tTür\nseat\tSitz\n')).toMatch(/carro/);
});

test('a reader’s choice replaces a word, and the sentence agrees with it', async () => {
  const { translate } = await translator('en-pt');
  const { text, words } = await translate('The house is small.', new Map([['house', 'lar']]));
  expect(text).toBe('O lar é pequeno.');
  expect(words[1]).toMatchObject({ source: 'house', headword: 'house' });
});

test('a word that the reader has chosen is no longer in doubt', async () => {
  const { translate } = await translator('de-en');
  const choices = new Map([['stuhlgang', 'defecation']]);
  const { words } = await translate('Haben Sie regelmäßigen Stuhlgang?', choices);
  expect(words.find(({ text }) => text === 'defecation')).toHaveProperty('mark', undefined);
});

test('sentences stay apart, but not after an abbreviation', async () => {
  const { sentencesIn } = await translator('en-de');
  expect(sentencesIn('Mr. Lee is here. Is he? Yes!')).toEqual([
    'Mr. Lee is here.',
    'Is he?',
    'Yes!',
  ]);
});

test('any text is translated, and keeps its numbers', async () => {
  const { translate } = await translator('en-de');
  const token = fc.oneof(
    fc.constantFrom(
      'the',
      'not',
      'cut',
      '?',
      '"',
      '__proto__',
      "it's",
      '(none)',
      '<s>',
      '#PersPron',
    ),
    fc.string(),
  );
  await fc.assert(
    fc.asyncProperty(fc.array(token, { maxLength: 9 }), fc.nat(), async (tokens, number) => {
      const { text } = await translate([...tokens, number].join(' '));
      expect(text).toContain(String(number));
    }),
    { numRuns: 60 },
  );
});

test('columns of numbers read back, and a damaged model is named', () => {
  fc.assert(
    fc.property(fc.array(fc.nat()), fc.array(fc.nat(255)), (wide, narrow) => {
      const { header, columns } = decodeColumns(encodeColumns({ a: 1 }, { wide, narrow }));
      expect([header, [...columns.wide], [...columns.narrow]]).toEqual([{ a: 1 }, wide, narrow]);
    }),
  );
  expect(() => new PhraseModel(new Uint8Array(40).fill(7))).toThrow(/damaged/);
});
