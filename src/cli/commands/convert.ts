import type { Command } from 'commander';
import type { ReadOptions } from '../../formats/options';
import { readItem } from '../input';
import { withInputOptions } from '../input-options';
import { destinationOf, withOutputOptions, writeItems, type OutputOptions } from '../output';

export function addConvert(program: Command): void {
  withOutputOptions(withInputOptions(program.command('convert')))
    .description('write a dictionary in another format')
    .argument(
      '<file...>',
      'the dictionary: a file, a folder, or several files that belong together',
    )
    .action(async (files: string[], options: ReadOptions & OutputOptions) => {
      const destination = destinationOf(options);
      await writeItems([await readItem(files, options), destination]);
    });
}
