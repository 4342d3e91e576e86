import { wordList, type Words } from '../../algebra/restrict';
import { encodingOf, headText, wholeText } from '../../io/text';
import { InputError, locate } from '../../ptd/errors';
import { LIMITS, overLimit } from '../../ptd/limits';
import type { ReadOptions } from '../options';
import { guessSeparator, sampleLines } from '../tables/separators';
import { whyUnreadable } from '../unreadable';
import type { DictionaryFiles } from './group-dictionaries';
import { parseWordList } from './parse-word-list';

/** Where words are wanted, a file may be a dictionary or a plain list. A list can look like a table of phrases or of one row. */
export function isWordList({ reader, file }: DictionaryFiles): boolean {
  const text = headText(file);
  if (!reader) return !text.includes('\0') && !whyUnreadable(file, text);
  if (reader.id !== 'table') return false;
  const lines = sampleLines(text);
  const separator = guessSeparator(text) ?? '\t';
  // `banco central` is a term unless numbers say that it is a pair; `casa 120` is a word and its frequency.
  if (separator === ' ') return !lines.every((line) => /\S +\S+ +[\d.,%]+\s*$/.test(line));
  return (
    separator !== '\t' &&
    (lines.length === 1 ||
      lines.filter((line) => line.includes(separator)).length * 2 <= lines.length)
  );
}

export async function readWordList(
  { file }: DictionaryFiles,
  options: ReadOptions,
): Promise<Words> {
  try {
    const text = await wholeText(file, encodingOf(file, options.encoding), LIMITS.vocabularyBytes);
    if (text.length > LIMITS.vocabularyBytes)
      throw overLimit(LIMITS.vocabularyBytes, 'characters in a word list');
    const words = parseWordList(text);
    if (words.length === 0) throw new InputError('the file is empty');
    return wordList(words);
  } catch (error) {
    throw locate(error, { file: file.path });
  }
}
