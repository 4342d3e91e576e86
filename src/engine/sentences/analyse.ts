/** Analysis and inflection as CoNLL-U, a sentence at a time as the lines come. */
import type { Grammar, FormTable } from '../../language/language';
import { loadGrammar } from '../../language/load';
import { textParser, wordParser, type AnalysedSentence } from '../../language/parse-text';
import { COLUMNS, type Word } from '../../language/trees/conllu';
import { isComment } from '../../language/trees/looks-like-conllu';
import { likelyReadings } from '../../language/read-word';
import { cleanQuery } from '../../lookup/matches';
import { InputError, locate } from '../../ptd/errors';
import { kindOfWord } from '../../text/word-kind';
import type { Recognised } from './recognise-lines';

type Lines = AsyncIterable<readonly string[]>;

const [ID, FORM, LEMMA, UPOS, , FEATS] = Array(COLUMNS).keys();

/** Gives each sentence's word rows to `fill`, and keeps every other line as it is. */
async function* rewritten(batches: Lines, fill: (rows: string[][]) => void): AsyncIterable<string> {
  let [held, words, line]: [string[][], string[][], number] = [[], [], 0];
  function finish(): string {
    try {
      if (words.length) fill(words);
    } catch (error) {
      throw locate(error, { line });
    }
    const text = held.map((row) => `${row.join('\t')}\n`).join('');
    [held, words] = [[], []];
    return text && `${text}\n`;
  }
  for await (const lines of batches) {
    for (const text of lines) {
      line++;
      // Editors and web pages turn tabs into spaces.
      const row = isComment(text) ? [text] : text.trim().split(text.includes('\t') ? '\t' : /\s+/);
      if (!text.trim() || (row[ID] === '1' && words.length)) yield finish();
      if (!isComment(text) && (row.length !== COLUMNS || !/^\d+([-.]\d+)?$/.test(row[ID])))
        throw new InputError(
          `a word has its number and ${COLUMNS} columns in all in CoNLL-U, and this line has ${row.length}`,
          { line },
        );
      if (text.trim()) held.push(row);
      if (/^\d+$/.test(row[ID])) words.push(row);
    }
  }
  yield finish();
}

const columnsOf = ({
  lemma,
  wordClass,
  features,
  head,
  relation,
}: Omit<Word, 'isSpacedAfter'>): string[] => [
  lemma,
  wordClass,
  '_',
  features,
  String(head + 1),
  relation,
  '_',
];

function printSentence({ tokens, words }: AnalysedSentence, id: number): string {
  const text = tokens.map((token) => token.text + (token.isSpacedAfter ? ' ' : '')).join('');
  let next = 0;
  const rows = tokens.flatMap(({ text, words: { length }, isSpacedAfter }) => {
    const first = (next += length) - length;
    const misc = isSpacedAfter ? '_' : 'SpaceAfter=No';
    const own = words
      .slice(first, next)
      .map((word, i) => [first + i + 1, word.form, ...columnsOf(word), length > 1 ? '_' : misc]);
    return length > 1 ? [[`${first + 1}-${next}`, text, ...'_______', misc], ...own] : own;
  });
  return [
    `# sent_id = ${id}`,
    `# text = ${text.trim()}`,
    ...rows.map((row) => row.join('\t')),
    '\n',
  ].join('\n');
}

/** CoNLL-U keeps its words, and gets all else anew. */
export async function* analyseLines(
  { lines: batches, input }: Recognised,
  language: string,
): AsyncIterable<string> {
  if (input === 'trees') {
    const parse = await wordParser(language);
    return yield* rewritten(batches, (rows) =>
      parse(rows.map((row) => row[FORM].normalize())).forEach((word, i) =>
        rows[i].splice(LEMMA, columnsOf(word).length, ...columnsOf(word)),
      ),
    );
  }
  const parse = await textParser(language);
  let [line, id] = [0, 0];
  try {
    for await (const lines of batches)
      for (const text of lines) {
        line++;
        yield parse(text)
          .map((sentence) => printSentence(sentence, ++id))
          .join('');
      }
  } catch (error) {
    throw locate(error, { line });
  }
}

/** Fills in each word's form from its lemma, class and features. */
export async function* inflectLines(batches: Lines, language: string): AsyncIterable<string> {
  const { inflect } = await loadGrammar(language);
  yield* rewritten(batches, (rows) => {
    for (const row of rows)
      if (row[LEMMA] !== '_') row[FORM] = inflect(row[LEMMA].normalize(), row[UPOS], row[FEATS]);
  });
}

const isMixed = (word: string): boolean =>
  /\p{sc=Latin}/u.test(word) && /(?=\p{L})\P{sc=Latin}/u.test(word);

/** Given another form than the dictionary's, it finds that word's tables. */
export function tablesOf(grammar: Grammar, typed: string): FormTable[] {
  const word = cleanQuery(typed);
  const own = grammar.tables(word);
  const readings = own.some(({ isGuess }) => !isGuess) ? [] : likelyReadings(grammar, word);
  const hasForm = (table: FormTable): boolean =>
    readings.some(({ lemma, wordClass }) => lemma === table.lemma && wordClass === table.wordClass);
  const tables = readings.length
    ? [...new Set(readings.map(({ lemma }) => lemma.toLowerCase()))]
        .flatMap((lemma) => grammar.tables(lemma))
        .filter(hasForm)
    : [...own];
  // Endings are a guide only to a single word, in the script of the words that were learned from.
  const isBlindGuess =
    tables.some(({ isGuess, forms }) => isGuess && forms.some(({ form }) => isMixed(form))) ||
    (tables.some(({ isGuess }) => isGuess) && word.includes(' '));
  if (tables.length === 0 || isBlindGuess || kindOfWord(word) !== 'word')
    throw new InputError(`“${word.slice(0, 40)}” is no word that can be inflected`);
  return tables;
}
