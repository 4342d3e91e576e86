import fc from 'fast-check';
import { strToU8, zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { pastedDocument, readDocument } from '../../src/formats/documents/read-document';
import { fixture, opened } from '../support/files';

const textOf = async (name, content = fixture(`cases/${name}`)) =>
  (await readDocument(await opened({ [name]: content }))).paragraphs;
const zip = (parts) =>
  zipSync(Object.fromEntries(Object.entries(parts).map(([name, text]) => [name, strToU8(text)])));

test.each([
  ['word-online.docx', 'The dog is in the house.'],
  [
    'docx-footnotes.docx',
    'The farmer sold a donkey. He was happy.|It ate carrots.|See the library.|Secret report|Village council',
  ],
  [
    'features.docx',
    'Kept added text.|This sentence was joined across a deleted mark.|Page 3|Visible words.|Left Right|Name Value|Heading line\nSecond line|Before after.|Box text.|A note.|Header text.',
  ],
  ['features.odt', 'The chain is dirty.|See here.|Note.'],
  [
    'inline-elements.html',
    'Press the Save button to OK the big file and go home now.|One line wrapped by a break.|The value x is small.|A picture here.|漢字を読む。|東京に行く。',
  ],
  [
    'hard-wrap.txt',
    'The old man bought a new carpet for the kitchen and a large umbrella for his wife. Then he ate an ice cream near the office and looked at the flowers.',
  ],
  ['youtube.vtt', 'hello everyone and welcome back home today we cook'],
])('%s', async (name, expected) => {
  expect((await textOf(name)).join('|')).toBe(expected);
});

describe('office files', () => {
  const run = (text, format = '') => `<w:r><w:rPr>${format}</w:rPr><w:t>${text}</w:t></w:r>`;
  const relationships = (...list) =>
    `<Relationships>${list.map(([kind, target]) => `<Relationship Type="x/${kind}" Target="${target}"/>`).join('')}</Relationships>`;

  test('a docx has its parts anywhere, hides by styles, and repeats no header', async () => {
    const header = `<w:hdr><w:p>${run('Top')}</w:p></w:hdr>`;
    const docx = zip({
      '[Content_Types].xml': '<Types/>',
      '_rels/.rels': relationships(['officeDocument', './text/main.xml']),
      'text/_rels/main.xml.rels': relationships(
        ['header', '../a.xml'],
        ['header', '/b.xml'],
        ['styles', 's.xml'],
      ),
      'a.xml': header,
      'b.xml': header,
      'text/s.xml':
        '<w:styles><w:style w:styleId="A"><w:rPr><w:vanish/></w:rPr></w:style><w:style w:styleId="B"><w:basedOn w:val="A"/></w:style></w:styles>',
      'text/main.xml': `<w:document><w:p>${run('One')}${run('no', '<w:rStyle w:val="B"/>')}</w:p>
        <w:p><w:pPr><w:pStyle w:val="A"/></w:pPr>${run('no')}${run('Two', '<w:vanish w:val="0"/>')}</w:p>
        ${'<w:tbl><w:tr><w:tc>'.repeat(12)}<w:p><w:pPr><w:rPr><w:vanish/></w:rPr></w:pPr>${run('Three')}</w:p>${'</w:tc></w:tr></w:tbl>'.repeat(12)}</w:document>`,
    });
    expect(await textOf('a.docx', docx)).toEqual(['One', 'Two', 'Three', 'Top']);
  });

  test('an odt has its headers and breaks, and no hidden text', async () => {
    const odt = zip({
      mimetype: '',
      'styles.xml':
        '<s><style:style style:name="H"><style:text-properties text:display="none"/></style:style><style:footer><text:p>Foot</text:p></style:footer></s>',
      'content.xml': `<c><text:h><text:number>1.</text:number><text:title>One</text:title><text:tab/>two<text:span text:style-name="H">no</text:span><text:line-break/>Three</text:h>
        <text:section text:display="none"><text:p>no</text:p></text:section></c>`,
    });
    expect(await textOf('a.odt', odt)).toEqual(['One two\nThree', 'Foot']);
  });
});

test.each([
  ['A <my-tag>wor</my-tag>d <svg><title>x</title><g/></svg>here', ['A word here']],
  ['<ruby>\n 漢 <rt>kan</rt>\n 字 <rt>ji</rt>\n</ruby>を', ['漢字を']],
  ['<button>Save</button><button>Cancel</button>.', ['Save Cancel.']],
  ['Ana Silva<br>Main Street<br><br>by post', ['Ana Silva\nMain Street', 'by post']],
  ['<dl><dt>a<dd>b</dl><table><tr><td>c<td>d</table>', ['a', 'b', 'c', 'd']],
  ['Seen <div style="color:red; display: none">not</div>text', ['Seen text']],
])('the HTML %s', async (html, expected) => {
  expect(await textOf('a.html', html)).toEqual(expected);
});

test.each([
  ['a.html', '<div>'.repeat(400_000), '5,000'],
  ['a.md', '<div>'.repeat(300_000), '5,000'],
  ['a.md', '>'.repeat(400_000), '32'],
  ['a.md', '- '.repeat(100_000), '32'],
  ['a.md', `${'*a _b '.repeat(500)}c${' b_ a*'.repeat(500)}`, '32'],
])('deep nesting in %s is refused (%#)', async (name, content, limit) => {
  await expect(textOf(name, `${content} word`)).rejects.toThrow(`${limit} levels of nesting`);
});

describe('plain text', () => {
  const pasted = (text) => pastedDocument(text).paragraphs;

  test.each([
    ['a large um-\nbrella', 'a large umbrella'],
    ['a large um\u00ad\r\nbrella', 'a large umbrella'],
    ['A LARGE UM-\nBRELLA', 'A LARGE UMBRELLA'],
    ['an Anglo-\nSaxon king', 'an Anglo-Saxon king'],
    ['a well-\nknown one', 'a well-known one'],
    ['a state-of-\nthe-art one', 'a state-of-the-art one'],
    ['an e-mail, an e-\nmail', 'an e-mail, an e-mail'],
    ['um guarda-\n-chuva', 'um guarda-chuva'],
    ['der Ein-\nund Ausgang', 'der Ein- und Ausgang'],
    ['the COVID-\n19 test', 'the COVID-19 test'],
  ])('%j is joined', (text, expected) => {
    expect(pasted(text)).toEqual([expected]);
  });

  test.each([
    'wheel\nfront brake\npre-\npost-\nchain',
    'could not open the named file\nfailed to read the settings\nno such folder was found here',
    'Things that you must bring with you on the day\n- a coat that keeps the rain out, and a hat\n- a map',
    'ファイルを開くことができませんでした設定を確認\n設定を保存しました。',
  ])('the lines of %j stay apart', (text) => {
    expect(pasted(text)).toEqual(text.split('\n'));
  });

  test('a script without spaces is joined without any', () => {
    const text = '図書館で新聞を読んでから、家に帰って夕食を作りました。'.repeat(4);
    expect(pasted(text.replace(/.{25}/g, '$&\n'))).toEqual([text]);
  });

  test('paragraphs come back whole from any width', () => {
    const paragraphs = [
      'It was the first day of the year, and the road to London was long, and nobody who had ever walked it could say how long, or where the next village would be found.',
      'A short one',
      'The old man bought a new carpet for the kitchen and a large umbrella for his wife, and then he ate an ice cream near the office and looked at the flowers in the park.',
    ];
    fc.assert(
      fc.property(fc.integer({ min: 30, max: 120 }), (width) => {
        const wrap = (text) => text.replace(new RegExp(`(.{1,${width}})( |$)`, 'g'), '$1\n');
        expect(pasted(paragraphs.map(wrap).join('\n'))).toEqual(paragraphs);
      }),
    );
  });
});
