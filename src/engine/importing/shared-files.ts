/** A drop says by its screen what a file is for. A share does not, so the file has to. */
import { subtitlesReader } from '../../formats/corpus/subtitles';
import { planDrop } from '../../formats/drop/plan';
import { whyUnreadable } from '../../formats/unreadable';
import { plainName, type InputFile } from '../../io/input-file';
import { headText } from '../../io/text';
import { xmlRoot } from '../../text/xml';

const DOCUMENT_NAME = /\.(md|markdown|x?html?)$/i;
const TABLE_NAME = /\.([ct]sv|ods)$/i;

/** Of a file that the Library cannot read. PDF and RTF count, since the Text tab has the advice for them. */
function isDocument(file: InputFile): boolean {
  const text = headText(file);
  if (TABLE_NAME.test(plainName(file.path))) return false;
  if (file.parts || /^(%PDF|\{\\rtf)/.test(text) || xmlRoot(text)?.toLowerCase() === 'html')
    return true;
  return !text.includes('\0') && !whyUnreadable(file, text);
}

/** Otherwise they are for the Library, which also says what is wrong with a file that neither can use. */
export async function areForReading(files: readonly InputFile[]): Promise<boolean> {
  if (files.length === 1) {
    const [file] = files;
    if (DOCUMENT_NAME.test(plainName(file.path))) return true;
    if (subtitlesReader.recognises(file, headText(file))) return true;
  }
  const { corpus, dictionaries } = await planDrop(files, 'anything');
  return (
    files.length > 0 &&
    corpus.parts.length === 0 &&
    dictionaries.every(({ reader, file }) => !reader && isDocument(file))
  );
}
