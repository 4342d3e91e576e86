import { expect, test } from 'vitest';
import { phrasebookOf } from '../../data/starters/phrasebook';
import { entryDetails } from '../../src/engine/words/entry-details';
import { itemToExport } from '../../src/engine/exporting/export';
import { interpret } from '../../src/engine/words/interpret';
import { openItem } from '../../src/engine/items/open-item';
import { openPhrasebook, phraseMatcher, phrasesToShow } from '../../src/engine/starters/phrasebook';
import { showParagraphs } from '../../src/engine/texts/read-text';
import { sourceOf } from '../../src/engine/items/sources';
import { STARTERS, updateFor } from '../../src/engine/starters/starters';
import { listTerms } from '../../src/engine/terms/terms';
import { throughEnglish } from '../../src/engine/starters/through-english';
import { textTranslator } from '../../src/engine/sentences/translate-text';
import { variantKey } from '../../src/lookup/strong';
import { dictionary } from '../support/dictionaries';

/** The real sentences, with a dictionary of a few words. */
async function starter(tag, pairs) {
  const rows = (side) =>
    Object.entries(pairs).map((pair) => [pair[side], 10, { [pair[1 - side]]: 1 }]);
  const dictionaries = [dictionary(rows(0), 'en', tag), dictionary(rows(1), tag, 'en')];
  const about = { name: tag, origin: '', isByLemma: true, phrasebook: 'test' };
  const item = openItem({ about, dictionaries, memory: await phrasebookOf({}, dictionaries, tag) });
  return [0, 1].map((side) => ({ item, side }));
}

const [enPt, ptEn] = await starter('pt', { call: 'chamar', egg: 'ovo', 'good morning': 'bom dia' });
const [enIt] = await starter('it', { call: 'chiamare' });
const [enJa, jaEn] = await starter('ja', { call: '呼ぶ' });

const translate = async (text, side, assembly?) =>
  (await textTranslator([sourceOf(side)], assembly)).translate(text);
const texts = ({ targets }) => targets.map(({ text, label }) => [text, label]);

async function marked(word, translation, side) {
  const { texts } = (await entryDetails(word, side)).examples.get(translation);
  return texts.map((pieces) => pieces.find(({ isMarked }) => isMarked).text.toLowerCase());
}

test('an entry’s example has both words marked, in whatever form, for any pair', async () => {
  expect(await marked('ovo', 'egg', ptEn)).toEqual([
    expect.stringMatching(/^ovos?$/),
    expect.stringMatching(/^eggs?$/),
  ]);
  expect(await marked('call', 'chamar', enPt)).toEqual(['call', 'chame']);
  expect((await marked('call', '呼ぶ', enJa))[1]).toMatch(/^呼んで/);
  expect((await marked('chamar', 'chiamare', throughEnglish(ptEn, enIt))).join()).toMatch(
    /^chame,chiam(i|ate)$/,
  );
});

test('sentences are listed by situation and speaker, with their readings', async () => {
  const all = await phrasesToShow([enJa], 'en');
  expect(all[0]).toMatchObject({
    situation: 'Emergencies',
    who: 'say',
    source: 'Help!',
    targets: [{ text: '助けて！', latin: 'Tasukete!' }],
  });
  expect(all.find(({ source }) => source === 'Where are you now?').who).toBe('hear');
});

test('an exact sentence is the translation, and its variants are labelled', async () => {
  const { text, phrasebook } = await translate('i am vegetarian', enPt);
  expect(text).toMatch(/^Sou vegetarian[ao]\.$/);
  expect(texts(phrasebook[0]).sort()).toEqual([
    ['Sou vegetariana.', 'if you are a woman'],
    ['Sou vegetariano.', 'if you are a man'],
  ]);
  const toilet = await translate('where is the toilet', enPt);
  expect(toilet.phrasebook[0].targets.map(({ label }) => label).sort()).toEqual([
    'Brazil',
    'Portugal',
  ]);
});

test.each([
  ['I’m pregnant', 'I am pregnant.', enPt],
  ['I do not eat pork', "I don't eat pork.", enPt],
  ['I dont understand', "I don't understand.", enPt],
  ['I can not walk', "I can't walk.", enPt],
  ["I can't climb stairs", 'I cannot climb stairs.', enPt],
  ["where's the exit", 'Where is the exit?', enPt],
  ["I'd like a refund", 'I would like a refund.', enPt],
  ['Onde fica a saida?', 'Onde fica a saída?', ptEn],
  ['Estou gravida', 'Estou grávida.', ptEn],
  ['Nao estou gravida', 'Não estou grávida.', ptEn],
  ['Toire wa doko desu ka', 'トイレはどこですか？', jaEn],
  ['arigato gozaimasu', 'ありがとうございます。', jaEn],
  ['arigatougozaimasu', 'ありがとうございます。', jaEn],
])('“%s” is the sentence “%s”, in either direction', async (typed, source, side) => {
  expect(await translate(typed, side)).toMatchObject({ isPhrase: true, phrasebook: [{ source }] });
  const { passage, phrasebook } = await interpret(typed, [{ ...side, side: 1 - side.side }]);
  expect((passage ?? phrasebook[0]).origin.side).toBe(side.side);
});

test.each([
  ["I'm not pregnant now", 'I am not pregnant.', enPt],
  ['Eu nao estou gravida', 'Não estou grávida.', ptEn],
])('“%s” is only like “%s”, for the command too', async (typed, text, side) => {
  const [match] = await phraseMatcher(await openPhrasebook([sourceOf(side)]))(typed, 0.7, 5);
  expect(match.source.text).toBe(text);
  expect(match.score).toBeLessThan(1);
});

test('a variant is marked, and the reader may choose another', async () => {
  const source = 'I am vegetarian.';
  const { translate } = await textTranslator([sourceOf(enPt)]);
  const { variant, variants } = await translate(source);
  expect(variant).toBe(variants[0].label);
  const chosen = await translate(source, new Map([[variantKey(source), variants[1].text]]));
  expect(chosen).toMatchObject({ text: variants[1].text, variant: variants[1].label });
});

test('the traveller speaks her own language, or else English', async () => {
  expect((await phrasesToShow([enPt], 'pt-BR'))[0].origin.from).toBe('pt');
  expect((await phrasesToShow([ptEn], 'de'))[0].origin.from).toBe('en');
});

test('two languages meet directly, and a woman’s sentence stays hers', async () => {
  const { text, phrasebook } = await translate('Sou vegetariana.', throughEnglish(ptEn, enIt));
  expect(text).toBe('Sono vegetariana.');
  expect(phrasebook[0].targets).toHaveLength(1);
});

test('a near sentence is marked, and is never the translation', async () => {
  for (const typed of ['I am allergic to dust.', 'I am vegetarian?']) {
    const { isPhrase, phrasebook, text } = await translate(typed, enPt);
    expect(isPhrase).toBeUndefined();
    expect(phrasebook[0].difference.some(({ change }) => change === 'added')).toBe(true);
    expect(phrasebook[0].targets.map((each) => each.text)).not.toContain(text);
  }
});

test.each([
  ['I am not allergic to eggs.', enPt],
  ['Do drink alcohol with this medicine.', enPt],
  ['Is this unsafe for children?', enPt],
  ['Take it for 9 days.', enPt],
  ['Take one tablet nine times a day.', enPt],
  ['Não tenho alergia a ovos.', ptEn],
  ['Nao tenho alergia a ovos.', ptEn],
  ['Nao chame a policia!', ptEn],
  ['Dont call the police!', enPt],
  ['救急車を呼ばないでください！', jaEn],
])('another negation or number is no match: %s', async (typed, side) => {
  expect((await translate(typed, side)).phrasebook).toEqual([]);
  expect(await phraseMatcher(await openPhrasebook([sourceOf(side)]))(typed, 0.7, 5)).toEqual([]);
});

test('Look up and Text have it, even for a headword or the other direction', async () => {
  expect((await interpret('good morning', [ptEn])).phrasebook[0].inFull).toBe('Bom dia.');
  expect((await interpret('Help!', [enPt])).phrasebook[0].source).toBe('Help!');
  expect((await interpret('Call the police!', [ptEn])).passage.origin.to).toBe('pt');
  const [[segment]] = await showParagraphs({ paragraphs: ['Call the police!'] }, [enPt], new Map());
  expect(segment).toMatchObject({ matches: [], sentences: [{ text: 'Chame a polícia!' }] });
});

test('the reader’s glossary, and a choice of parts, outrank it', async () => {
  const terms = [dictionary([['police', 1, { guarda: 1 }]], 'en', 'pt')];
  const item = openItem({ about: { name: 'Terms', origin: '' }, dictionaries: terms });
  const glossaries = [{ item, side: 0 }];
  expect((await translate('Call the police!', enPt, { glossaries })).text).toContain('guarda');
  expect((await translate('Call the police!', enPt, { use: ['static'] })).isPhrase).toBeUndefined();
});

test('it is no memory of the user’s, but goes with a copy of its starter', async () => {
  await expect(listTerms(enPt.item, { side: 0 })).rejects.toThrow(/sentences/);
  const copy = await itemToExport(enPt.item, { format: 'ptd', side: 0, withSentences: false });
  expect(openItem(copy).phrasebook).toBeDefined();
});

test('a corrected phrasebook is an update', () => {
  const [{ id, hash, phrasebook }] = STARTERS;
  const installed = (edition) => ({ id, about: { phrasebook: edition }, directions: [{ hash }] });
  expect(updateFor(installed(phrasebook))).toBeUndefined();
  expect(updateFor(installed('older'))).toBe(STARTERS[0]);
});
