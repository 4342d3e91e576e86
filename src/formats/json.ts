import { isomorphicEncode } from '@exodus/bytes/encoding-lite.js';
import { encodeText } from '../io/text';
import { entryAt, type Dictionary, type Entry } from '../ptd/dictionary';
import { InputError } from '../ptd/errors';
import { respell } from '../ptd/respell';
import { decodeUtf8 } from '../ptd/utf8';
import type { Reader, Writer } from './format';
import { readNested } from './nested/parser';
import type { Report } from './report';

export const jsonReader: Reader = {
  id: 'json',
  label: 'JSON',
  // A folder holds all kinds of JSON. A file given by itself is read, to say what it lacks.
  recognises: ({ isMember }, text) =>
    (!isMember || /"trans"\s*:\s*\{/i.test(text)) &&
    /^\s*\{\s*("(\\.|[^"\\])*"\s*:|\}\s*$)/.test(text.replace(/^[ \t]*\/\/.*/gm, '')),
  async read(file, context) {
    const dictionaries = await readNested(file, context, unescapeJson);
    return { dictionaries: dictionaries.map((read) => undoDoubleEncoding(read, context.report)) };
  },
};

function unescapeJson(text: string): string {
  try {
    const word = JSON.parse(`"${text}"`) as string;
    if (!/\p{Cs}/u.test(word)) return word;
  } catch {
    // Reported below, like half a surrogate pair.
  }
  throw new InputError(`“${text.slice(0, 40)}” has a broken escape`);
}

/** Lingua::PTD 1.17 encodes its text twice. Real text almost never survives a second decoding. */
function undoDoubleEncoding(dictionary: Dictionary, report: Report): Dictionary {
  const { words, targets } = dictionary;
  const isAscii = (word: string): boolean => !/[\u0080-\uffff]/.test(word);
  if (words.every(isAscii) && targets.every(isAscii)) return dictionary;
  const again = (word: string): string => decodeUtf8(isomorphicEncode(word)).normalize();
  let repaired: [string[], string[]];
  try {
    repaired = [words.map(again), targets.map(again)];
  } catch {
    return dictionary;
  }
  report.remark(
    'The text was UTF-8 encoded twice, as Lingua::PTD writes it, and has been repaired.',
  );
  return respell(dictionary, ...repaired);
}

export const writeJson: Writer = ({ dictionaries }) =>
  encodeText(jsonText(members(dictionaries[0])));

function* members(dictionary: Dictionary): Iterable<string> {
  for (let row = 0; row < dictionary.words.length; row++) {
    yield jsonMember(dictionary.words[row], entryAt(dictionary, row));
  }
}

/** Written by hand: an object would move number-like keys to the front, and swallow `__proto__`. */
export function jsonMember(key: string, entry: Entry, further: object = {}): string {
  const trans = entry.translations.map(({ word, p }) => `${JSON.stringify(word)}: ${p}`).join(', ');
  const matched = key === entry.word ? '' : `, "word": ${JSON.stringify(entry.word)}`;
  const more = Object.entries(further).map(
    ([name, value]) => `, "${name}": ${JSON.stringify(value)}`,
  );
  return `${JSON.stringify(key)}: { "count": ${entry.count}, "trans": { ${trans} }${matched}${more.join('')} }`;
}

export function* jsonText(allMembers: Iterable<string>): Iterable<string> {
  let separator = '';
  yield '{';
  for (const member of allMembers) {
    yield `${separator}\n  ${member}`;
    separator = ',';
  }
  yield '\n}\n';
}
