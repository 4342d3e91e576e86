import type { InputFile } from '../../io/input-file';
import { linesOf, textChunks } from '../../io/text';
import type { ReadContext } from '../format';

/** Visits the lines that are neither blank nor comments, until `visit` returns false. */
export async function forEachEntry(
  file: InputFile,
  { encoding, onProgress }: Pick<ReadContext, 'encoding' | 'onProgress'>,
  visit: (text: string, line: number) => boolean | void,
): Promise<void> {
  let line = 0;
  for await (const batch of linesOf(textChunks(file, encoding, onProgress))) {
    for (const text of batch) {
      line++;
      if (text.trim() && !text.startsWith('#') && visit(text, line) === false) return;
    }
  }
}
