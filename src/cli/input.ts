import { existsSync } from 'node:fs';
import { InvalidArgumentError, Option, type Command } from 'commander';
import { READERS } from '../formats/readers';
import { planImport, type Candidate } from '../import/plan';
import { readCandidate, type ReadOptions, type Reading } from '../import/read';
import { baseName } from '../io/input-file';
import { unwrap } from '../io/unwrap';
import type { Dictionary } from '../ptd/dictionary';
import { InputError } from '../ptd/errors';
import { itemWithLanguages, type Item } from '../ptd/item';
import { arrow, languagesFit, type Languages } from '../ptd/language';
import { parseLanguage, parseLanguageTag } from '../text/language-tags';
import { openPath } from './files';
import { tell, withProgress } from './terminal';

export interface InputOptions extends ReadOptions {
  readonly from?: string;
  readonly to?: string;
}

function languageOption(text: string): string {
  const language = parseLanguage(text);
  if (!language) throw new InvalidArgumentError('Give a language code such as pt or pt-BR.');
  return language;
}

export function withInputOptions(command: Command): Command {
  return command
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
    .addOption(
      new Option('--format <name>', 'read the file as this format').choices(
        READERS.map(({ id }) => id),
      ),
    );
}

/** `FILE:pt-en` gives one argument its languages. */
function splitArgument(argument: string): { path: string; languages?: Languages } {
  const tag = '[a-z]{2,3}(?:[-_](?:[A-Z]{2}|[A-Z][a-z]{3}|\\d{3}))*';
  const match = new RegExp(`^(.+):(${tag})-(${tag})$`).exec(argument);
  if (!match || existsSync(argument)) return { path: argument };
  return {
    path: match[1],
    languages: { from: parseLanguageTag(match[2]), to: parseLanguageTag(match[3]) },
  };
}

/** Reads files that together make one item, with the direction asked for first. */
export async function readItem(args: readonly string[], options: InputOptions): Promise<Item> {
  const named = args.map(splitArgument);
  const paths = named.map(({ path }) => path);
  const { files, failures } = await unwrap((await Promise.all(paths.map(openPath))).flat());
  if (failures.length) throw failures[0].error;
  const candidate = onlyCandidate(planImport(files), paths);
  const reading = await withProgress(`Reading ${baseName(candidate.file.path)}`, (onProgress) =>
    readCandidate(candidate, options, onProgress),
  );
  for (const sentence of reading.report) tell(`${paths[0]}: ${sentence}`);
  return orient(
    reading,
    named[0].languages ?? { from: options.from ?? null, to: options.to ?? null },
    paths[0],
  );
}

export async function readDictionary(argument: string, options: InputOptions): Promise<Dictionary> {
  return (await readItem([argument], options)).dictionaries[0];
}

function onlyCandidate(candidates: readonly Candidate[], paths: readonly string[]): Candidate {
  const isNamed = ({ file }: Candidate): boolean => paths.includes(file.path);
  const named = candidates.filter((each) => each.reader ?? isNamed(each));
  // A NATools folder is its pair of dumps, whatever else has been saved into it.
  const folders = named.filter(({ companions }) => companions.length > 0);
  const chosen = paths.length === 1 && folders.length === 1 ? folders : named;
  if (chosen.length === 1) return chosen[0];
  const place = { file: paths.join(', ') };
  if (chosen.length === 0) throw new InputError('there is no dictionary in it', place);
  const unread = chosen.find(({ reader }) => !reader);
  if (unread) return unread;
  const names = chosen.map(({ file }) => baseName(file.path)).join(', ');
  throw new InputError(
    `these are ${chosen.length} separate dictionaries (${names}); name one`,
    place,
  );
}

function orient({ item, languagesAreGuessed }: Reading, wanted: Languages, file: string): Item {
  const side = item.dictionaries.findIndex((dictionary) => languagesFit(dictionary, wanted));
  if (side < 0 && !languagesAreGuessed) {
    throw new InputError(
      `this holds ${item.dictionaries.map(arrow).join(' and ')}, not ${arrow(wanted)}`,
      { file },
    );
  }
  if (side < 0) return itemWithLanguages(item, wanted);
  const dictionaries = side === 0 ? item.dictionaries : [...item.dictionaries].reverse();
  const [{ from, to }] = dictionaries;
  return itemWithLanguages(
    { ...item, dictionaries },
    { from: from ?? wanted.from, to: to ?? wanted.to },
  );
}
