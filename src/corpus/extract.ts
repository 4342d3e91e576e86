/** The slides' `align : TU* → Dic × Dic`, from files to a library item. */
import { Extractor, type ExtractorOptions } from '../align/extractor';
import { parseLinks } from '../align/pharaoh';
import type { ReadOptions } from '../formats/options';
import { Report } from '../formats/report';
import { baseName, type InputFile, type Progress } from '../io/input-file';
import { encodingOf, linesOf, textChunks } from '../io/text';
import { InputError, locate } from '../ptd/errors';
import type { Item } from '../ptd/item';
import type { Languages } from '../ptd/language';
import { eachPair, plainText, type Sentences } from '../ptd/sentences';
import { counted } from '../text/numbers';
import { fingerprint, pairOf, type Pair } from './pairs';
import type { Corpus } from './plan';
import { readPart } from './read-corpus';
import { SKIPPED_UNITS } from './unit';

export interface Extraction extends ExtractorOptions {
  readonly name: string;
  readonly languages: Languages;
  readonly reading?: ReadOptions;
  /** The sentences that the item has already. All are aligned again, together. */
  readonly earlier?: Sentences;
  readonly onProgress?: Progress;
  /** Told for each unit which stored pair it became; for one that was skipped, null and its text if it has any. */
  readonly onUnit?: (stored: number | null, pair?: Pair) => void;
}

export class NothingToLearn extends InputError {}

/** The share of the time that reading takes. */
const READING = 0.25;

async function readLines(file: InputFile): Promise<string[]> {
  const lines: string[] = [];
  for await (const batch of linesOf(textChunks(file, encodingOf(file))))
    for (const line of batch) lines.push(line);
  return lines;
}

export async function extract({ parts, links }: Corpus, job: Extraction): Promise<Item> {
  if (parts.some(({ reader }) => reader.id === 'conllu'))
    return (await import('./extract-trees')).extractTrees({ parts, links }, job);
  const { languages, onProgress, onUnit } = job;
  const extractor = new Extractor(languages, job);
  const given = links && (await readLines(links));
  const seen = new Map<number, number>();
  const remarks: string[] = [];
  let [read, aligned, units] = [0, 0, 0];

  function work(isLast: boolean): void {
    const before = aligned;
    extractor.work(isLast, (done, share) => {
      aligned = before + done * share * (read - before);
      onProgress?.(READING * read + (1 - READING) * aligned);
    });
  }

  function add(
    pair: Pair,
    pairLinks?: readonly number[],
  ): { stored: number | null; isNew: boolean } {
    const key = fingerprint(pair);
    const known = seen.get(key);
    if (known !== undefined) return { stored: known, isNew: false };
    if (!extractor.add(...pair, pairLinks)) return { stored: null, isNew: false };
    seen.set(key, seen.size);
    if (extractor.hasFullPart) work(false);
    return { stored: seen.size - 1, isNew: true };
  }

  if (job.earlier)
    for (const { texts } of eachPair(job.earlier)) add([plainText(texts[0]), plainText(texts[1])]);
  const sizes = parts.map(({ files }) =>
    files.reduce((sum, { storedSize }) => sum + storedSize, 1),
  );
  const total = sizes.reduce((sum, size) => sum + size);
  for (const [i, part] of parts.entries()) {
    const report = new Report();
    const start = read;
    await readPart(
      part,
      job.reading ?? {},
      report,
      (unit) => {
        const line = given?.[units];
        units++;
        const { pair, skipped } = pairOf(unit, languages, job.tokenized ?? false);
        const outcome =
          pair && !skipped ? add(pair, given && linksOn(line ?? '', links, units)) : null;
        if (!outcome?.isNew)
          report.skip(
            skipped ??
              (outcome?.stored === null ? SKIPPED_UNITS.overlong : SKIPPED_UNITS.duplicate),
            unit.line,
          );
        onUnit?.(outcome?.stored ?? null, pair);
      },
      (done) => {
        read = start + (Math.min(1, done) * sizes[i]) / total;
        onProgress?.(READING * read + (1 - READING) * aligned);
      },
      { languages, isOneOfSeveral: parts.length > 1 },
    );
    read = start + sizes[i] / total;
    remarks.push(
      ...report
        .sentences()
        .map((sentence) =>
          parts.length > 1 ? `${baseName(part.files[0].path)}: ${sentence}` : sentence,
        ),
    );
  }
  if (given && (given.length < units || given.slice(units).some((line) => line.trim()))) {
    throw new InputError(
      `it has ${counted(given.length, 'line')}, for ${counted(units, 'sentence pair')}`,
      { file: links.path },
    );
  }
  if (seen.size === 0)
    throw new NothingToLearn(
      ['there is no translated sentence to learn from.', ...remarks].join(' '),
      {
        file: parts[0].files[0].path,
      },
    );
  work(true);

  const names = parts.flatMap(({ files }) => files.map(({ path }) => baseName(path)));
  const origin = `Extracted from ${names.slice(0, 4).join(', ')}${names.length > 4 ? ` and ${counted(names.length - 4, 'more file')}` : ''}${job.earlier ? ', and earlier files' : ''}`;
  return { about: { name: job.name, origin, remarks }, ...extractor.finish() };
}

function linksOn(text: string, file: InputFile, line: number): number[] {
  try {
    return parseLinks(text);
  } catch (error) {
    throw locate(error, { file: file.path, line });
  }
}
