import { basename } from 'node:path';
import { Option, type Command } from 'commander';
import { readyFor } from '../engine/exporting/export';
import type { ExportedItem } from '../formats/articles';
import { EXPORT_FORMATS, formatOfName, type ExportFormat } from '../formats/export-formats';
import { write } from '../formats/writers';
import type { Item } from '../item/item';
import { standardStreamAt, writeFiles, writeStandardOutput, type Output } from './files';
import { collectEarly } from './heap';
import { planOutput } from './overwriting';
import { tell } from './terminal';
import { UsageError } from './usage-error';

const EXTENSIONS = EXPORT_FORMATS.flatMap(({ extensions }) =>
  extensions.map((each) => `.${each}`),
).join(' ');

export interface OutputOptions {
  readonly output?: string;
  readonly outputFormat?: string;
}

/** Where a dictionary goes; without a path, to standard output. */
export interface Destination {
  readonly path?: string;
  readonly format: ExportFormat;
}

export function withOutputOptions(command: Command): Command {
  return command
    .option(
      '-o, --output <file>',
      `the file to write (${EXTENSIONS}); with - or without it, a Perl dump goes to standard output`,
    )
    .addOption(
      new Option('--output-format <name>', 'write this format, whatever the extension').choices(
        EXPORT_FORMATS.map(({ id }) => id),
      ),
    );
}

/** Asked for before any reading, so that a mistake in it costs no time. */
export function destinationOf(
  { output, outputFormat }: OutputOptions,
  usualExtension = '.dmp',
): Destination {
  const path =
    output && (formatOfName(output) || standardStreamAt(output) !== process.stdout)
      ? output
      : undefined;
  const format =
    EXPORT_FORMATS.find(({ id }) => id === outputFormat) ?? formatOfName(path ?? usualExtension);
  if (!format)
    throw new UsageError(
      `the extension of “${path}” picks the format, and must be one of ${EXTENSIONS}`,
    );
  if (output) planOutput(output);
  return { path, format };
}

export function nameOf({ path }: Destination): string {
  return path ? basename(path).replace(/(?<=.)\.(yomitan\.zip|\w+(\.gz)?)$/, '') : 'Built';
}

async function outputsOf(
  item: ExportedItem,
  { format }: Destination,
  path: string,
): Promise<Output[]> {
  if (format.id !== 'stardict' || /\.zip$/i.test(path)) return [[path, write(item, format.id)]];
  const { starDictFiles } = await import('../formats/writers/stardict');
  return starDictFiles(item, path.replace(/\.(ifo|stardict)$/i, ''));
}

/** Writes every item or none. */
export async function writeItems(
  jobs: readonly (readonly [Item, Destination])[],
  others: readonly Output[] = [],
): Promise<void> {
  const outputs = [...others];
  for (const [item, destination] of jobs) {
    const { path, format } = destination;
    if (item.dictionaries.length > 1 && format.id !== 'ptd')
      tell(
        'Only one of the two directions is written; --from and --to choose it, and .ptd keeps both.',
      );
    // Few files have languages or notes to lose, so formats that lose only those stay quiet.
    if (format.leavesOut.includes('counts') || (item.notes && format.leavesOut.includes('notes')))
      tell(`${format.label} leaves out ${format.leavesOut}.`);
    if (format.hasArticles) collectEarly();
    const ready = await readyFor(format.id, item);
    if (path) outputs.push(...(await outputsOf(ready, destination, path)));
    else await writeStandardOutput(write(ready, format.id));
  }
  await writeFiles(outputs);
}
