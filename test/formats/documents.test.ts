import { strToU8, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { pastedDocument, readDocument } from '../../src/formats/documents/read-document';
import { blobSource } from '../../src/io/input-file';
import { unwrapAll } from '../../src/io/unwrap';

const open = async (name, content, options) =>
  readDocument(await unwrapAll([blobSource(name, new Blob([content]))]), options);
const zip = (parts) =>
  zipSync(Object.fromEntries(Object.entries(parts).map(([name, text]) => [name, strToU8(text)])));
const TEXT = ['Bikes & wheels', 'The chain is dirty.'];

test.each([
  ['a.txt', '\ufeffBikes & wheels\r\n\r\n  The chain is dirty.\r\n'],
  ['a.txt', Buffer.from('\ufeffBikes & wheels\nThe chain is dirty.', 'utf16le')],
  [
    'a.MD',
    '---\ntitle: x\n---\n# Bikes & wheels\n\n```\ncode\n```\n\nThe [chain](http://x.test)\nis *dirty*.![](a.png)\n',
  ],
  [
    'page',
    '<!DOCTYPE html><title>x</title><script>if (a<b) run("<p>")</script><style>p{}</style><h1>Bikes &amp; wheels</h1><p>The <b>ch</b>ain\n is <img src=x onerror=run()>dirty.',
  ],
  [
    'a.docx',
    zip({
      '[Content_Types].xml': '<Types/>',
      'word/document.xml':
        '<w:document><w:p><w:r><w:t>Bikes &amp;</w:t><w:tab/><w:t>wheels</w:t></w:r></w:p><w:p/><w:p><w:r><w:t>The ch</w:t></w:r><w:del><w:r><w:delText>old</w:delText></w:r></w:del><w:r><w:instrText>PAGE</w:instrText><w:t>ain is dirty.</w:t></w:r></w:p></w:document>',
    }),
  ],
  [
    'a.odt',
    zip({
      mimetype: 'application/vnd.oasis.opendocument.text',
      'content.xml':
        '<office:text><text:h>Bikes<text:note><text:note-citation>1</text:note-citation><text:note-body><text:p>The chain<office:annotation><text:p>No!</text:p></office:annotation> is dirty.</text:p></text:note-body></text:note><text:s/>&amp; wheels</text:h></office:text>',
    }),
  ],
  [
    'a.srt',
    '1\n00:00:01,000 --> 00:00:02,000\n<i>Bikes & wheels</i>\n\n2\n00:00:03,000 --> 00:00:04,000\nThe chain\n\n3\n00:00:04,000 --> 00:00:05,000\nis dirty.\n',
  ],
  [
    'a.pot',
    'msgid ""\nmsgstr ""\n\nmsgid "Bikes & wheels"\nmsgstr ""\n\nmsgid "The chain "\n"is dirty."\nmsgstr ""\n',
  ],
  [
    'a.xlf',
    '<xliff version="1.2"><file source-language="en"><body><trans-unit id="1"><source>Bikes &amp; wheels</source></trans-unit><trans-unit id="2"><source>The <g id="1">chain</g> is dirty.</source></trans-unit></body></file></xliff>',
  ],
])('%s gives its text and none of its markup', async (name, content) => {
  expect((await open(name, content)).paragraphs).toEqual(TEXT);
});

test('a bilingual file keeps its finished translations', async () => {
  const po =
    'msgid ""\nmsgstr "Language: pt\\n"\n\nmsgid "wheel"\nmsgstr "roda"\n\n#, fuzzy\nmsgid "chain"\nmsgstr "cadeia"\n';
  expect(await open('a.po', po)).toMatchObject({
    paragraphs: ['wheel', 'chain'],
    isSegmented: true,
    language: 'en',
    translated: { language: 'pt', paragraphs: ['roda', ''] },
  });
});

test('wrapped lines are joined, and a list of segments is not', () => {
  const wrapped = [
    'It was the first day of the year, and the road was',
    'long, and nobody who had ever walked it could say',
    'how long.',
  ];
  expect(pastedDocument(`${wrapped.join('\n')}\n\nThe end`).paragraphs).toEqual([
    wrapped.join(' '),
    'The end',
  ]);
  const list = ['Select the range of cells that the chart is to show', 'Open the dialog'];
  expect(pastedDocument(list.join('\n')).paragraphs).toEqual(list);
});

test('a paragraph that runs on is parted between sentences, and loses nothing', () => {
  const text = 'The chain is dirty. '.repeat(1000).trim();
  const { paragraphs } = pastedDocument(text);
  expect(paragraphs.join(' ')).toBe(text);
  expect(paragraphs.every((each) => each.endsWith('.') && each.length <= 2500)).toBe(true);
});

test.each([
  ['a.pdf', '%PDF-1.7', /a\.pdf.*save it as plain text/],
  ['a.xlsx', zip({ '[Content_Types].xml': '<Types/>' }), /cannot be read/],
  ['a.html', '<html><script>run()</script></html>', /no text/],
  ['a.txt', 'word '.repeat(400_001), /limit of 2,000,000 characters/],
  ['a.txt', Buffer.from('café', 'latin1'), /not UTF-8/],
])('%s is refused with its reason', async (name, content, reason) => {
  await expect(open(name, content)).rejects.toThrow(reason);
});
