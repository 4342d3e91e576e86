import { blobSource, type InputFile } from '../../src/io/input-file';
import { unwrapAll } from '../../src/io/unwrap';
import { InputError } from '../../src/ptd/errors';

/** One of the app's own files. */
export async function fetchFile(url: string, what: string): Promise<InputFile> {
  const response = await fetch(url).catch(() => null);
  const blob = response?.ok ? await response.blob().catch(() => null) : null;
  if (!blob) throw new InputError(`${what} could not be fetched. Go online and try again.`);
  return (await unwrapAll([blobSource(what, blob)]))[0];
}
