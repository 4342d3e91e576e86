import { existsSync, statSync } from 'node:fs';
import { dirname } from 'node:path';
import type { Words } from '../algebra/restrict';
import { Ambiguity, withWordsSwapped, type ReadOptions, type Role } from '../formats/options';
import { SIGNED_READERS } from '../formats/readers';
import { Report } from '../formats/report';
import { planImport, type Candidate } from '../import/plan';
import { readCandidate, type Reading } from '../import/read';
import { isWordList, readWordList } from '../import/read-words';
import { baseName } from '../io/input-file';
import { unwrap } from '../io/unwrap';
import { EncodingError, InputError } from '../ptd/errors';
import { itemWithLanguages, withSideFirst, type Item } from '../ptd/item';
import { arrow, languagesFit, reversed, UNKNOWN_LANGUAGES, type Languages } from '../ptd/language';
import { guessLanguages } from '../text/guess-language';
import { parseLanguageTag } from '../text/language-tags';
import { openPath } from './files';
import { asFlags } from './input-options';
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

async function plan(paths: readonly string[]): Promise<Candidate> {
  const { files, failures } = await unwrap((await Promise.all(paths.map(openPath))).flat());
  if (failures.length) throw failures[0].error;
  const candidates = planImport(files);
  const named = candidates.filter(({ reader, file }) => reader ?? paths.includes(file.path));
  // A tool's folder is its own files, whatever else has been saved into it.
  const grouped = named.filter(({ companions }) => companions.length > 0);
  const chosen = paths.length === 1 && grouped.length === 1 ? grouped : named;
  if (chosen.length === 1) return chosen[0];
  const unread = (chosen.length ? chosen : candidates).find(({ reader }) => !reader);
  if (unread) return unread;
  const place = { file: paths.join(', ') };
  if (chosen.length === 0) throw new InputError('there is no dictionary in it', place);
  const names = chosen.map(({ file }) => baseName(file.path)).join(', ');
  throw new InputError(
    `these are ${chosen.length} separate dictionaries (${names}); name one`,
    place,
  );
}

/** A table that needs other files finds them beside it. */
async function withNeighbours(candidate: Candidate, paths: readonly string[]): Promise<Candidate> {
  const { reader, file, companions } = candidate;
  if (!reader?.needs || companions.length || !paths.includes(file.path)) return candidate;
  const { files } = await unwrap(
    (await openPath(dirname(file.path))).filter(({ path }) => /\.vcb\b/.test(path)),
  );
  return { ...candidate, companions: files };
}

/**
 * Reads files that together make one item, with the direction asked for first.
 * Where nothing was asked, a direction that fits `preferred` comes first.
 */
export async function readItem(
  args: readonly string[],
  options: InputOptions,
  preferred = UNKNOWN_LANGUAGES,
  planned?: Candidate,
): Promise<Item> {
  const named = args.map(splitArgument);
  const paths = named.map(({ path }) => path);
  const candidate = await withNeighbours(planned ?? (await plan(paths)), paths);
  const wanted = named[0].languages ?? { from: options.from ?? null, to: options.to ?? null };
  const languages = { from: wanted.from ?? undefined, to: wanted.to ?? undefined };
  const own = options.isOneOfSeveral ? await correctionsFor(candidate, options) : options;
  let reading = await read(candidate, { ...own, ...languages });
  // A list without probabilities reads as well from either column.
  const isAgainstName =
    reading.languagesAreGuessed &&
    !reading.item.dictionaries.some((each) => languagesFit(each, wanted));
  if (
    isAgainstName &&
    reading.turned &&
    languagesFit(reversed(reading.item.dictionaries[0]), wanted)
  ) {
    reading = await read(candidate, { ...own, columns: reading.turned });
    reading = {
      ...reading,
      item: itemWithLanguages(reading.item, reversed(reading.item.dictionaries[0])),
    };
  }
  for (const sentence of reading.remarks)
    tell(candidate.reverse ? sentence : `${paths[0]}: ${sentence}`);
  return orient(reading, wanted, preferred, paths[0]);
}

/** `turned` is the columns that would read it the other way, where that needs no inverting. */
async function read(
  candidate: Candidate,
  options: ReadOptions,
): Promise<Reading & { turned?: Role[] }> {
  const report = new Report();
  const reading = await withProgress(`Reading ${baseName(candidate.file.path)}`, (onProgress) =>
    readCandidate(candidate, options, report, onProgress),
  ).catch((error: unknown) => {
    const choices = report.choices.map((choice) => `${choice.label}: ${asFlags(choice.options)}`);
    throw error instanceof Ambiguity
      ? new InputError([`${error.message}. Choose one:`, ...choices].join('\n  '))
      : error;
  });
  const columns = report.layout?.columns;
  const isSymmetric =
    columns?.every((role) => !['p', 'percent', 'logp', 'total'].includes(role)) &&
    columns.filter((role) => role === 'translation').length === 1;
  return { ...reading, turned: columns && isSymmetric ? withWordsSwapped(columns) : undefined };
}

/** Among several files, a correction is for those that need it: text that is not UTF-8, and tables that people typed. */
async function correctionsFor(
  { file, reader }: Candidate,
  options: ReadOptions,
): Promise<ReadOptions> {
  const { columns, separator, header, format, encoding, ...rest } = options;
  const isTyped = !reader || ['table', 'xlsx', 'giza-words'].includes(reader.id);
  const isSigned = SIGNED_READERS.some((each) => each === reader);
  const needsEncoding =
    encoding !== undefined &&
    (await read({ file, reader, companions: [] }, {}).then(
      () => false,
      (error) => error instanceof EncodingError || !reader,
    ));
  return {
    ...rest,
    ...(isTyped && { columns, separator, header }),
    ...(!isSigned && { format }),
    ...(needsEncoding && { encoding }),
  };
}

/** For an argument that stands for words: a plain list, or any dictionary. */
export async function readItemOrWords(
  argument: string,
  options: InputOptions,
  preferred?: Languages,
): Promise<Item | Words> {
  const candidate = await plan([splitArgument(argument).path]);
  const isList = !options.format && !options.columns && isWordList(candidate);
  return isList
    ? readWordList(candidate, options)
    : readItem([argument], options, preferred, candidate);
}

function orient(
  { item, languagesAreGuessed }: Reading,
  wanted: Languages,
  preferred: Languages,
  file: string,
): Item {
  const [first] = item.dictionaries;
  const isAsked = wanted.from !== null || wanted.to !== null;
  // Two directions without languages are told apart by their commonest words.
  const isUnlabelled = item.dictionaries.length > 1 && first.from === null && first.to === null;
  const languages = isAsked && isUnlabelled ? guessLanguages(first) : first;
  const sides = item.dictionaries.length > 1 ? [languages, reversed(languages)] : [languages];
  const fitting = [...sides.keys()].filter((side) => languagesFit(sides[side], wanted));
  if (fitting.length === 0) {
    const isBackwards = languagesFit(reversed(first), wanted);
    if (languagesAreGuessed && !isBackwards) return itemWithLanguages(item, wanted);
    if (isBackwards)
      throw new InputError(
        `${languagesAreGuessed ? 'its name says' : 'this holds'} ${arrow(first)}, not ${arrow(wanted)}; ptd invert estimates the other direction`,
        { file },
      );
    throw new InputError(`this holds ${sides.map(arrow).join(' and ')}, not ${arrow(wanted)}`, {
      file,
    });
  }
  if (isAsked && isUnlabelled && fitting.length > 1)
    tell(
      `${file}: Nothing shows its languages, so its first direction is taken as ${arrow(wanted)}.`,
    );
  const turned = withSideFirst(
    item,
    fitting.find((side) => languagesFit(sides[side], preferred)) ?? fitting[0],
  );
  const [{ from, to }] = turned.dictionaries;
  return itemWithLanguages(turned, { from: from ?? wanted.from, to: to ?? wanted.to });
}
