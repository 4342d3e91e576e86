import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { addToItem } from '../../src/engine/extracting/extract';
import { openItem } from '../../src/engine/items/open-item';
import { withSideFirst } from '../../src/item/item';
import { findExamples } from '../../src/memory/examples';
import { openMemory } from '../../src/memory/memory';
import { eachPair, MemoryWriter } from '../../src/memory/pages';
import { segmentOf } from '../../src/memory/segment';
import { indexMemory, leadsTo } from '../../src/memory/segment-index';
import { findEntry } from '../../src/ptd/dictionary';
import { reversed } from '../../src/ptd/languages';
import { inMemory } from '../../src/ptd/paged-table';
import { corpusOf, extractFiles, tmx } from '../support/corpora';
import { read, written } from '../support/files';

const indexed = (memory) => ({ ...openMemory(memory), index: inMemory(indexMemory(memory)) });
const shown = ({ examples }) =>
  examples.map(({ texts }) =>
    texts
      .map((pieces) =>
        pieces
          .map(({ text, isMarked, isCode }) =>
            isCode ? `‹${text}›` : isMarked ? `[${text}]` : text,
          )
          .join(''),
      )
      .join(' = '),
  );
const finder =
  ({ memory }) =>
  async (query) =>
    shown(await findExamples(indexed(memory), query, 9));

describe('a memory keeps what its owner wrote', () => {
  const file = `<tmx><body>
    <tu tuid="auth.17"><tuv xml:lang="en"><seg>Password length limit of %d reached</seg></tuv>
      <tuv xml:lang="pt-BR"><seg>Limite de %d da senha atingido</seg></tuv></tu>
    <tu><tuv xml:lang="en"><seg><bpt i="1">&lt;b&gt;</bpt>Save<ept i="1">&lt;/b&gt;</ept> all <ph>{0}</ph> files</seg></tuv>
      <tuv xml:lang="pt-BR"><seg>Sal&amp;var os <ph>{0}</ph> arquivos</seg></tuv></tu>
    <tu><tuv xml:lang="en"><seg>Password length limit of %s reached</seg></tuv>
      <tuv xml:lang="pt-BR"><seg>Limite de %s da senha atingido</seg></tuv></tu>
  </body></tmx>`;

  test('text, codes, ids and varieties, through a file and a turn', async () => {
    const { item } = await extractFiles({ 'a.tmx': file });
    const reread = (await read(await written(withSideFirst(item, 1), 'ptd'))).item;
    const [first, second] = eachPair(reread.memory);
    expect(first.id).toBe('auth.17');
    expect(segmentOf(first, 0)).toEqual({
      text: 'Limite de %d da senha atingido',
      variety: 'pt-BR',
    });
    expect(segmentOf(second, 1)).toEqual({
      text: 'Save all  files',
      codes: [
        { at: 0, markup: '<bpt i="1">&lt;b&gt;</bpt>' },
        { at: 4, markup: '<ept i="1">&lt;/b&gt;</ept>' },
        { at: 9, markup: '<ph>{0}</ph>', standsFor: '{0}' },
      ],
    });
  });

  test('examples show it, and what differs only in a placeholder is counted once', async () => {
    const { item } = await extractFiles({ 'a.tmx': file });
    const find = finder(item);
    expect(await find({ phrase: 'reached', opposite: 'atingido' })).toEqual([
      'Password length limit of %d [reached] = Limite de %d da senha [atingido]',
      'Password length limit of %s [reached] = Limite de %s da senha [atingido]',
    ]);
    expect(await find({ phrase: 'salvar', opposite: 'save' })).toEqual([
      '[Sal&var] os ‹{0}› arquivos = [Save] all ‹{0}› files',
    ]);
    expect(await find({ phrase: 'limit of %s reached' })).toHaveLength(1);
    expect(findEntry(item.dictionaries[0], 'reached').count).toBe(1);
  });

  test('units that differ only in codes or variety, or have no words, are kept too', async () => {
    const unit = (source, tag, target) =>
      `<tu><tuv xml:lang="en"><seg>${source}</seg></tuv><tuv xml:lang="${tag}"><seg>${target}</seg></tuv></tu>`;
    const units = [
      unit('Save', 'pt-BR', 'Salvar'),
      unit('<hi>Save</hi>', 'pt-BR', 'Salvar'),
      unit('Save', 'pt-PT', 'Salvar'),
      unit('%1 %2', 'pt', '%2 %1'),
      unit('Save', 'pt-BR', 'Salvar'),
    ];
    const { item, report } = await extractFiles({ a: `<tmx><body>${units.join('')}</body></tmx>` });
    expect(item.memory.pairs).toBe(4);
    expect(report).toContain('1 duplicate');
    expect(findEntry(item.dictionaries[0], 'Save').count).toBe(1);
  });

  test('links that are added later win, and leave the earlier tokens alone', async () => {
    const { item, languages } = await extractFiles({
      a: tmx(
        [
          ['A car.', 'Um carro.'],
          ['red car', 'carro vermelho'],
        ],
        ['en', 'pt'],
      ),
    });
    const more = await corpusOf({ 'a.en': 'red car', 'a.pt': 'carro vermelho', links: '1-1' });
    const grown = await addToItem(
      openItem(item),
      more,
      { languages, tokenized: true },
      () => () => {},
    );
    expect([...eachPair(grown.memory)].filter(({ linkedBy }) => linkedBy)).toMatchObject([
      { links: [1, 1] },
    ]);
    expect(grown.dictionaries[0].words).toEqual(item.dictionaries[0].words);
  });

  test('a mark is on the word, not on a placeholder that spells it', async () => {
    const { item } = await extractFiles({
      a: tmx([['Delete {file} file now', 'Apague o arquivo {arquivo}']]),
    });
    expect(await finder(item)({ phrase: 'file', opposite: 'arquivo' })).toEqual([
      'Delete {file} [file] now = Apague o [arquivo] {arquivo}',
    ]);
  });

  test('its files, added to a memory of format 1, replace the cleaned segments', async () => {
    const { item, languages } = await extractFiles({
      a: tmx([
        ['Limit of reached', 'Limite de atingido'],
        ['A car', 'Um carro'],
      ]),
    });
    const old = openItem({ ...item, about: { ...item.about, hasCleanedSegments: true } });
    const more = await corpusOf({ a: tmx([['Limit of %1 reached', 'Limite de %1 atingido']]) });
    const { memory } = await addToItem(old, more, { languages }, () => () => {});
    expect(Array.from(eachPair(memory), (pair) => segmentOf(pair, 0).text)).toEqual([
      'Limit of %1 reached',
      'A car',
    ]);
  });

  test('any text comes back, even when it fills more than a page', () => {
    const text = fc.oneof(fc.string({ unit: 'grapheme' }), fc.constant('語\t\n'.repeat(20_000)));
    fc.assert(
      fc.property(fc.array(text, { maxLength: 5 }), (texts) => {
        const writer = new MemoryWriter();
        for (const each of texts)
          writer.add({ texts: ['a', 'b'], links: [0, 0], written: [{ text: each }, {}] });
        expect(Array.from(eachPair(writer.finish()), (pair) => segmentOf(pair, 0).text)).toEqual(
          texts,
        );
      }),
      { numRuns: 30 },
    );
  });

  test('adding files keeps the links that were given, and their tokens', async () => {
    const given = {
      'a.en': 'red house.\nred car',
      'a.pt': 'casa vermelha.\ncarro vermelho',
      links: '0-0 1-1\n1-1',
    };
    const { item, languages } = await extractFiles(given, { tokenized: true });
    const more = await corpusOf({
      'b.tmx': tmx([
        ['The red car.', 'O carro vermelho.'],
        ['A car.', 'Um carro.'],
      ]),
    });
    const grown = await addToItem(
      openItem(item),
      more,
      { languages: reversed(languages) },
      () => () => {},
    );
    const pairs = [...eachPair(grown.memory)];
    expect(pairs.slice(0, 2)).toEqual([...eachPair(item.memory)]);
    expect(pairs.map(({ linkedBy }) => linkedBy)).toEqual(['owner', 'owner', undefined, undefined]);
    expect(grown.about.files).toEqual(['a.en', 'a.pt', 'b.tmx']);
  });
});

describe('examples', () => {
  test('are marked on both sides; a phrase is found on either, or on both at once', async () => {
    const { item } = await extractFiles(
      {
        'a.fr': 'une tasse de thé\nla tasse vide',
        'a.en': 'a cup of tea\nthe empty mug',
        links: '0-0 1-1 2-2 3-3\n0-0 1-2 2-1',
      },
      { tokenized: true },
    );
    const find = finder(item);
    expect(await find({ phrase: 'tasse', side: 0, opposite: 'mug', isLinked: true })).toEqual([
      'la [tasse] vide = the empty [mug]',
    ]);
    expect(await find({ phrase: 'tasse', side: 0, opposite: 'tea', isLinked: true })).toEqual([]);
    expect(await find({ phrase: 'Cup  of' })).toEqual(['a [cup of] tea = une [tasse de] thé']);
    expect(await find({ phrase: 'tasse', opposite: 'tea' })).toEqual([
      'une [tasse] de thé = a cup of [tea]',
    ]);
    expect(await find({ phrase: '"de the"' })).toEqual(['une tasse [de thé] = a cup [of tea]']);
    expect(await find({ phrase: 'ta sse' })).toEqual([]);
    expect(await find({ phrase: 'tass' })).toEqual([]);
  });

  test('keep their text as it was, elisions and all', async () => {
    const { item } = await extractFiles({
      a: tmx([['L’orage (fort) arrive.', '毎朝紅茶を飲む']], ['fr', 'ja']),
    });
    expect(
      shown(await findExamples(indexed(item.memory), { phrase: "l'orage", opposite: '茶' }, 9)),
    ).toEqual(['[L’orage] (fort) arrive. = 毎朝[紅茶]を飲む']);
  });

  test('the index finds what reading every page finds, a few at a time and each once', async () => {
    const writer = new MemoryWriter();
    for (let i = 0; i < 9000; i++)
      writer.add({ texts: [`all half${i % 2} some${i % 50} only${i}`, `todos ${i}`], links: [] });
    const memory = writer.finish();
    const [quick, slow] = [indexed(memory), openMemory(memory)];
    const all = async (searched, phrase) => {
      const found = [];
      for (let next; next !== null;) {
        const page = await findExamples(searched, { phrase }, 70, next);
        found.push(...shown(page));
        next = page.next;
      }
      return found;
    };
    const found = await all(quick, 'half1 some7');
    expect(new Set(found).size).toBe(180);
    expect(found).toEqual(await all(slow, 'half1 some7'));
    const leads = await leadsTo(quick, ['all', 'only8123']);
    expect(leads).toHaveLength(1);
    expect(leads[0].narrow(await quick.page(leads[0].page))).toHaveLength(1);
  });
});
