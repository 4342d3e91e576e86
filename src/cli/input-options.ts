import { InvalidArgumentError, Option, type Command } from 'commander';
import { ROLES, type ReadOptions, type Role } from '../formats/options';
import { READERS } from '../formats/readers';
import { parseLanguage } from '../text/language-tags';

const ROLE_ALIASES: Readonly<Record<string, Role>> = {
  source: 'word',
  target: 'translation',
  prob: 'p',
  probability: 'p',
  comment: 'note',
  '': 'skip',
  '-': 'skip',
  _: 'skip',
  ignore: 'skip',
};
const FORMAT_ALIASES: Readonly<Record<string, string>> = {
  csv: 'table',
  tsv: 'table',
  omegat: 'table',
  pairs: 'table',
  'dict.cc': 'dictcc',
  kaikki: 'wiktextract',
  marian: 'moses',
  fast_align: 'fast-align',
};
const NAMED_SEPARATORS: Readonly<Record<string, string>> = { tab: '\t', '\\t': '\t', space: ' ' };

export function languageOption(text: string): string {
  const tag = parseLanguage(text);
  if (!tag) throw new InvalidArgumentError('Give a language code such as pt or pt-BR.');
  return tag;
}

function lineNumber(text: string): number {
  if (!/^[1-9]\d*$/.test(text)) throw new InvalidArgumentError('Give a line number, from 1.');
  return Number(text);
}

function oneOf<T extends string>(
  text: string,
  names: readonly T[],
  aliases: Readonly<Record<string, T>>,
): T {
  const name = text.trim().toLowerCase();
  const found = names.find((each) => each === name || each === aliases[name]);
  if (!found) throw new InvalidArgumentError(`Choose from ${names.join(', ')}.`);
  return found;
}

export function withInputOptions(command: Command): Command {
  const [roles, formats] = [Object.keys(ROLES) as Role[], READERS.map(({ id }) => id)];
  return command
    .optionsGroup('Reading files:')
    .option(
      '--from <language>',
      'the headwords’ language; picks the direction of a file with two',
      languageOption,
    )
    .option('--to <language>', 'the translations’ language', languageOption)
    .option(
      '--encoding <name>',
      'the text’s encoding, when it is not UTF-8 and has no byte order mark',
    )
    .option('--format <name>', `read it as one of ${formats.join(', ')}`, (text) =>
      oneOf(text, formats, FORMAT_ALIASES),
    )
    .option(
      '--columns <roles>',
      `a table’s columns in order, with commas: ${roles.join(', ')}`,
      (text) => text.split(',').map((name) => oneOf(name, roles, ROLE_ALIASES)),
    )
    .option(
      '--separator <text>',
      'what stands between a table’s columns; also “tab” or “space”',
      (text) => NAMED_SEPARATORS[text] ?? text,
    )
    .option('--header', 'the table’s first row names its columns')
    .addOption(new Option('--no-header', 'the table’s first row is an entry'))
    .option(
      '--start-line <n>',
      'the line of the table’s header, or else of its first entry',
      lineNumber,
    )
    .option('--split', 'a table’s cells hold synonyms, between semicolons, commas or slashes')
    .addOption(new Option('--no-split', 'each of a table’s cells is one term'))
    .option('--split-lines', 'each line of a table’s cell is a synonym')
    .addOption(new Option('--no-split-lines', 'the lines of a table’s cell are one term'))
    .option('--sheet <name>', 'the sheet of a workbook')
    .option('--vocabulary <file>', 'the .vcb file of a GIZA++ table’s first column')
    .optionsGroup('Options:');
}

/** As they would be typed. */
export function asFlags(options: ReadOptions): string {
  const flags = Object.entries(options).filter(([, value]) => value !== undefined);
  return flags
    .map(
      ([name, value]) =>
        `--${name} ${/^[\w,.-]+$/.test(String(value)) ? value : JSON.stringify(value)}`,
    )
    .join(' ');
}
