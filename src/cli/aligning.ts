import { setFlagsFromString } from 'node:v8';
import { printLinks } from '../align/pharaoh';
import { extract, NothingToLearn, type Extraction } from '../corpus/extract';
import { planCorpus, type Corpus } from '../corpus/plan';
import { nothingUsable, survey } from '../corpus/survey';
import { whyUnreadable } from '../formats/unreadable';
import { planImport } from '../import/plan';
import type { InputFile } from '../io/input-file';
import { encodeText, headText } from '../io/text';
import { unwrap } from '../io/unwrap';
import { InputError } from '../ptd/errors';
import type { Item } from '../ptd/item';
import { arrow, type Languages } from '../ptd/language';
import { eachPair } from '../ptd/sentences';
import { counted } from '../text/numbers';
import type { AlignOptions } from './commands/align';
import { openPath, refuseToOverwrite, type Output } from './files';
import { destinationOf, nameOf, writeItems } from './output';
import { tell, withProgress } from './terminal';
import { UsageError } from './usage-error';

export async function openAll(paths: readonly string[]): Promise<InputFile[]> {
  const { files, failures } = await unwrap((await Promise.all(paths.map(openPath))).flat());
  if (failures.length) throw failures[0].error;
  return files;
}

async function openCorpus(paths: readonly string[]): Promise<Corpus> {
  const files = await openAll(paths);
  // Each file is planned alone, so that none is paired off as a dictionary's other direction.
  const { corpus, others } = await planCorpus(
    files.flatMap((file) => planImport([file])),
    true,
  );
  const stray =
    others.find(({ file }) => paths.includes(file.path)) ??
    (corpus.parts.length ? undefined : others.at(0));
  if (stray) {
    const { file, reader } = stray;
    const reason =
      reader && reader.id !== 'table'
        ? 'this is a dictionary, not a corpus'
        : file.head.includes(0)
          ? 'this is binary, or UTF-16 with no byte order mark; save it as UTF-8'
          : 'plain text needs its translation beside it, in a second file with as many lines';
    throw new InputError(
      file.head.length ? (whyUnreadable(file, headText(file)) ?? reason) : 'the file is empty',
      { file: file.path },
    );
  }
  if (corpus.parts.length === 0)
    throw new InputError('there is no corpus in it', { file: paths.join(', ') });
  for (const { file } of others) tell(`${file.path}: Passed over.`);
  return corpus;
}

/** Extracts an item, and reports on it. */
export async function alignFiles(
  paths: readonly string[],
  options: AlignOptions,
  job: Pick<Extraction, 'name' | 'onUnit'>,
  /** Told the languages before the long work starts. */
  onLanguages?: (languages: Languages) => void,
): Promise<Item> {
  // By default the heap may quadruple between collections, and each part's arrays would pile up.
  setFlagsFromString('--heap-growing-percent=50');
  const { parts } = await openCorpus(paths);
  const corpus = {
    parts,
    links: options.useLinks ? (await openAll([options.useLinks]))[0] : undefined,
  };
  const look = async (): ReturnType<typeof survey> => survey(corpus, options);
  const { from, to } = options;
  const languages = from && to ? { from, to } : (await look()).languages;
  onLanguages?.(languages);

  const item = await withProgress('Aligning', (onProgress) =>
    extract(corpus, {
      ...job,
      languages,
      reading: options,
      tokenized: options.tokenized,
      onProgress,
    }),
  ).catch(async (error: unknown) => {
    const found = error instanceof NothingToLearn && (await look());
    throw found && found.found.length && !found.hasPair
      ? new InputError(`${nothingUsable(found)}; choose two with --from and --to`, error.place)
      : error;
  });
  for (const remark of item.about.remarks ?? []) tell(remark);
  tell(
    `${counted(item.sentences?.pairs ?? 0, 'sentence pair')}, ${arrow(languages)}: ${item.dictionaries.map(({ words, from }) => counted(words.length, from ? `${from} word` : 'word')).join(' and ')}.`,
  );
  return item;
}

export async function runAlign(paths: readonly string[], options: AlignOptions): Promise<void> {
  const destination = destinationOf(options);
  refuseToOverwrite(paths, [options.output, options.links]);
  if (options.context && destination.format.id !== 'ptd')
    throw new UsageError('only a .ptd file holds a context model; name one with -o');
  const outcomes: (number | string)[] = [];
  const item = await alignFiles(paths, options, {
    name: nameOf(destination),
    // A pair that was skipped for being the same on both sides links each token to itself.
    onUnit: options.links
      ? (stored, pair) =>
          outcomes.push(
            stored ??
              (options.tokenized && pair && pair[0] === pair[1]
                ? printLinks(pair[0].split(' ').flatMap((_, i) => [i, i]))
                : ''),
          )
      : undefined,
  });

  const extra: Output[] = [];
  if (options.links && item.sentences) {
    const stored = Array.from(eachPair(item.sentences), ({ links }) => printLinks(links));
    extra.push([
      options.links,
      encodeText(
        outcomes.map((outcome) => `${typeof outcome === 'number' ? stored[outcome] : outcome}\n`),
      ),
    ]);
  }
  const models =
    options.context && !item.models
      ? await withProgress('Learning context', async (onProgress) =>
          (await import('../translate/train')).trainModels(item, { onProgress }),
        )
      : item.models;
  await writeItems([[{ ...item, models }, destination]], extra);
}
