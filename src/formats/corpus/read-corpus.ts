import type { Progress } from '../../io/input-file';
import { EncodingError, locate, type Place } from '../../ptd/errors';
import { LIMITS } from '../../ptd/limits';
import type { ReadOptions } from '../options';
import type { Report } from '../report';
import { labeller, type Wanted } from './labels';
import type { CorpusPart, Unit, Variant } from './unit';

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

/** A part's units, with faults placed in its file. `onUnit` may return false to stop early, or a promise to wait for. */
export async function readPart(
  { reader, files }: CorpusPart,
  options: ReadOptions,
  report: Report,
  onUnit: (unit: Unit) => boolean | void | Promise<void>,
  onProgress?: Progress,
  wanted?: Wanted,
): Promise<void> {
  let [line, bad, accented, all] = [0, 0, 0, 0];
  let firstBad: Place | undefined;
  function checkEncoding(): void {
    const isStray = (bad === 1 && accented > 1) || (bad <= 2 && all >= 20 * bad);
    if (bad > WRONG_ENCODING * accented && !isStray)
      throw new EncodingError(
        `the text is not ${options.encoding?.toUpperCase() ?? 'UTF-8'}`,
        firstBad,
      );
  }
  const label = labeller(reader.usualSource, wanted);
  try {
    for await (const units of reader.read(files, { options, report, onProgress })) {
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
