import { describe, expect, test } from 'vitest';
import { parseRecipe } from '../../src/algebra/recipe/parse';
import { builtItem, evaluate } from '../../src/engine/building/build';
import { search } from '../../src/engine/words/look-up';
import { loadSide, openItem } from '../../src/engine/items/open-item';
import { PairCollector } from '../../src/formats/tables/pair-collector';
import { NO_VALUE } from '../../src/formats/tables/values';
import { commentCount, notedPairs, noteOn } from '../../src/ptd/notes';
import { dictionary, rowsOf } from '../support/dictionaries';
import { read, readFixture, written } from '../support/files';

const pairsOf = (table) =>
  rowsOf(table).flatMap(([word, , pairs]) => pairs.map(([each]) => `${word}>${each}`));
const statusesOf = ({ notes }) =>
  [...(notes ? notedPairs(notes) : [])]
    .filter(({ statuses }) => statuses.some(Boolean))
    .map(({ word, translation, statuses }) => `${word}>${translation} ${statuses.join('/')}`);
const lookUp = (item, word, side = 0) => search(word, [{ item: openItem(item), side }]);

const tig = (term, status = '', type = 'administrativeStatus') =>
  `<tig><term>${term}</term>${status && `<termNote type="${type}">${status}</termNote>`}</tig>`;
const entry = (sections) =>
  `<termEntry>${Object.entries(sections)
    .map(([tag, terms]) => `<langSet xml:lang="${tag}">${terms}</langSet>`)
    .join('')}</termEntry>\n`;
const tbx = (...entries) => `<martif><text><body>${entries.join('')}</body></text></martif>`;

const BOTH_SIDES = tbx(
  entry({
    en: tig('saddle') + tig('seat', 'supersededTerm-admn-sts'),
    pt: tig('assento') + tig('selim', 'preferredTerm-admn-sts') + tig('Sela à', 'obsolete'),
  }),
  entry({ en: tig('cog'), pt: tig('dente', 'forbidden') }),
);

describe('a forbidden term', () => {
  test('is no translation, and is shown in the entry and when it is looked up', async () => {
    const { item, dictionary } = await readFixture('cases/forbidden-term.tbx');
    expect(rowsOf(dictionary)).toEqual([['saddle', null, [['selim', 1]]]]);
    expect(commentCount(item.notes)).toBe(0);
    const { entries, warnings } = await lookUp(item, 'saddle');
    expect(entries[0].forbidden.map(({ word }) => word)).toEqual(['banco', 'cadeira']);
    expect(entries[0].translations).toMatchObject([{ isPreferred: true, note: '' }]);
    expect(warnings).toEqual([]);
    for (const side of [0, 1]) {
      expect(await lookUp(item, 'BANCO', side)).toMatchObject({
        entries: [],
        warnings: [{ word: 'banco', meaning: 'saddle', instead: ['selim'] }],
      });
    }
  });

  test('may be in either language, or be a word’s only translation', async () => {
    const { item, dictionary } = await read(BOTH_SIDES);
    expect(rowsOf(dictionary)[0][2]).toEqual([
      ['selim', 2 / 3],
      ['assento', 1 / 3],
    ]);
    expect(dictionary.words).toEqual(['saddle']);
    expect((await lookUp(item, 'selim')).entries[0].forbidden).toMatchObject([{ word: 'seat' }]);
    expect((await lookUp(item, 'cog')).warnings).toMatchObject([{ word: 'dente', instead: [] }]);
    expect((await lookUp(item, 'sela a')).warnings[0]).toMatchObject({ word: 'Sela à' });
  });

  test.each([
    ['deprecatedTerm', 'normativeAuthorization', true],
    ['Do not use', 'usageNote', true],
    ['true', 'x-forbidden', true],
    ['false', 'forbidden', false],
    ['Avoid in headings', 'usageNote', false],
    ['admittedTerm-admn-sts', 'administrativeStatus', false],
    ['obsolete', 'definition', false],
  ])('“%s” as %s', async (value, type, isForbidden) => {
    const file = tbx(entry({ en: tig('a'), pt: tig('b') + tig('c', value, type) }));
    expect((await read(file)).dictionary.targets).toEqual(isForbidden ? ['b'] : ['b', 'c']);
  });

  test.each(['ptd', 'tbx'])('survives %s', async (format) => {
    const { item } = await read(BOTH_SIDES);
    const again = (await read(await written(item, format))).item;
    expect(statusesOf(again)).toEqual(statusesOf(item));
    expect(pairsOf(again.dictionaries[0])).toEqual(pairsOf(item.dictionaries[0]));
  });

  test.each(['omegat', 'json', 'dmp'])('is left out of %s', async (format) => {
    const { item } = await read(BOTH_SIDES);
    expect((await written(item, format)).toString()).not.toMatch(/seat|dente|Sela/);
  });

  test('has a status in a table, whose note says when it is the word’s', async () => {
    const lines = (await written((await read(BOTH_SIDES)).item, 'tsv')).toString().split('\n');
    expect(lines[0]).toBe('word\ttranslation\tprobability\tcount\tnote\tstatus');
    expect(lines[1]).toMatch(/^saddle\tselim\t.*\tpreferred$/);
    expect(lines).toContain('cog\tdente\t\t\t\tforbidden');
    expect(lines).toContain('seat\tselim\t\t\tDon’t use the word “seat”\tforbidden');

    const pairs = new PairCollector();
    for (const [word, note] of [
      ['seat', 'Don’t use the word “seat” · old'],
      ['cog', ''],
    ]) {
      pairs.add(word, 'x', NO_VALUE, note, 1);
      pairs.mark(word, 'x', [undefined, 'forbidden']);
    }
    expect(pairs.builder.finish(Math.max).words).toEqual([]);
    const notes = pairs.notes.finish();
    expect(statusesOf({ notes })).toEqual(['cog>x /forbidden', 'seat>x forbidden/']);
    expect(noteOn(notes, 'seat', 'x')).toBe('old');
  });

  test('follows a build in its languages, and overrules the other sources', async () => {
    const { item } = await readFixture('cases/forbidden-term.tbx');
    const plain = (table) => ({ about: { name: '', origin: '' }, dictionaries: [table] });
    const sources = new Map([
      ['terms', item],
      ['corpus', plain(dictionary([['saddle', null, { banco: 0.6, sela: 0.4 }]], 'en', 'pt'))],
      ['spanish', plain(dictionary([['selim', null, { sillín: 1 }]], 'pt', 'es'))],
    ]);
    async function build(text) {
      const recipe = parseRecipe(text);
      return builtItem('', recipe, sources, await evaluate(recipe, sources));
    }
    const merged = await build('union(terms, corpus)');
    expect(merged.dictionaries[0].targets).toEqual(['sela', 'selim']);
    expect(statusesOf(merged)).toEqual(statusesOf(item));
    const turned = statusesOf(await loadSide(openItem(item), 1));
    expect(turned).toContain('banco>saddle forbidden/');
    expect(statusesOf(await build('invert(terms)'))).toEqual(turned);
    expect(statusesOf(await build('compose(terms, spanish)'))).toEqual([]);
  });
});

describe('languages', () => {
  test.each([{ from: 'en', to: 'pt' }, { to: 'pt' }, { to: 'en' }, {}])(
    'every variety is read with %o',
    async (options) => {
      const { dictionary } = await readFixture('cases/mixed-varieties.tbx', options);
      expect(dictionary.words).toHaveLength(4);
    },
  );

  test('a language that starts late in a long file is read', async () => {
    const early = Array.from({ length: 2100 }, (_, i) => entry({ en: tig(i), 'pt-BR': tig(i) }));
    const file = tbx(
      ...early,
      entry({ en: tig('bus'), 'pt-PT': tig('autocarro'), de: tig('Bus') }),
    );
    expect((await read(file)).dictionary.words).toHaveLength(2101);
    expect(pairsOf((await read(file, { to: 'de' })).dictionary)).toEqual(['bus>Bus']);
  });
});

describe('MultiTerm XML', () => {
  test('gives its pairs and languages', async () => {
    const { dictionary } = await readFixture('cases/multiterm.xml');
    expect(pairsOf(dictionary)).toEqual(['brake>freio', 'chain>corrente', 'wheel>roda']);
    expect(dictionary).toMatchObject({ from: 'en', to: 'pt' });
  });

  test('in UTF-16, with fields, statuses and bookkeeping', async () => {
    const field = (type, text) =>
      `<descripGrp><descrip type="${type}">${text}</descrip></descripGrp>`;
    const file = `\ufeff<?xml version="1.0" encoding="UTF-16"?><mtf><conceptGrp><concept>1</concept>
      <system type="status">new</system>
      <transacGrp><transac type="origination">ana</transac><date>2020-01-01</date></transacGrp>
      ${field('Definition', 'On a <xref Tlink="English:bike">bike</xref> frame')}
      <languageGrp><language type="English" lang="EN-GB"/><termGrp><term>saddle</term></termGrp></languageGrp>
      <languageGrp><language type="German (Germany)"/><termGrp><term>Sattel</term></termGrp>
      <termGrp><term>Sitz</term>${field('Status', 'verboten')}</termGrp></languageGrp></conceptGrp></mtf>`;
    const { item, dictionary } = await read(Buffer.from(file, 'utf16le'));
    expect(dictionary).toMatchObject({ from: 'en-GB', to: 'de', targets: ['Sattel'] });
    expect(noteOn(item.notes, 'saddle', 'Sattel')).toBe('On a bike frame');
    expect(statusesOf(item)).toEqual(['saddle>Sitz /forbidden']);
  });
});
