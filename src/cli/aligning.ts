import { printLinks } from '../align/pharaoh';
import { learnContext } from '../engine/extracting/context';
import { corpusIn, extract, languagesOfCorpus } from '../engine/extracting/extract';
import { NothingToLearn, type Extraction } from '../engine/extracting/extraction-job';
import type { Pair } from '../formats/corpus/pairs';
import type { Corpus } from '../formats/corpus/unit';
import { nothingUsable, survey } from '../formats/drop/survey';
import type { ReadOptions } from '../formats/options';
import { encodeText } from '../io/text';
import type { Item } from '../item/item';
import { eachPair } from '../memory/pages';
import { InputError } from '../ptd/errors';
import { arrow, type Languages } from '../ptd/languages';
import { counted } from '../text/numbers';
import { openAll, type Output } from './files';
import { collectEarly } from './heap';
import { destinationOf, nameOf, writeItems, type OutputOptions } from './output';
import { noteInputs, planOutput } from './overwriting';
import { tell, withProgress } from './terminal';
import { useEveryCore } from './threads';
import { UsageError } from './usage-error';

export interface AlignOptions extends ReadOptions, OutputOptions {
  readonly tokenized?: boolean;
  readonly context?: boolean;
  readonly lemmas?: boolean;
  readonly trees?: boolean;
  readonly links?: string;
  readonly useLinks?: string;
}

export async function openCorpus(paths: readonly string[], linksPath?: string): Promise<Corpus> {
  const { corpus, strays } = await corpusIn(await openAll(paths), { file: paths.join(', ') });
  noteInputs(corpus.parts.flatMap(({ files }) => files));
  for (const { path } of strays) tell(`${path}: Passed over.`);
  return { parts: corpus.parts, links: linksPath ? (await openAll([linksPath]))[0] : undefined };
}

/** Extracts an item, and reports on it. */
export async function alignFiles(
  paths: readonly string[],
  options: AlignOptions,
  job: Pick<Extraction, 'name' | 'onUnit'>,
  /** Told the languages before the long work starts. */
  onLanguages?: (languages: Languages) => void,
): Promise<Item> {
  collectEarly();
  useEveryCore();
  const corpus = await openCorpus(paths, options.useLinks);
  const { tokenized } = options;
  const languages = await languagesOfCorpus(corpus, options);
  onLanguages?.(languages);
  const item = await withProgress((stage) =>
    extract(corpus, {
      ...job,
      languages,
      reading: options,
      countBy: options.trees ? 'trees' : options.lemmas ? 'lemmas' : 'forms',
      tokenized,
      onProgress: stage('Aligning'),
    }),
  ).catch(async (error: unknown) => {
    const found = error instanceof NothingToLearn && (await survey(corpus, options));
    throw found && found.found.length && !found.hasPair
      ? new InputError(`${nothingUsable(found)}; choose two with --from and --to`, error.place)
      : error;
  });
  for (const remark of item.about.remarks ?? []) tell(remark);
  const sizes = item.dictionaries.map(({ words, from }) =>
    counted(words.length, from ? `${from} word` : 'word'),
  );
  tell(
    `${counted(item.memory?.pairs ?? 0, 'sentence pair')}, ${arrow(languages)}: ${sizes.join(' and ')}.`,
  );
  return item;
}

export async function runAlign(paths: readonly string[], options: AlignOptions): Promise<void> {
  const { links, context, tokenized } = options;
  const destination = destinationOf(options);
  if (links) planOutput(links);
  if (context && destination.format.id !== 'ptd')
    throw new UsageError('only a .ptd file holds a context model; name one with -o');
  const outcomes: (number | string)[] = [];
  // A pair that was skipped for being the same on both sides links each token to itself.
  const unaligned = (pair?: Pair): string =>
    tokenized && pair && pair[0] === pair[1]
      ? printLinks(pair[0].split(' ').flatMap((_, i) => [i, i]))
      : '';
  const item = await alignFiles(paths, options, {
    name: nameOf(destination),
    onUnit: links ? (stored, pair) => outcomes.push(stored ?? unaligned(pair)) : undefined,
  });
  const extra: Output[] = [];
  if (links && item.memory) {
    const stored = Array.from(eachPair(item.memory), (pair) => printLinks(pair.links));
    const lines = outcomes.map((each) => `${typeof each === 'number' ? stored[each] : each}\n`);
    extra.push([links, encodeText(lines)]);
  }
  const learned =
    context && !item.models ? await withProgress((stage) => learnContext(item, stage)) : item;
  await writeItems([[learned, destination]], extra);
}
