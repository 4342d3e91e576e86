import type { InputFile } from '../../io/input-file';
import { encodingOf, textChunks } from '../../io/text';
import { InputError } from '../../ptd/errors';
import { MAX_PATTERN_LENGTH } from './parse';

/** Reads no more than it takes to be over the limit. */
export async function readPatternFile(file: InputFile): Promise<string> {
  let text = '';
  try {
    for await (const chunk of textChunks(file, encodingOf(file)))
      if ((text += chunk).length > MAX_PATTERN_LENGTH) break;
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    throw new InputError(`${error.reason}; save it as UTF-8`, { ...error.place, file: file.path });
  }
  return text.replace(/\r\n?/g, '\n');
}
