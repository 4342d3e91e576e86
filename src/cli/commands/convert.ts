import type { Command } from 'commander';
import { learnContext } from '../../engine/extracting/context';
import { itemToExport } from '../../engine/exporting/export';
import { openItem } from '../../engine/items/open-item';
import type { ReadOptions } from '../../formats/options';
import { hasStaleContext } from '../../item/models';
import { readArguments } from '../input';
import { withInputOptions } from '../input-options';
import {
  destinationOf,
  nameOf,
  withOutputOptions,
  writeItems,
  type OutputOptions,
} from '../output';
import { tell, withProgress } from '../terminal';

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
        const item = await readArguments(files, options);
        // Only this format holds sentences and models.
        if (destination.format.id !== 'ptd') return writeItems([[item, destination]]);
        const withSentences = options.sentences ?? false;
        const request = {
          format: 'ptd',
          side: 0,
          name: nameOf(destination),
          withSentences,
        } as const;
        const isStale = withSentences && item.memory && hasStaleContext(openItem(item));
        const current = isStale ? await withProgress((stage) => learnContext(item, stage)) : item;
        const exported = await itemToExport(openItem(current), request);
        if (item.memory && !exported.memory)
          tell(
            `Its sentences${item.models ? ' and context models' : ''} are left out; --sentences keeps them.`,
          );
        await writeItems([[exported, destination]]);
      },
    );
}
