import type { ReadOptions } from '../formats/options';
import type { Report } from '../formats/report';
import type { Progress } from '../io/input-file';
import { EncodingError, locate } from '../ptd/errors';
import type { CorpusPart } from './plan';
import type { Unit } from './unit';

/** One stray byte spoils a unit. Bad bytes in this share of the units with accents mean another encoding. */
const WRONG_ENCODING = 0.1;

/** A part's units, with faults placed in its file. `onUnit` may return false to stop early. */
export async function readPart(
  { reader, files }: CorpusPart,
  options: ReadOptions,
  report: Report,
  onUnit: (unit: Unit) => boolean | void,
  onProgress?: Progress,
): Promise<void> {
  let [line, firstBad, bad, accented] = [0, 0, 0, 0];
  function checkEncoding(): void {
    if (bad > WRONG_ENCODING * accented && !(bad === 1 && accented > 1))
      throw new EncodingError(`the text is not ${options.encoding?.toUpperCase() ?? 'UTF-8'}`, {
        line: firstBad,
      });
  }
  try {
    for await (const units of reader.read(files, { options, report, onProgress })) {
      for (const unit of units) {
        if (unit.variants.some(({ text }) => /[\u0080-\uffff]/.test(text))) accented++;
        if (unit.variants.some(({ text }) => text.includes('\ufffd')) && bad++ === 0)
          firstBad = unit.line;
        line = unit.line;
        const goesOn = onUnit(unit) !== false;
        line = 0;
        if (!goesOn) return checkEncoding();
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
