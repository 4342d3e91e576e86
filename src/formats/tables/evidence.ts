/** Almost any text can be cut at spaces or commas, so a table of words must show that it is one. */
import { plainName, type InputFile } from '../../io/input-file';
import { isDates, valuesOf, type Cells } from './cells';
import { isHeader, MOST_COLUMNS, parseHeading } from './headings';
import { isNumber } from './numbers';
import {
  cellsOf,
  guessSeparator,
  isSpreadsheetSeparator,
  sampleLines,
  unquotedLines,
  withoutComments,
} from './separators';

/** Identifiers, paths, file names, addresses, hashes and “not available”. */
const MACHINE_TOKEN =
  /\w_\w|[\\=@]|^[.~]*\/.|\/.*\/|\w\.[a-z]{2,}|^(?=.*\d)[\da-f-]{12,}$|^(N\/A|nan)$/;
const PROGRAM_LINE = /[{};]$|\w\(.*\)|^\[[\w .-]+\]$|^\W?\d{4}-\d\d-\d\d/;
const PROGRAM_FILE =
  /\.(ini|cfg|conf|config|cnf|toml|ya?ml|properties|env|log|[cm]?[jt]s|py|p[lm]|sh|bat|css|sql|tex|bib)$/i;
const PAPERWORK = /^(readme|licen[sc]e|copying|changelog|changes|notice|authors|makefile)\b|^\./i;
const LIST_FILE = /^[^.]*$|\.(txt|csv|tsv|tab|utf8|dict?|lex|lst|list)$/i;

/** Text in another encoding has replacement characters for letters, and gets its own message later. */
function isWords(cell: string): boolean {
  const start = cell.slice(0, 200);
  return (
    /[\p{L}\p{So}]/u.test(start) &&
    !isNumber(start) &&
    !isDates([start]) &&
    (/[ \ufffd]/.test(start) || !MACHINE_TOKEN.test(start))
  );
}

/** Running text has commas too, but with spaces after them. */
function isProse(text: string): boolean {
  const lines = sampleLines(text);
  const sentences = lines.filter(
    (line) =>
      !/[\t;|]|\p{L},\p{L}/u.test(line) &&
      /^[^,]*(\S+ ){6}|^[^,]*,( \S+){5,}[.!?]$/.test(line.slice(0, 300)),
  );
  return lines.length > 2 && sentences.length * 2 > lines.length;
}

const MONEY = /^[-+−(]?[$€£]? ?-?\d[\d.,·' ]{0,15}[.,·]\d\d ?([$€£)]|[A-Z]{3})?$/;
const CONTACT_HEADING = /^(e-?mail|(tele)?phone|mobile)\b/i;

/** Statements and address books have words too, but no heading that calls them terms. */
function isRecords(rows: readonly Cells[]): boolean {
  const top = rows.slice(0, 12);
  const namesTerms = (cell: string): boolean => {
    const { role, language, isPlain, isWeak } = parseHeading(cell);
    return isPlain && !isWeak && (role === 'word' || role === 'translation' || language !== null);
  };
  if (top.some((cells) => isHeader(cells) && cells.some(namesTerms))) return false;
  const width = Math.min(MOST_COLUMNS, Math.max(0, ...top.map(({ length }) => length)));
  const columns = Array.from({ length: width }, (_, at) => valuesOf(rows, at));
  const areMost = (values: Cells, test: (cell: string) => boolean): boolean =>
    values.filter(test).length * 2 >= Math.max(3, values.length);
  // A probability has two decimals too.
  const isMoney = (cell: string): boolean => MONEY.test(cell) && !/^[01][.,·]\d\d$/.test(cell);
  return (
    (columns.some((values) => isDates(values.slice(1))) &&
      columns.some((values) => areMost(values, isMoney))) ||
    columns.some(
      ([heading = '', ...values]) =>
        CONTACT_HEADING.test(heading) && areMost(values, (cell) => /@|\d{3}/.test(cell)),
    )
  );
}

export function isTableOfWords({ path, isMember }: InputFile, text: string): boolean {
  const separator = guessSeparator(text);
  const name = plainName(path);
  if (separator === undefined || (isMember && PAPERWORK.test(name))) return false;
  const lines = withoutComments(unquotedLines(text));
  const rows = lines.map((line) => cellsOf(line, separator)).filter(({ length }) => length > 1);
  const isSpreadsheet = isSpreadsheetSeparator(separator);
  if (isRecords(rows)) return false;
  if (isSpreadsheet && rows.slice(0, 12).some(isHeader)) return true;
  if (PROGRAM_FILE.test(name) || isProse(text)) return false;
  if (!isSpreadsheet) {
    const asProgram = lines.filter((line) => PROGRAM_LINE.test(line.trim().slice(0, 200)));
    if (asProgram.length * 4 > lines.length || (isMember && !LIST_FILE.test(name))) return false;
  }
  const pairs = rows.filter((cells) => cells.filter(isWords).length >= 2).length;
  // A glossary in the making has many words that wait for a translation.
  const complete = rows.filter((cells) => cells.filter(Boolean).length >= 2).length;
  return pairs > 0 && pairs >= (isSpreadsheet ? 0.5 : 0.6) * complete;
}
