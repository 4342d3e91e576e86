import type { Command } from 'commander';
import type { Words } from '../../algebra/restrict';
import type { ReadOptions } from '../../formats/options';
import type { Item } from '../../item/item';
import { UNKNOWN_LANGUAGES, type Languages } from '../../ptd/languages';
import {
  call,
  named,
  type Expression,
  type OperationName,
  type Options,
} from '../../algebra/recipe/expression';
import { SIGNATURES } from '../../algebra/recipe/signatures';
import { build } from '../build';
import { readArguments, readItemOrWords } from '../input';
import { withInputOptions } from '../input-options';
import { probabilityOption, rankOption } from '../number-options';
import { destinationOf, withOutputOptions, writeItems, type OutputOptions } from '../output';
import { tell } from '../terminal';
import { UsageError } from '../usage-error';

type CommandOptions = ReadOptions &
  OutputOptions &
  Options & { readonly keepFirst?: boolean; readonly text?: boolean; readonly common?: number };

export function addAlgebra(program: Command): void {
  function add(operation: OperationName, description: string, others?: string): Command {
    const command = program.command(operation).description(description).argument('<dict>');
    if (others) command.argument(others);
    return withOutputOptions(withInputOptions(command)).action(() =>
      run(operation, command.args, command.opts()),
    );
  }
  add('union', 'merge dictionaries', '<other...>').option(
    '--pooled',
    'weigh by counts, as if the corpora were one',
  );
  add('intersect', 'keep what all the dictionaries have', '<other...>').option(
    '--keep-first',
    'keep the first one’s probabilities, not the lowest',
  );
  add('compose', 'translate through other languages', '<next...>')
    .option('--top <k>', 'keep each word’s best k translations, and ties', rankOption)
    .option('--prob <p>', 'keep translations of at least this probability', probabilityOption);
  add('restrict', 'keep only the words of a list or of another dictionary', '<words...>')
    .option('--text', 'the words are a document’s: keep its lemmas and phrases')
    .option(
      '--common <n>',
      'with --text, leave out the dictionary’s n commonest words',
      rankOption,
    );
  add('subtract', 'remove the words of a list or of another dictionary', '<words...>');
  add('totalize', 'make each word’s probabilities add up to 1');
  add('lowercase', 'join words that differ only in case');
  add('invert', 'estimate the opposite direction');
}

async function run(
  operation: OperationName,
  files: readonly string[],
  options: CommandOptions,
): Promise<void> {
  const destination = destinationOf(options);
  if (options.common && !options.text) throw new UsageError('--common needs --text');
  const sources = new Map<string, Item | Words>();
  const inputs: Expression[] = [];
  let before: Languages = UNKNOWN_LANGUAGES;
  for (const [i, file] of files.entries()) {
    const isWords = SIGNATURES[operation].takesWords && i > 0;
    // In a chain, --from is where it starts and --to where it ends.
    const isChain = operation === 'compose';
    const own = {
      ...options,
      isOneOfSeveral: files.length > 1,
      from: isChain && i > 0 ? undefined : options.from,
      to: isWords || (isChain && i < files.length - 1) ? undefined : options.to,
    };
    const preferred = {
      from: isChain ? before.to : before.from,
      to: isChain || isWords ? null : before.to,
    };
    const [first] = sources.values();
    const source =
      isWords && options.text && 'about' in first
        ? await (await import('../text-words')).wordsOfText(file, first, options)
        : isWords
          ? await readItemOrWords(file, own, preferred)
          : await readArguments([file], own, preferred);
    if (!('about' in source)) {
      inputs.push({ kind: 'list', words: source.words });
      continue;
    }
    if (isChain || i === 0) before = source.dictionaries[0];
    sources.set(`d${i + 1}`, source);
    inputs.push(named(`d${i + 1}`));
  }
  const { pooled, keepFirst, top, prob } = options;
  const item = await build(
    call(operation, inputs, { pooled, keep_first: keepFirst, top, prob }),
    sources,
    destination,
  );
  const [first] = sources.values();
  if (
    operation === 'subtract' &&
    'about' in first &&
    first.dictionaries[0].words.length === item.dictionaries[0].words.length
  )
    tell('None of those words is in the dictionary, so nothing was removed.');
  if (operation === 'invert') tell('The inverse is an estimate, and so are its counts.');
  await writeItems([[item, destination]]);
}
