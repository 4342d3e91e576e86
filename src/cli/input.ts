import { existsSync, statSync } from 'node:fs';
import { dirname } from 'node:path';
import type { Words } from '../algebra/restrict';
import { openItem, type OpenSide } from '../engine/items/open-item';
import { readItem, soleDictionary } from '../engine/importing/read-item';
import { filesOf, type DictionaryFiles } from '../formats/drop/group-dictionaries';
import { isWordList, readWordList } from '../formats/drop/read-words';
import type { ReadOptions } from '../formats/options';
import { unwrap } from '../io/unwrap';
import { type Item } from '../item/item';
import { languagesFit, reversed, type Languages } from '../ptd/languages';
import { parseLanguageTag } from '../text/language-tags';
import { openAll, openPath } from './files';
import { noteInputs } from './overwriting';
import { pairNamedBy, shipped } from './shipped';
import { tell, withProgress } from './terminal';

export interface InputOptions extends ReadOptions {
  /** The command reads other files too, with the same options. */
  readonly isOneOfSeveral?: boolean;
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

export function isFolder(argument: string): boolean {
  return statSync(splitArgument(argument).path, { throwIfNoEntry: false })?.isDirectory() ?? false;
}

async function plan(paths: readonly string[]): Promise<DictionaryFiles> {
  const planned = await soleDictionary(await openAll(paths), { file: paths.join(', ') });
  const { reader, file, companions, passedOver } = planned;
  for (const { path } of passedOver) tell(`${path}: Passed over.`);
  // A table that needs other files finds them beside it.
  const neighbours =
    reader?.needs && companions.length === 0 && !file.isMember
      ? await unwrap(
          (await openPath(dirname(file.path))).filter(({ path }) => /\.vcb\b/.test(path)),
        )
      : undefined;
  const files = {
    ...planned,
    companions: (neighbours && reader?.needs?.(file, neighbours.files)) ?? companions,
  };
  noteInputs(filesOf(files));
  return files;
}

/** Reads arguments that together make one item, with the direction asked for first, or else one that fits `preferred`. */
export async function readArguments(
  args: readonly string[],
  options: InputOptions,
  preferred?: Languages,
  planned?: DictionaryFiles,
): Promise<Item> {
  const pair = args.length === 1 && pairNamedBy(args[0]);
  if (pair) return shipped.load(directionOf(pair, options));
  const named = args.map(splitArgument);
  const [{ path, languages }] = named;
  const files = planned ?? (await plan(named.map((each) => each.path)));
  const wanted = languages ?? { from: options.from ?? null, to: options.to ?? null };
  const request = { options, wanted, preferred, isOneOfSeveral: options.isOneOfSeveral };
  const { item, remarks } = await withProgress((stage) =>
    readItem(files, { ...request, stage }, { file: path }),
  );
  for (const sentence of remarks) tell(files.reverse ? sentence : `${path}: ${sentence}`);
  return item;
}

/** `--from` and `--to` choose a pair's direction, as they do a file's. */
export function directionOf(pair: Languages, { from, to }: InputOptions): Languages {
  const wanted = { from: from ?? null, to: to ?? null };
  return !languagesFit(pair, wanted) && languagesFit(reversed(pair), wanted)
    ? reversed(pair)
    : pair;
}

/** For commands that only look words up, so that a pair through English is composed only for those. */
export async function openArgument(argument: string, options: InputOptions): Promise<OpenSide> {
  const pair = pairNamedBy(argument);
  return pair
    ? shipped.open(directionOf(pair, options), 'look-up')
    : { item: openItem(await readArguments([argument], options)), side: 0 };
}

/** For an argument that stands for words: a plain list, or any dictionary. */
export async function readItemOrWords(
  argument: string,
  options: InputOptions,
  preferred?: Languages,
): Promise<Item | Words> {
  if (pairNamedBy(argument)) return readArguments([argument], options);
  const files = await plan([splitArgument(argument).path]);
  const isList = !options.format && !options.columns && isWordList(files);
  return isList
    ? readWordList(files, options)
    : readArguments([argument], options, preferred, files);
}
