import { concat } from '../../io/bytes';
import { writeZip, type ZipMember } from '../../io/zip-writer';
import type { Item } from '../../item/item';
import { utf8Encoder } from '../../ptd/utf8';
import { compareWords } from '../../ptd/word-order';
import { exportName } from '../../text/file-name';
import { formatPercent } from '../../text/numbers';
import type { Writer } from '../format';
import { forbiddenRows, termRows } from './pair-rows';

const MAX_WORD_BYTES = 255;

/** Readers search by halving, so a word out of this order is never found: bytes with only A–Z lowered, then raw bytes. */
function inStarDictOrder(words: Iterable<string>): string[] {
  return Array.from(words, (word) => ({
    word,
    key: word.replace(/[A-Z]+/g, (letters) => letters.toLowerCase()),
  }))
    .sort((a, b) => compareWords(a.key, b.key) || compareWords(a.word, b.word))
    .map(({ word }) => word);
}

/** The three files of a StarDict dictionary, named `base` and an extension. */
export function starDictFiles(item: Item, base: string): ZipMember[] {
  const lines = new Map<string, string>();
  function addLine(word: string, note: string, ...parts: string[]): void {
    const line = [...parts, note && `– ${note}`].filter(Boolean).join(' ');
    lines.set(word, lines.has(word) ? `${lines.get(word)}\n${line}` : line);
  }
  for (const { word, translation, p, note, isPlain } of termRows(item))
    addLine(word, note, translation, isPlain ? '' : `(${formatPercent(p)})`);
  for (const { word, translation, note, statuses } of forbiddenRows(item)) {
    const what = statuses?.[1] === 'forbidden' ? translation : `${word} for ${translation}`;
    addLine(word, note, `Don’t use ${what}`);
  }

  const articles: Uint8Array[] = [];
  const records: Uint8Array[] = [];
  let offset = 0;
  for (const word of inStarDictOrder(lines.keys())) {
    // The word, its NUL, and room for the article's offset and size.
    const record = utf8Encoder.encode(word + '\0'.repeat(9));
    if (record.length - 9 > MAX_WORD_BYTES) continue;
    const article = utf8Encoder.encode(lines.get(word));
    const numbers = new DataView(record.buffer, record.byteOffset + record.length - 8);
    numbers.setUint32(0, offset);
    numbers.setUint32(4, article.length);
    offset += article.length;
    records.push(record);
    articles.push(article);
  }

  const index = concat(records);
  const oneLine = (text: string): string => text.replace(/\s+/g, ' ');
  const { name, credits } = item.about;
  const info = [
    "StarDict's dict ifo file",
    'version=2.4.2',
    `bookname=${oneLine(name)}`,
    `wordcount=${records.length}`,
    `idxfilesize=${index.length}`,
    'sametypesequence=m',
    ...(credits ? [`description=${oneLine(credits)}`] : []),
  ];
  return [
    [`${base}.ifo`, [utf8Encoder.encode(`${info.join('\n')}\n`)]],
    [`${base}.idx`, [index]],
    [`${base}.dict`, [concat(articles)]],
  ];
}

export const writeStarDictZip: Writer = (item) =>
  writeZip(starDictFiles(item, exportName(item.about.name, null, '').slice(0, -1)));
