import { zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { areForReading } from '../../src/engine/importing/shared-files';
import { sharedText } from '../../src/engine/importing/shared-text';
import { epub } from '../support/epub';
import { fixture, opened } from '../support/files';
import { tmx } from '../support/tmx';

const share = (fields) => sharedText({ title: '', text: '', url: '', ...fields });
const LINK = 'https://example.org/a';
const PROSE =
  'The farmer, who was old, sold a donkey in the village.\nIt rained, and the road was long, so he stayed.\nIn the morning, he went home.\n';

test.each([
  [{ text: ' saudade\n' }, 'saudade'],
  [{ text: `"saudade"\n ${LINK}#:~:text=saudade`, title: 'A page' }, 'saudade'],
  [{ text: `""Sim," disse."\n${LINK}#:~:text=Sim` }, '"Sim," disse.'],
  [{ text: '“bom\r\ndia”', url: LINK }, 'bom dia'],
  [{ text: `${LINK} bom dia` }, 'bom dia'],
  [{ text: '"Sim," disse. "Não."' }, '"Sim," disse. "Não."'],
  [{ title: 'saudade' }, 'saudade'],
])('%j is looked up', (fields, text) => expect(share(fields)).toEqual({ kind: 'query', text }));

test.each(['Sopa\nPeixe\nCarne', 'word '.repeat(26).trim(), '字'.repeat(26)])(
  'a longer text is read: %#',
  (text) =>
    expect(share({ text: `${text}\n${LINK}`, title: 'Menu' })).toEqual({
      kind: 'document',
      text,
      name: 'Menu',
    }),
);

test.each([
  [{ title: 'A page', text: LINK }, /Only a link/],
  [{ title: 'A page', url: LINK }, /Only a link/],
  [{ text: ' ' }, /Nothing came/],
])('%j is refused', (fields, message) => expect(() => share(fields)).toThrow(message));

const SUBTITLES = '1\n00:00:01,000 --> 00:00:02,000\nGood morning.\n';

test.each([
  [true, { book: epub({ 'a.xhtml': PROSE }) }],
  [true, { 'a.docx': fixture('cases/features.docx') }],
  [true, { 'a.txt': PROSE }],
  [true, { 'a.md': 'sun | sol\n--- | ---\nsea | mar\n' }],
  [true, { page: `<!DOCTYPE html><html><p>${PROSE}</p></html>` }],
  [true, { 'a.srt': SUBTITLES }],
  [false, { 'a.en.srt': SUBTITLES, 'a.pt.srt': SUBTITLES }],
  [false, { 'a.txt': 'sun\tsol\nsea\tmar\n' }],
  [false, { memory: tmx([['o sol', 'the sun']]) }],
  [false, { 'a.ifo': "StarDict's dict ifo file\n" }],
  [false, { 'a.zip': zipSync({ 'backup.json': Buffer.from('{"pocketPtdBackup":2,"items":[]}') }) }],
])('shared files are for reading or for the Library: %#', async (isText, files) =>
  expect(await areForReading(await opened(files))).toBe(isText),
);
