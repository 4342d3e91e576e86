import type { Command } from 'commander';
import { recogniseLines } from '../../engine/sentences/recognise-lines';
import type { Chunks } from '../../io/bytes';
import type { FormTable } from '../../language/language';
import { loadGrammar } from '../../language/load';
import { PACK_LANGUAGES } from '../../language/pack/shipped';
import { InputError, locate } from '../../ptd/errors';
import { utf8Encoder } from '../../ptd/utf8';
import { standardInputLines, writeStandardOutput } from '../files';
import { collectEarly, keepYoungHeapSmall } from '../heap';
import { languageOption } from '../input-options';
import { printable } from '../terminal';

interface GrammarOptions {
  readonly language: string;
  readonly encoding?: string;
  readonly json?: boolean;
}

function withLanguage(command: Command): Command {
  return command
    .requiredOption('--language <language>', `one of ${PACK_LANGUAGES.join(', ')}`, languageOption)
    .option('--encoding <name>', 'of standard input, when it is not UTF-8');
}

async function print(pieces: AsyncIterable<string>): Promise<void> {
  async function* chunks(): Chunks {
    for await (const piece of pieces) if (piece) yield utf8Encoder.encode(piece);
  }
  await writeStandardOutput(chunks()).catch((error: unknown) => {
    throw locate(error, { file: 'standard input' });
  });
}

function describeTable({ lemma, wordClass, forms, isGuess }: FormTable): string {
  const width = Math.max(...forms.map(({ form }) => form.length));
  const rows = forms.map(({ form, feats }) => `  ${form.padEnd(width)}  ${feats}`);
  return [`${lemma} (${wordClass}${isGuess ? ', a guess' : ''})`, ...rows].join('\n');
}

export function addGrammar(program: Command): void {
  withLanguage(program.command('analyse'))
    .description('tag and parse the text or CoNLL-U of standard input, and print CoNLL-U')
    .action(async ({ language, encoding }: GrammarOptions) => {
      collectEarly();
      keepYoungHeapSmall();
      const [{ analyseLines }] = await Promise.all([
        import('../../engine/sentences/analyse'),
        loadGrammar(language),
      ]);
      await print(analyseLines(await recogniseLines(standardInputLines(encoding)), language));
    });

  withLanguage(program.command('inflect'))
    .description('print the forms of words')
    .argument('[lemma...]', 'without any, it fills in the forms of the CoNLL-U of standard input')
    .option('--json', 'print a JSON list of tables')
    .action(async (lemmas: string[], { language, encoding, json }: GrammarOptions) => {
      const [{ inflectLines, tablesOf }, grammar] = await Promise.all([
        import('../../engine/sentences/analyse'),
        loadGrammar(language),
      ]);
      if (lemmas.length === 0 && json)
        throw new InputError('--json prints tables, so it needs the words as arguments');
      if (lemmas.length === 0) return print(inflectLines(standardInputLines(encoding), language));
      const tables = lemmas.flatMap((lemma) => tablesOf(grammar, lemma));
      const plain = tables.map(({ wordClass, isGuess, ...table }) => ({
        ...table,
        upos: wordClass,
        guess: isGuess,
      }));
      console.log(
        json ? JSON.stringify(plain, null, 2) : printable(tables.map(describeTable).join('\n\n')),
      );
    });
}
