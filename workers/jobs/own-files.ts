import { blobSource, type InputFile } from '../../src/io/input-file';
import { unwrapAll } from '../../src/io/unwrap';
import { download } from '../../src/store/download';

/** One of the app's own files. */
export async function fetchFile(url: string, what: string): Promise<InputFile> {
  return (await unwrapAll([blobSource(what, await download(url, what))]))[0];
}
