/** Dictionaries from bytes, from sentences and from what ships, and back to bytes. The readers load when they are used. */
import type { FormatId } from '../formats/export-formats';
import type { ReadOptions } from '../formats/options';
import { concat } from '../io/bytes';
import { blobSource, type InputFile } from '../io/input-file';
import { nextTurn } from '../io/next-turn';
import { InputError } from '../ptd/errors';
import type { Languages } from '../ptd/languages';
import { checkNames } from './arguments';
import { shippedData } from './data';
import { dictionaryOf, wholeItemOf, type Dictionary } from './dictionary';
import { runJob, type Job } from './job';

/** A `File` brings its name. */
export type Bytes = Uint8Array | ArrayBuffer | Blob;

export interface ReadRequest extends ReadOptions, Job {
  /** The file's name, which may tell its languages. */
  readonly name?: string;
}

export interface AlignRequest extends ReadRequest {
  /** Also learn what translating sentences needs. */
  readonly context?: boolean;
  readonly countBy?: 'forms' | 'lemmas' | 'trees';
  /** The text is split at spaces only. */
  readonly tokenized?: boolean;
}

export interface WriteRequest extends Job {
  /** For `ptd`: keep its sentences, and the models learned from them. */
  readonly sentences?: boolean;
}

async function filesOf(given: Bytes | readonly Bytes[], name = 'file'): Promise<InputFile[]> {
  const { unwrapAll } = await import('../io/unwrap');
  const sources = [given].flat().map((bytes, i, all) => {
    if (!(bytes instanceof Blob || bytes instanceof ArrayBuffer || ArrayBuffer.isView(bytes)))
      throw new TypeError('a file is a Uint8Array, an ArrayBuffer or a Blob');
    const own = bytes instanceof File ? bytes.name : all.length > 1 ? `${name} ${i + 1}` : name;
    return blobSource(own, bytes instanceof Blob ? bytes : new Blob([bytes as BlobPart]));
  });
  return unwrapAll(sources);
}

const READ_OPTIONS = Object.keys({
  ...{ format: 1, encoding: 1, columns: 1, header: 1, startLine: 1, split: 1, splitLines: 1 },
  ...{ separator: 1, sheet: 1, exchanged: 1, vocabulary: 1, from: 1, to: 1 },
} satisfies Record<keyof ReadOptions, 1>);

async function languagesIn(options: ReadOptions): Promise<Languages> {
  checkNames(options, READ_OPTIONS);
  const { from, to } = options;
  const { parseLanguage } = await import('../text/language-tags');
  const tagOf = (given?: string): string | null => {
    const tag = given ? parseLanguage(given) : null;
    if (given && !tag) throw new InputError(`“${given}” is no language code, such as pt or pt-BR`);
    return tag;
  };
  return { from: tagOf(from), to: tagOf(to) };
}

/** In any format, compressed or not. Several files that make one dictionary come as an array. */
export function readDictionary(
  bytes: Bytes | readonly Bytes[],
  { name, signal, onProgress, ...options }: ReadRequest = {},
): Promise<Dictionary> {
  return runJob({ signal, onProgress }, async (stage) => {
    const { readItem, soleDictionary } = await import('../engine/importing/read-item');
    const files = await soleDictionary(await filesOf(bytes, name), { file: name });
    const request = { options, wanted: await languagesIn(options), stage };
    const { item, remarks } = await readItem(files, request, { file: name });
    const passedOver = files.passedOver.map(({ path }) => `${path} was passed over.`);
    return dictionaryOf({ item }, [...remarks, ...passedOver]);
  });
}

/** It cannot tell how far it is, and reports only its start and its end. */
export function writeDictionary(
  dictionary: Dictionary,
  format: FormatId,
  { sentences = false, ...job }: WriteRequest = {},
): Promise<Uint8Array<ArrayBuffer>> {
  return runJob(job, async (stage) => {
    const [{ EXPORT_FORMATS }, { write }, { itemToExport }, { openItem }] = await Promise.all([
      import('../formats/export-formats'),
      import('../formats/writers'),
      import('../engine/exporting/export'),
      import('../engine/items/open-item'),
      shippedData(),
    ]);
    const ids = EXPORT_FORMATS.map(({ id }) => id);
    if (!ids.includes(format)) throw new TypeError(`the format is one of ${ids.join(', ')}`);
    const report = stage('Writing');
    report(0);
    const request = { format, side: 0, withSentences: sentences };
    const item = await itemToExport(openItem(await wholeItemOf(dictionary)), request);
    const chunks: Uint8Array[] = [];
    for await (const chunk of write(item, format)) {
      chunks.push(chunk);
      if (job.signal) await nextTurn().then(() => job.signal?.throwIfAborted());
    }
    report(1);
    return concat(chunks);
  });
}

/** From translation memories, or from two files with a sentence on each line. The result has both directions. */
export function align(
  corpus: Bytes | readonly Bytes[],
  { name, context, countBy, tokenized, signal, onProgress, ...reading }: AlignRequest = {},
): Promise<Dictionary> {
  return runJob({ signal, onProgress }, async (stage) => {
    const [{ corpusIn, extract, languagesOfCorpus }, { learnContext }] = await Promise.all([
      import('../engine/extracting/extract'),
      import('../engine/extracting/context'),
      shippedData(),
    ]);
    const found = await corpusIn(await filesOf(corpus, name), { file: name });
    const { from, to } = await languagesIn(reading);
    const options = { ...reading, from: from ?? undefined, to: to ?? undefined };
    const aligned = await extract(found.corpus, {
      name: name ?? 'Aligned',
      languages: await languagesOfCorpus(found.corpus, options),
      reading: options,
      countBy: countBy ?? 'forms',
      tokenized,
      onProgress: stage('Aligning'),
    });
    const item = context && !aligned.models ? await learnContext(aligned, stage) : aligned;
    const passedOver = found.strays.map(({ path }) => `${path} was passed over.`);
    return dictionaryOf({ item }, [...(item.about.remarks ?? []), ...passedOver]);
  });
}

export async function pairNamed(name: string): Promise<Languages> {
  const pair = (await import('../engine/starters/shipped')).pairIn(name);
  if (!pair) throw new InputError(`“${name}” is no pair of languages, such as de-en`);
  return pair;
}

/** The dictionary that ships for a pair such as `de-en`, through English if need be. */
export async function readStarter(pair: string): Promise<Dictionary> {
  return dictionaryOf({ item: await (await shippedData()).load(await pairNamed(pair)) });
}
