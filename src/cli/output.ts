import { InvalidArgumentError, Option } from 'commander';
import { EXPORT_FORMATS, formatOfName } from '../formats/export-formats';
import { write } from '../formats/writers';
import type { Item } from '../ptd/item';
import { writeFiles, writeStandardOutput } from './files';
import { tell } from './terminal';

const EXTENSIONS = EXPORT_FORMATS.map(({ extension }) => `.${extension}`).join(', ');

export function outputOption(): Option {
  const description = `the file to write (${EXTENSIONS}); without it, a Perl dump goes to standard output`;
  return new Option('-o, --output <file>', description).argParser((path) => {
    if (!formatOfName(path))
      throw new InvalidArgumentError(`Its extension picks the format: ${EXTENSIONS}.`);
    return path;
  });
}

export async function writeItem(item: Item, path: string | undefined): Promise<void> {
  const format = formatOfName(path ?? '');
  if (item.dictionaries.length > 1 && !format?.holdsBothDirections) {
    tell(
      'Only one of the two directions is written; --from and --to choose it, and .ptd keeps both.',
    );
  }
  const chunks = write(item, format?.extension ?? 'dmp');
  await (path ? writeFiles([[path, chunks]]) : writeStandardOutput(chunks));
}
