import type { Command } from 'commander';
import { readItem, withInputOptions, type InputOptions } from '../input';
import { outputOption, writeItem } from '../output';

export function addConvert(program: Command): void {
  withInputOptions(program.command('convert'))
    .description('write a dictionary in another format')
    .argument(
      '<file...>',
      'the dictionary: a file, a folder, or several files that belong together',
    )
    .addOption(outputOption())
    .action(async (files: string[], options: InputOptions & { output?: string }) => {
      await writeItem(await readItem(files, options), options.output);
    });
}
