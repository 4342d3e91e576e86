/** Reads one item from files, in the direction that was asked for. */
import {
  filesOf,
  groupDictionaries,
  type DictionaryFiles,
} from '../../formats/drop/group-dictionaries';
import { planDrop } from '../../formats/drop/plan';
import { readDictionary, type ReadItem } from '../../formats/drop/read';
import { isWordList, readWordList } from '../../formats/drop/read-words';
import { Ambiguity, withWordsSwapped, type ReadOptions, type Role } from '../../formats/options';
import { SIGNED_READERS } from '../../formats/readers';
import { Report } from '../../formats/report';
import { whyUnreadable } from '../../formats/unreadable';
import { headText } from '../../io/text';
import { baseName, type InputFile, type Stage } from '../../io/input-file';
import { itemWithLanguages, withSideFirst, type Item } from '../../item/item';
import { guessLanguages } from '../../language/guess-language';
import { EncodingError, InputError, type Place } from '../../ptd/errors';
import {
  arrow,
  languagesFit,
  reversed,
  UNKNOWN_LANGUAGES,
  type Languages,
} from '../../ptd/languages';

export interface ItemRequest {
  readonly options: ReadOptions;
  /** The direction that must come first; a side may be left open. */
  readonly wanted: Languages;
  /** Where `wanted` leaves a choice, a direction that fits this comes first. */
  readonly preferred?: Languages;
  /** Other files are read with the same options. */
  readonly isOneOfSeveral?: boolean;
  readonly stage?: Stage;
}

/** The files of the one dictionary that these are meant to be. `passedOver` is to be reported. */
export async function soleDictionary(
  files: readonly InputFile[],
  place: Place,
): Promise<DictionaryFiles & { readonly passedOver: readonly InputFile[] }> {
  const { dictionaries, strays } = await planDrop(files, 'dictionaries');
  // A tool's folder is its own files, whatever else has been saved into it.
  const grouped = dictionaries.filter(({ companions }) => companions.length > 0);
  const chosen =
    grouped.length === 1 && files.every(({ isMember }) => isMember) ? grouped : dictionaries;
  const unread = chosen.filter(({ reader }) => !reader);
  // Of several that cannot be read, one that can be named says most.
  const found =
    chosen.length === 1
      ? chosen[0]
      : (unread.find(({ file }) => whyUnreadable(file, headText(file))) ?? unread.at(0));
  if (found) {
    const others = dictionaries.filter((each) => !chosen.includes(each)).flatMap(filesOf);
    return { ...found, passedOver: [...strays, ...others] };
  }
  if (chosen.length === 0) throw new InputError('there is no dictionary in it', place);
  const names = chosen.map(({ file }) => baseName(file.path)).join(', ');
  throw new InputError(
    `these are ${chosen.length} separate dictionaries (${names}); name one`,
    place,
  );
}

export async function readItem(
  files: DictionaryFiles,
  request: ItemRequest,
  place: Place,
): Promise<{ item: Item; remarks: readonly string[] }> {
  const { wanted, stage } = request;
  const options = request.isOneOfSeveral
    ? await correctionsFor(files, request.options)
    : request.options;
  let reading = await read(
    files,
    { ...options, from: wanted.from ?? undefined, to: wanted.to ?? undefined },
    stage,
  );
  // A list without probabilities reads as well from either column.
  const isAgainstName =
    reading.languagesAreGuessed &&
    !reading.item.dictionaries.some((each) => languagesFit(each, wanted));
  if (
    isAgainstName &&
    reading.turned &&
    languagesFit(reversed(reading.item.dictionaries[0]), wanted)
  ) {
    reading = await read(files, { ...options, columns: reading.turned }, stage);
    reading = {
      ...reading,
      item: itemWithLanguages(reading.item, reversed(reading.item.dictionaries[0])),
    };
  }
  return orient(reading, request, place);
}

/** `turned` is the columns that would read it the other way, where that needs no inverting. */
async function read(
  files: DictionaryFiles,
  options: ReadOptions,
  stage?: Stage,
): Promise<ReadItem & { turned?: Role[] }> {
  const report = new Report();
  const onProgress = stage?.(`Reading ${baseName(files.file.path)}`);
  const reading = await readDictionary(files, options, report, onProgress).catch(
    (error: unknown) => {
      if (error instanceof Ambiguity) error.choices = report.choices;
      throw error;
    },
  );
  const columns = report.layout?.columns;
  const isSymmetric =
    columns?.every((role) => !['p', 'percent', 'logp', 'total'].includes(role)) &&
    columns.filter((role) => role === 'translation').length === 1;
  return { ...reading, turned: columns && isSymmetric ? withWordsSwapped(columns) : undefined };
}

/** Among several files, a correction is for those that need it: text that is not UTF-8, and tables that people typed. */
async function correctionsFor(
  { file, reader }: DictionaryFiles,
  options: ReadOptions,
): Promise<ReadOptions> {
  const { columns, separator, header, startLine, format, encoding, ...rest } = options;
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
    ...(isTyped && { columns, separator, header, startLine }),
    ...(!isSigned && { format }),
    ...(needsEncoding && { encoding }),
  };
}

function orient(
  { item, languagesAreGuessed, remarks }: ReadItem,
  { wanted, preferred = UNKNOWN_LANGUAGES }: ItemRequest,
  place: Place,
): { item: Item; remarks: readonly string[] } {
  const [first] = item.dictionaries;
  const isAsked = wanted.from !== null || wanted.to !== null;
  // Two directions without languages are told apart by their commonest words.
  const isUnlabelled = item.dictionaries.length > 1 && first.from === null && first.to === null;
  const languages = isAsked && isUnlabelled ? guessLanguages(first) : first;
  const sides = item.dictionaries.length > 1 ? [languages, reversed(languages)] : [languages];
  const fitting = [...sides.keys()].filter((side) => languagesFit(sides[side], wanted));
  if (fitting.length === 0) {
    const isBackwards = languagesFit(reversed(first), wanted);
    if (languagesAreGuessed && !isBackwards)
      return { item: itemWithLanguages(item, wanted), remarks };
    if (isBackwards)
      throw new InputError(
        `${languagesAreGuessed ? 'its name says' : 'this holds'} ${arrow(first)}, not ${arrow(wanted)}; ptd invert estimates the other direction`,
        place,
      );
    throw new InputError(
      `this holds ${sides.map(arrow).join(' and ')}, not ${arrow(wanted)}`,
      place,
    );
  }
  const turned = withSideFirst(
    item,
    fitting.find((side) => languagesFit(sides[side], preferred)) ?? fitting[0],
  );
  const [{ from, to }] = turned.dictionaries;
  const isAssumed = isAsked && isUnlabelled && fitting.length > 1;
  return {
    item: itemWithLanguages(turned, { from: from ?? wanted.from, to: to ?? wanted.to }),
    remarks: isAssumed
      ? [
          ...remarks,
          `Nothing shows its languages, so its first direction is taken as ${arrow(wanted)}.`,
        ]
      : remarks,
  };
}

/** The words of plain lists, and the headwords of dictionaries. */
export async function readWords(files: readonly InputFile[]): Promise<string[]> {
  const lists = groupDictionaries(files).map(async (each) =>
    isWordList(each)
      ? readWordList(each, {})
      : (await readDictionary(each, {})).item.dictionaries[0],
  );
  return (await Promise.all(lists)).flatMap(({ words }) => words);
}
