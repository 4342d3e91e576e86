import { Option, type Command } from 'commander';
import type { AlignOptions } from '../aligning';
import { withInputOptions } from '../input-options';
import { withOutputOptions } from '../output';

export function addAlign(program: Command): void {
  withOutputOptions(withInputOptions(program.command('align')))
    .description('extract both dictionaries from translation memories or parallel text')
    .argument(
      '<corpus...>',
      'TMX, XLIFF, PO, MO, sentence tables, or two line-aligned or CoNLL-U files in the order of --from and --to',
    )
    .option('--tokenized', 'split at spaces only, and clean nothing')
    .option('--context', 'also learn what gloss needs to translate in context')
    .addOption(
      new Option(
        '--lemmas',
        'count dictionary forms, and not the forms that were written',
      ).conflicts(['context', 'trees']),
    )
    .option('--trees', 'parse the text, and learn from its trees as from CoNLL-U')
    .option('--links <file>', 'write the word links, a line for each input pair')
    .option('--use-links <file>', 'count these links in place of aligning')
    .action(async (paths: string[], options: AlignOptions) =>
      (await import('../aligning')).runAlign(paths, options),
    );
}
