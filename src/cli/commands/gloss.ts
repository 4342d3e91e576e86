import { InvalidArgumentError, type Command } from 'commander';
import { TRANSLATOR_PARTS, type TranslatorPart } from '../../translate/translator';
import type { GlossOptions } from '../glossing';
import { withInputOptions } from '../input-options';

function parts(text: string): TranslatorPart[] {
  return text
    .split(/[,+\s]+/)
    .filter(Boolean)
    .map((name) => {
      const part = TRANSLATOR_PARTS.find((each) => each === name.toLowerCase());
      if (!part) throw new InvalidArgumentError(`Choose from ${TRANSLATOR_PARTS.join(', ')}.`);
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
      `some of ${TRANSLATOR_PARTS.join(',')}; by default all that the dictionary has. Static is always used`,
      parts,
    )
    .option('--glossary <dict>', 'its terms and phrases come first')
    .option('--model <file>', 'a .ptd file whose context model to use, such as a starter’s')
    .option('--json', 'print a JSON line for each sentence, with every word’s candidates')
    .action(async (file: string, options: GlossOptions) =>
      (await import('../glossing')).runGloss(file, options),
    );
}
