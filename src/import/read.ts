import type { Contents, Reader } from '../formats/format';
import { READERS } from '../formats/readers';
import { Report } from '../formats/report';
import { baseName, type InputFile, type Progress } from '../io/input-file';
import { encodingOf } from '../io/text';
import { InputError, locate } from '../ptd/errors';
import { itemWithLanguages, type Item } from '../ptd/item';
import type { Languages } from '../ptd/language';
import { itemName, languagesInName } from './file-names';
import { natoolsLanguages } from './natools-folder';
import type { Candidate } from './plan';

/** The user's corrections to how a file is read. */
export interface ReadOptions {
  readonly format?: string;
  readonly encoding?: string;
}

export interface Reading {
  readonly item: Item;
  readonly reader: Reader;
  readonly encoding: string;
  /** Whether the item's languages come from a file's name, and so may be overruled. */
  readonly languagesAreGuessed: boolean;
  /** What was skipped or assumed, a sentence each. */
  readonly report: readonly string[];
}

export async function readCandidate(
  candidate: Candidate,
  options: ReadOptions,
  onProgress?: Progress,
): Promise<Reading> {
  const { file, reverse, companions } = candidate;
  const reader = READERS.find(({ id }) => id === options.format) ?? candidate.reader;
  if (!reader) throw unrecognised(file);
  const files = reverse ? [file, reverse] : [file];
  const report: string[] = [];
  const contents: Contents[] = [];
  for (const [i, each] of files.entries()) {
    const read = await readFile(reader, each, options, (done) =>
      onProgress?.((i + done) / files.length),
    );
    contents.push(read.contents);
    report.push(...read.report.map((line) => (reverse ? `${baseName(each.path)}: ${line}` : line)));
  }
  const dictionaries = contents.flatMap((each) => each.dictionaries);
  if (dictionaries.length > 2) {
    throw new InputError('these files hold more than two directions; import them one at a time', {
      file: file.path,
    });
  }

  const origin = `${files.map(({ path }) => baseName(path)).join(' and ')} (${reader.label})`;
  const about = contents[0].about ?? { name: itemName(file.path), origin };
  const stated = [dictionaries[0], natoolsLanguages(file, companions)].find(isAnyKnown);
  return {
    item: itemWithLanguages({ about, dictionaries }, stated ?? languagesInName(file.path)),
    reader,
    encoding: encodingOf(file, options.encoding),
    languagesAreGuessed: !stated,
    report,
  };
}

function isAnyKnown({ from, to }: Languages): boolean {
  return from !== null || to !== null;
}

async function readFile(
  reader: Reader,
  file: InputFile,
  options: ReadOptions,
  onProgress: Progress,
): Promise<{ contents: Contents; report: string[] }> {
  const report = new Report();
  try {
    const contents = await reader.read(file, {
      encoding: encodingOf(file, options.encoding),
      report,
      onProgress,
    });
    if (contents.dictionaries.every(({ words }) => words.length === 0)) {
      throw new InputError(
        ['no word with a translation was found.', ...report.sentences()].join(' '),
      );
    }
    return { contents, report: report.sentences() };
  } catch (error) {
    throw locate(error, { file: file.path });
  }
}

function unrecognised(file: InputFile): InputError {
  const kinds = READERS.map(({ label }) => label).join(', ');
  const reason = file.head.length
    ? `this is not a dictionary in a format we read (${kinds})`
    : 'the file is empty';
  return new InputError(reason, { file: file.path });
}
