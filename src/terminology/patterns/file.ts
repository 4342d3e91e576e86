import type { InputFile } from '../../io/input-file';
import { encodingOf, wholeText } from '../../io/text';
import { InputError } from '../../ptd/errors';
import { MAX_PATTERN_LENGTH } from './parse';

/** Reads no more than it takes to be over the limit. */
export async function readPatternFile(file: InputFile): Promise<string> {
  try {
    return (await wholeText(file, encodingOf(file), MAX_PATTERN_LENGTH)).replace(/\r\n?/g, '\n');
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    throw new InputError(`${error.reason}; save it as UTF-8`, { ...error.place, file: file.path });
  }
}
