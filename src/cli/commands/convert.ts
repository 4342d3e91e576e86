import type { Command } from 'commander';
import type { ReadOptions } from '../../formats/options';
import { readItem } from '../input';
import { withInputOptions } from '../input-options';
import { destinationOf, withOutputOptions, writeItems, type OutputOptions } from '../output';
import { tell } from '../terminal';

export function addConvert(program: Command): void {
  withOutputOptions(withInputOptions(program.command('convert')))
    .description('write a dictionary in another format')
    .argument(
      '<file...>',
      'the dictionary: a file, a folder, or several files that belong together',
    )
    .option('--sentences', 'keep its sentences, and the context learned from them, in a .ptd file')
    .action(
      async (files: string[], options: ReadOptions & OutputOptions & { sentences?: boolean }) => {
        const destination = destinationOf(options);
        const item = await readItem(files, options);
        if (item.sentences && !options.sentences && destination.format.id === 'ptd')
          tell(
            `Its sentences${item.models ? ' and context models' : ''} are left out; --sentences keeps them.`,
          );
        await writeItems([
          [
            options.sentences || !item.sentences
              ? item
              : { ...item, sentences: undefined, models: undefined },
            destination,
          ],
        ]);
      },
    );
}
