import { baseName, type Progress } from '../../io/input-file';
import { EncodingError, locate, type Place } from '../../ptd/errors';
import type { Languages } from '../../ptd/languages';
import { LIMITS } from '../../ptd/limits';
import type { ReadOptions } from '../options';
import { Report, type Reason } from '../report';
import { labeller, type Wanted } from './labels';
import type { Corpus, CorpusContext, CorpusPart, Unit, Variant } from './unit';

/** One stray byte spoils a unit. Bad bytes in this share of the units with accents mean another encoding. */
const WRONG_ENCODING = 0.1;

const isOverlong = ({ text, codes = [] }: Variant): boolean =>
  codes.reduce((sum, { markup }) => sum + markup.length, text.length) > LIMITS.segmentLength;

/** Whatever the reader, nothing after it spends time or memory on a segment that is over the limit. */
function withinLimit(unit: Unit): Unit {
  if (!unit.variants.some(isOverlong)) return unit;
  const variants = unit.variants.map((each) =>
    isOverlong(each) ? { language: each.language, text: '', isOverlong: true } : each,
  );
  return { ...unit, variants };
}

/** What its user made of a unit: why it was skipped, if it was. */
type Verdict = Reason | undefined;

export interface CorpusReading {
  readonly options: ReadOptions;
  readonly languages?: Languages;
  readonly onProgress?: Progress;
  /** Each part is read only this far. */
  readonly mostUnits?: number;
  /** The rest is read too, but only for its faults. */
  readonly checksRest?: boolean;
}

/**
 * Gives `onUnit` every unit of every part. Returns, a sentence each, all that a reader or `onUnit`
 * skipped or assumed, which whoever asked must pass on to the user.
 */
export async function readCorpus(
  { parts }: Pick<Corpus, 'parts'>,
  { options, languages, onProgress, mostUnits = Infinity, checksRest = false }: CorpusReading,
  onUnit: (unit: Unit) => Verdict | Promise<Verdict>,
): Promise<{ remarks: string[]; isComplete: boolean }> {
  const sizes = parts.map(({ files }) => files.reduce((sum, file) => sum + file.storedSize, 1));
  const total = sizes.reduce((sum, size) => sum + size, 0);
  const wanted = languages && { languages, isOneOfSeveral: parts.length > 1 };
  const remarks: string[] = [];
  let [read, isComplete] = [0, true];
  for (const [i, part] of parts.entries()) {
    const report = new Report();
    const onRead: Progress = (done) => onProgress?.((read + Math.min(1, done) * sizes[i]) / total);
    let units = 0;
    await readPart(part, { options, report, onProgress: onRead }, wanted, (unit) => {
      if (units++ >= mostUnits) {
        isComplete = false;
        return checksRest;
      }
      const note = (skipped: Verdict): void => skipped && report.skip(skipped, unit.line);
      const verdict = onUnit(unit);
      return verdict instanceof Promise ? verdict.then(note) : note(verdict);
    });
    onRead(1);
    read += sizes[i];
    const label = parts.length > 1 ? `${baseName(part.files[0].path)}: ` : '';
    remarks.push(...report.sentences().map((sentence) => label + sentence));
  }
  return { remarks, isComplete };
}

/** A part's units, with faults placed in its file. `onUnit` may return false to stop early, or a promise to wait for. */
async function readPart(
  { reader, files }: CorpusPart,
  context: CorpusContext,
  wanted: Wanted | undefined,
  onUnit: (unit: Unit) => boolean | void | Promise<void>,
): Promise<void> {
  let [line, bad, accented, all] = [0, 0, 0, 0];
  let firstBad: Place | undefined;
  function checkEncoding(): void {
    const isStray = (bad === 1 && accented > 1) || (bad <= 2 && all >= 20 * bad);
    if (bad > WRONG_ENCODING * accented && !isStray)
      throw new EncodingError(
        `the text is not ${context.options.encoding?.toUpperCase() ?? 'UTF-8'}`,
        firstBad,
      );
  }
  const label = labeller(reader.usualSource, wanted);
  try {
    for await (const units of reader.read(files, context)) {
      for (const unit of label(units.map(withinLimit))) {
        all++;
        if (unit.variants.some(({ text }) => /[\u0080-\uffff]/.test(text))) accented++;
        const badSide = unit.variants.findIndex(({ text }) => text.includes('\ufffd'));
        if (badSide >= 0 && bad++ === 0)
          firstBad = { file: (files[badSide] ?? files[0]).path, line: unit.line };
        line = unit.line;
        const outcome = onUnit(unit);
        line = 0;
        if (outcome === false) return checkEncoding();
        if (outcome instanceof Promise) await outcome;
      }
      if (bad > 100) checkEncoding();
    }
    checkEncoding();
  } catch (error) {
    throw locate(error, {
      file: files.map(({ path }) => path).join(' and '),
      line: line || undefined,
    });
  }
}
