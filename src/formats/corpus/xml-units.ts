import type { InputFile } from '../../io/input-file';
import { encodingDeclaredAs, forgivingTextChunks, headText } from '../../io/text';
import type { Attributes } from '../../io/xml';
import { declaredEncoding } from '../../text/xml';
import { SKIPPED_UNITS, type CorpusContext, type Unit, type Variant } from './unit';

/** A format's own part: it follows the elements, and says where units start and what they hold. */
export interface UnitHandler {
  open(name: string, attributes: Attributes): void;
  text(text: string): void;
  close(name: string): void;
}

export interface UnitSink {
  start(): void;
  emit(variants: readonly Variant[], id?: string, fault?: Unit['fault']): void;
}

/** A fault in the markup costs only the unit that has it. */
export async function* xmlUnits(
  file: InputFile,
  { options, report, onProgress }: CorpusContext,
  handlerFor: (sink: UnitSink) => UnitHandler,
): AsyncIterable<readonly Unit[]> {
  const { parseXml } = await import('../../io/xml');
  const units: Unit[] = [];
  let [line, unitLine, number, mended] = [0, 0, 0, 0];
  let isBroken = false;
  const handler = handlerFor({
    start: () => void ([unitLine, number, isBroken] = [line, number + 1, false]),
    emit: (variants, id, fault) =>
      void units.push({
        variants,
        id,
        line: unitLine,
        fault: isBroken ? SKIPPED_UNITS.malformed : fault,
      }),
  });
  const encoding = encodingDeclaredAs(declaredEncoding(headText(file)), file, options.encoding);
  const steps = parseXml(forgivingTextChunks(file, encoding, onProgress), {
    ...handler,
    open: (name, attributes, at) => ((line = at), handler.open(name, attributes)),
    onFault: () => void (isBroken = true),
    onIllegal(at) {
      if (++mended <= 3)
        report.remark(
          `A character that XML forbids was replaced by a space in unit ${number} (line ${at}).`,
        );
      else report.remark('Further characters that XML forbids were replaced too.');
    },
  })[Symbol.asyncIterator]();
  try {
    while (!(await steps.next()).done) yield units.splice(0);
  } finally {
    await steps.return?.();
  }
  yield units;
}
