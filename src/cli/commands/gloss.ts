import { InvalidArgumentError, type Command } from 'commander';
import type { ReadOptions } from '../../formats/options';
import { withInputOptions } from '../input-options';

const PARTS = ['static', 'context', 'derived', 'viterbi'] as const;
export type Part = (typeof PARTS)[number];

export interface GlossOptions extends ReadOptions {
  readonly use?: readonly Part[];
  readonly glossary?: string;
  readonly model?: string;
  readonly json?: boolean;
}

function parts(text: string): Part[] {
  return text
    .split(/[,+\s]+/)
    .filter(Boolean)
    .map((name) => {
      const part = PARTS.find((each) => each === name.toLowerCase());
      if (!part) throw new InvalidArgumentError(`Choose from ${PARTS.join(', ')}.`);
      return part;
    });
}

export function addGloss(program: Command): void {
  withInputOptions(program.command('gloss'))
    .description(
      'gloss each line of standard input, word by word; or transfer the trees of CoNLL-U',
    )
    .argument('<dict>')
    .option(
      '--use <parts>',
      `some of ${PARTS.join(',')}; by default all that the dictionary has. Static is always used`,
      parts,
    )
    .option('--glossary <dict>', 'its terms and phrases come first')
    .option('--model <file>', 'a .ptd file whose context model to use, such as a starter’s')
    .option('--json', 'print a JSON line for each sentence, with every word’s candidates')
    .action(async (file: string, options: GlossOptions) =>
      (await import('../glossing')).runGloss(file, options),
    );
}
