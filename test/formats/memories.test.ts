import { describe, expect, test } from 'vitest';
import { planDrop } from '../../src/formats/drop/plan';
import { nothingUsable, survey } from '../../src/formats/drop/survey';
import { pluralForm } from '../../src/formats/corpus/plural-forms';
import { tokenizerFor } from '../../src/language/tokenize';
import { cleanSegment } from '../../src/memory/clean';
import { blankMarkup } from '../../src/memory/markup';
import { phraseFinder } from '../../src/memory/phrases';
import { segmentOf } from '../../src/memory/segment';
import { languageName } from '../../src/text/language-tags';
import { corpusOf, extractFiles, tmx } from '../support/corpora';
import { fixture, opened } from '../support/files';

const cases = (...names) =>
  Object.fromEntries(names.map((name) => [name, fixture(`cases/${name}`)]));
const textsOf = async (files, options) => (await extractFiles(files, options)).texts;
const xliff = (units) =>
  `<xliff><file source-language="en" target-language="pt"><body>${units}</body></file></xliff>`;
const po = (entries) => `msgid ""\nmsgstr "Language: pt\\n"\n\n${entries}`;
const THREE = [
  'The chain is dirty. = A corrente está suja.',
  'The wheel is round. = A roda é redonda.',
  'The brake is new. = O freio é novo.',
];

test.each([
  ['states.xlf', ['tree = arbre']],
  ['plural-arabic.po', ['wheel = عجلة', 'wheels = عجلات']],
  ['octal-escapes.po', ['summer = été']],
  ['cp932.po', ['dog = 犬']],
  ['shy-entity.po', ['Chain = Fahrradkette', 'Size = Größe', 'Brake = Scheibenbremse']],
  [
    'icu-plural.xlf',
    ['no wheels wheel wheels = nenhuma roda roda rodas', 'rider cyclist = piloto ciclista'],
  ],
  ['phrase-tags.mxliff', ['The chain is dirty . = A corrente está suja .', THREE[1]]],
  ['glued-by-codes.tmx', ['Chain wheel brake saddle = Corrente roda freio selim']],
  ['private-use-tag.tmx', ['the dog = el perro', 'the cat = el gato']],
  [
    'film.en.srt film.pt.srt',
    ['The chain is dirty and very old. = A corrente está suja e velha.', ...THREE.slice(1)],
  ],
  ['wordfast-tm.txt', THREE],
  ['package.sdlppx', THREE],
  // Made by msgfmt, with `%<PRIu64>` and `%<PRIx32>` in the second message.
  ['macros.mo', ['Open = Abrir', 'Read bytes of = Lidos bytes de']],
])('%s', async (names, expected) => {
  expect(await textsOf(cases(...names.split(' ')))).toEqual(expected);
});

test('a language with a private-use tag has a name', async () => {
  const { languages } = await extractFiles(cases('private-use-tag.tmx'));
  expect(languageName(languages.from)).toMatch(/^English/);
  expect(languageName(languages.to)).toMatch(/^Spanish/);
});

test('text that looks like markup is shown, found and learned as written', async () => {
  const { pairs, texts } = await extractFiles(cases('text-like-markup.tmx'));
  const written = [
    'Set the user_id field.',
    'Stop if a<b and c>d.',
    'Open \\\\server\\new\\temp now.',
    'Use $Sheet1.B2 here.',
    'The limit of %1 is reached.',
    'First part<x1/>second part.',
    'Double-click on the “Chart” icon.',
  ];
  expect(pairs.map((pair) => segmentOf(pair, 0).text)).toEqual(written);
  written.forEach((text, i) => expect(phraseFinder(text, false)(pairs[i], 0)).toHaveLength(1));
  expect(texts.map((text) => text.split(' = ')[0])).toEqual(
    written.with(4, 'The limit of is reached.').with(5, 'First part second part.'),
  );
});

test('a TMX without <seg> says so, in the preview and after it', async () => {
  expect(nothingUsable(await survey(await corpusOf(cases('no-seg.tmx')), {}))).toContain('<seg>');
  await expect(extractFiles(cases('no-seg.tmx'))).rejects.toThrow('<seg>');
});

test('a package’s other members are passed over', async () => {
  const { dictionaries, strays } = await planDrop(
    await opened(cases('package.sdlppx')),
    'anything',
  );
  expect([dictionaries.length, strays.length]).toEqual([0, 4]);
});

test.each([
  ['', 'state="new"', true],
  ['', 'state="needs-review-translation"', true],
  ['', 'state="final" state-qualifier="fuzzy-match"', true],
  ['approved="yes"', 'state="needs-translation"', true],
  ['mq:status="PreTranslated" mq:percent="100"', '', true],
  ['', 'state="needs-l10n"', false],
  ['', 'state-qualifier="mt-suggestion"', false],
  ['', 'state="translated" state-qualifier="rejected-inaccurate"', false],
  ['approved="no"', 'state="needs-review-translation"', false],
  ['mq:status="PreTranslated" mq:percent="75"', '', false],
])('XLIFF unit %s with target %s', async (unit, target, isUsed) => {
  const a = xliff(`<trans-unit><source>dog</source><target>cão</target></trans-unit>
    <trans-unit ${unit}><source>cat</source><target ${target}>gato</target></trans-unit>`);
  expect((await textsOf({ a })).includes('cat = gato')).toBe(isUsed);
});

test('a fuzzy match that is a draft in Trados costs only its segment', async () => {
  const marked = (...texts) =>
    texts.map((text, i) => `<mrk mtype="seg" mid="${i}">${text}</mrk>`).join('');
  const a =
    xliff(`<trans-unit><seg-source>${marked('dog', 'cat')}</seg-source><target>${marked('cão', 'rato')}</target>
    <sdl:seg-defs><sdl:seg id="0" conf="Translated" origin="mt"/><sdl:seg id="1" conf="Draft" origin="tm" percent="70"/></sdl:seg-defs></trans-unit>`);
  expect(await textsOf({ a })).toEqual(['dog = cão']);
});

test('a break parts words wherever it is recorded, and formatting does not', async () => {
  const a = `<xliff srcLang="en" trgLang="pt"><unit><originalData><data id="d">&lt;li></data></originalData><segment>
    <source>one<pc dataRefStart="d">two</pc>t<bpt>&lt;b></bpt>hree</source>
    <target>um<g ctype="x-html-li">dois</g>t<bpt>{\\b </bpt>rês</target></segment></unit></xliff>`;
  expect(await textsOf({ a })).toEqual(['one two three = um dois três']);
});

test('CDATA is left alone wherever a chunk ends', async () => {
  const a = xliff(
    '<trans-unit><source><![CDATA[x < 5 & y]]></source><target>a & b</target></trans-unit>',
  );
  const { pairs } = await extractFiles({ a }, { chunkSize: 3 });
  expect([0, 1].map((side) => segmentOf(pairs[0], side).text)).toEqual(['x < 5 & y', 'a & b']);
});

test.each([
  ['0', [0, 0]],
  ['(n > 1)', [0, 1]],
  ['(n%100==1 ? 1 : n%100==2 ? 2 : n%100==3 || n%100==4 ? 3 : 0)', [1, 3]],
  ['n%10==1 && n%100!=11 ? 0 : n%10>=2 && n%10<=4 && (n%100<10 || n%100>=20) ? 1 : 2', [0, 1]],
  ['EXPRESSION', [0, 1]],
  ['n / 0', [0, 1]],
])('plural=%s', (rule, forms) => {
  expect([1, 3].map((n) => pluralForm(`Plural-Forms: nplurals=4; plural=${rule};`, n))).toEqual(
    forms,
  );
});

test('a character’s escapes may be hexadecimal, and in two strings', async () => {
  const a = po('msgid "dog\\\\101"\nmsgstr "c\\xc3"\n"\\243o"\n');
  expect(await textsOf({ a })).toEqual(['dog\\101 = cão']);
});

test.each([
  [
    '{n, plural, offset:1 one {# file in {dir}} other {{g, select, f {her} other {his}} files}}',
    '',
    'file in her his files',
  ],
  ['The set {a, b} is #1', '', 'The set {a, b} is #1'],
  ['About &brandName; &euro;5 &#128512;', '', 'About €5 😀'],
  ['[1}Bold{2] <1>text</1> [b]here[/b]', '', 'Bold text here'],
  ['Use a[i] and item [b]', '', 'Use a[i] and item [b]'],
  ['See docs\\new\\temp now', 'Veja docs\\new\\temp já', 'See docs\\new\\temp now'],
  ['Hello $name, %@', 'Olá $name, %@', 'Hello ,'],
])('“%s” is cleaned', (text, translation, cleaned) => {
  expect(cleanSegment(text, translation)).toBe(cleaned);
});

test('Wordfast’s codes, escapes and deleted units', async () => {
  const row = (date, source, target) =>
    `${date}~100000\tAA\t0\tEN-01\t${source}\tPT-01\t${target}\n`;
  const a =
    row('20240101', '&tA;D&tB;og&t9;"house', "C&'E3;o&t#;casa") + row('xx240101', 'old', 'velho');
  expect(await textsOf({ a })).toEqual(['Dog "house = Cão casa']);
});

test('a Wordfast memory that a spreadsheet quoted is read, and one with moved columns is not', async () => {
  const rows = new TextDecoder('utf-16').decode(fixture('cases/wordfast-tm.txt'));
  expect(await textsOf({ a: rows.replace(/[^\t\r\n]+/g, '"$&"') })).toEqual(THREE);
  await expect(textsOf({ a: rows.replaceAll('\tAA\t0', '\t\tAA\t0') })).rejects.toThrow('broken');
});

describe('subtitles', () => {
  const time = (seconds) => new Date(seconds * 1000).toISOString().slice(11, 23);
  const cues = (list) =>
    list
      .map(([start, end, text], i) => `${i + 1}\n${time(start)} --> ${time(end)}\n${text}\n\n`)
      .join('');

  test('a split line is joined, and one without a partner is skipped', async () => {
    const { texts, report } = await extractFiles({
      'a.en.vtt': `WEBVTT\n\nNOTE by us\n\n${cues([
        [0, 1, 'Music'],
        [2, 6, '<v Ann>It is <i>late</i>, go home.'],
        [6, 8, 'Take\n12'],
      ])}`,
      'a.pt.srt': cues([
        [2.1, 4, '{\\an8}É tarde,'],
        [4, 6.2, 'vai.'],
        [6.2, 8, 'Leva 12'],
      ]),
    });
    expect(texts).toEqual(['It is late, go home. = É tarde, vai.', 'Take 12 = Leva 12']);
    expect(report).toContain('1 subtitle with none at the same time');
  });

  test('a steady delay is allowed for', async () => {
    const film = (word, delay) =>
      cues(
        Array.from({ length: 40 }, (_, i) => {
          const start = delay + 4 * i + ((i * i) % 7) / 4;
          return [start, start + 1 + (i % 3) / 2, `${word} ${i}`];
        }),
      );
    const texts = await textsOf({ 'a.en.srt': film('line', 0), 'a.pt.srt': film('linha', 7) });
    expect(texts).toEqual(Array.from({ length: 40 }, (_, i) => `line ${i} = linha ${i}`));
  });

  test('one file alone asks for the other', async () => {
    await expect(extractFiles(cases('film.en.srt'))).rejects.toThrow('one file for each language');
  });
});

describe('cost', () => {
  // Twenty times the limit, where a quadratic step takes minutes.
  test.each([
    '<a>',
    '</a><b c>',
    '0',
    ':',
    ' ',
    '{a,plural,',
    '{',
    '\\n',
    '$a ',
    '&a',
    '[b]',
    '[url=',
    '\u0323\u0301',
    '犬',
    'a-',
    '`',
  ])('a run of “%s” is cleaned and tokenised in linear time', (piece) => {
    const text = `<%${piece.repeat(400_000 / piece.length)}`;
    const start = performance.now();
    tokenizerFor('fr')(cleanSegment(text, `${text}x`));
    expect(blankMarkup(text)).toHaveLength(text.length);
    expect(performance.now() - start).toBeLessThan(4000);
  });

  const long = 'a '.repeat(1_500_000);
  const srt = (first, second) =>
    `1\n00:00:01,000 --> 00:00:02,000\n${first}\n\n2\n00:00:03,000 --> 00:00:04,000\n${second}\n`;
  test.each(
    Object.entries({
      TMX: {
        a: tmx([
          ['dog', 'cão'],
          ['<ph>x</ph>'.repeat(50_000), 'b'],
        ]),
      },
      PO: { a: po(`msgid "dog"\nmsgstr "cão"\n\nmsgid "${long}"\nmsgstr "b"\n`) },
      lines: { 'a.en': `dog\n${long}\n`, 'a.pt': 'cão\nb\n' },
      subtitles: { 'a.en.srt': srt('dog', long), 'a.pt.srt': srt('cão', 'b') },
      Wordfast: {
        a: `20240101~100000\t\t0\tEN\tdog\tPT\tcão\n20240101~100000\t\t0\tEN\t${long}\tPT\tb\n`,
      },
      bars: { a: `dog ||| cão\n${long} ||| b\n` },
    }),
  )('an overlong segment in %s costs only itself', async (_, files) => {
    const { texts, report } = await extractFiles(files);
    expect(texts).toEqual(['dog = cão']);
    expect(report).toContain('1 unit of over 20,000 characters');
  });
});
