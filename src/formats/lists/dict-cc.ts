/** dict.cc's download: two terms, a word class and subjects, between tabs. */
import { headText } from '../../io/text';
import { parseLanguageTag } from '../../text/language-tags';
import type { Reader } from '../format';
import { SKIPPED } from '../report';
import { sampleLines } from '../tables/separators';
import { ListedPairs, withoutAsides } from './listed-pairs';
import { forEachEntry } from './numbered-lines';

const TITLE = /^"?# ([A-Z]{2})-([A-Z]{2}) vocabulary database/m;
/** `{gender}`, `[comment]` and `<abbreviation>`. Round brackets hold optional words, which stay. */
const ASIDES = /\{[^{}]*\}|\[[^[\]]*\]|<[^<>]*>/g;

/** An excerpt has no title, but its genders and word classes give it away. */
function isExcerpt(text: string): boolean {
  const lines = sampleLines(text);
  const classed = lines.filter((line) => /^[^\t]+\t[^\t]+\t(noun|verb|adj|adv)\b/.test(line));
  return classed.length * 2 > lines.length && / \{(m|f|n|pl)\}/.test(text);
}

/** dict.cc quotes nothing, but a spreadsheet that saved the file again may have quoted every cell. */
function cellsOf(line: string): string[] {
  const cells = line.split('\t');
  const areQuoted = cells.every((cell) => !cell || /^".*"$/.test(cell));
  return areQuoted ? cells.map((cell) => cell.slice(1, -1).replaceAll('""', '"')) : cells;
}

export const dictCcReader: Reader = {
  id: 'dictcc',
  label: 'dict.cc word list',
  recognises: (_, text) => TITLE.test(text.slice(0, 500)) || isExcerpt(text),
  async read(file, context) {
    const { decodeHTMLStrict } = await import('entities/decode');
    const [, from = '', to = ''] = TITLE.exec(headText(file, context.encoding)) ?? [];
    const pairs = new ListedPairs(
      { from: parseLanguageTag(from), to: parseLanguageTag(to) },
      context,
    );
    await forEachEntry(file, context, (text, line) => {
      const [first, second = '', ...rest] = cellsOf(text).map((cell) =>
        decodeHTMLStrict(cell).trim(),
      );
      const [word, translation] = [first, second].map((cell) => withoutAsides(cell, ASIDES));
      if (!word.term || !translation.term) return context.report.skip(SKIPPED.incompleteRow, line);
      pairs.add(
        word.term,
        translation.term,
        [...word.asides, ...translation.asides, ...rest],
        line,
      );
    });
    return pairs.finish();
  },
};
