import type { Command } from 'commander';
import type { TermsOptions } from '../finding-terms';
import { withInputOptions } from '../input-options';
import { rankOption } from '../number-options';

export function addTerms(program: Command): void {
  withInputOptions(program.command('terms'))
    .description('extract term pairs from translation memories or parallel text, best first')
    .argument('<corpus...>', 'as for align, or one .ptd file that has its sentences')
    .option('--patterns <file>', 'translation patterns in NATools’ language, in place of ours')
    .option('--general <dict>', 'a dictionary with everyday words’ counts, in place of a starter')
    .option('--top <number>', 'keep this many terms', rankOption)
    .option('--tokenized', 'split at spaces only, and clean nothing')
    .option('--use-links <file>', 'use these word links in place of aligning')
    .option(
      '-o, --output <file>',
      'a glossary (.tsv .csv .xlsx .tbx .txt) or any dictionary format; without it, TSV goes to standard output',
    )
    .action(async (paths: string[], options: TermsOptions) =>
      (await import('../finding-terms')).runTerms(paths, options),
    );
}
