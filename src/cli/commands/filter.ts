import { Option, type Command } from 'commander';
import type { Condition } from '../../algebra/condition';
import { DEFAULT_RULES } from '../../algebra/filter';
import type { ReadOptions } from '../../formats/options';
import { hasCounts } from '../../ptd/dictionary';
import { withSideFirst, type Item } from '../../item/item';
import { reversed } from '../../ptd/languages';
import {
  call,
  named,
  type Call,
  type Expression,
  type Options,
} from '../../algebra/recipe/expression';
import { parseCondition } from '../../algebra/recipe/parse';
import { printCondition } from '../../algebra/recipe/print';
import { build, pointedAt } from '../build';
import { isFolder, readArguments } from '../input';
import { withInputOptions } from '../input-options';
import { countOption, probabilityOption, rankOption } from '../number-options';
import { destinationOf, withOutputOptions, writeItems, type OutputOptions } from '../output';
import { tell } from '../terminal';
import { UsageError } from '../usage-error';

type FilterOptions = ReadOptions &
  OutputOptions &
  Options & { readonly where?: string; readonly oneWay?: boolean };

export function addFilter(program: Command): void {
  withOutputOptions(withInputOptions(program.command('filter')))
    .description('drop rare words, unlikely translations and whatever is not a word')
    .argument('<dict>')
    .argument('[reverse]', 'keep only what translates back in this; -o A,B then writes both')
    .option('--occs <n>', `the least count (default ${DEFAULT_RULES.occs})`, countOption)
    .option(
      '--prob <p>',
      `the least probability (default ${DEFAULT_RULES.prob})`,
      probabilityOption,
    )
    .option('--top <k>', 'of what passes, keep each word’s best k, and ties', rankOption)
    .option('--numbers', 'keep numbers')
    .option('--symbols', 'keep symbols')
    .option('--none', 'keep the empty word')
    .option('--one-way', 'filter a pair without checking that translations translate back')
    .addOption(
      new Option(
        '--where <condition>',
        "apply only this, as in 'p >= 0.05 and rank <= 3'",
      ).conflicts(['occs', 'prob', 'numbers', 'symbols', 'none']),
    )
    .action((file: string, reverse: string | undefined, options: FilterOptions) =>
      run(file, reverse, options).catch((error: unknown) => {
        throw pointedAt(error, options.where ?? '', '--where');
      }),
    );
}

async function run(
  file: string,
  reverseFile: string | undefined,
  options: FilterOptions,
): Promise<void> {
  const isPair = reverseFile !== undefined || isFolder(file);
  const paths = isPair ? (options.output?.split(',') ?? [undefined]) : [options.output];
  if (paths.length > 2 || (paths[0] === paths[1] && paths.length > 1))
    throw new UsageError('-o takes one file, or two different ones with a comma between');
  const destinations = paths.map((output) => destinationOf({ ...options, output }));
  const condition = options.where === undefined ? undefined : parseCondition(options.where);

  const isOneOfSeveral = reverseFile !== undefined;
  const forward = await readArguments([file], { ...options, isOneOfSeveral });
  const backward = reverseFile
    ? await readArguments(
        [reverseFile],
        { ...options, isOneOfSeveral, from: options.to, to: options.from },
        reversed(forward.dictionaries[0]),
      )
    : isPair && forward.dictionaries.length > 1
      ? withSideFirst(forward, 1)
      : undefined;
  if (!backward && paths.length > 1)
    throw new UsageError(`${file} has one direction, so -o takes one file`);
  const sources = new Map<string, Item>([
    ['d1', forward],
    ...(backward ? [['d2', backward] as const] : []),
  ]);
  const isTwoWay = backward !== undefined && !options.oneWay;
  const { occs, prob, top, numbers, symbols, none } = options;
  const recipe = (names: string[], test = condition): Call => ({
    ...call('filter', names.slice(0, isTwoWay ? 2 : 1).map(named), {
      occs,
      prob,
      top,
      numbers,
      symbols,
      none,
    }),
    condition: test,
  });

  const first = await build(recipe(['d1', 'd2']), sources, destinations[0]);
  const [, second] = destinations;
  const keepsBoth = backward && !second && destinations[0].format.id === 'ptd';
  const other =
    (second || keepsBoth) &&
    (await build(
      recipe(['d2', 'd1'], condition && mirrored(condition)),
      sources,
      second ?? destinations[0],
    ));
  const kept = [
    condition ? `where ${printCondition(condition)}` : describeRules(options, forward),
    isTwoWay && 'only translations that translate back',
    top && `then each word’s best ${top}, with ties`,
  ];
  tell(`Kept ${kept.filter(Boolean).join('; ')}.`);
  if (other && second)
    await writeItems([
      [first, destinations[0]],
      [other, second],
    ]);
  else
    await writeItems([
      [
        other ? { ...first, dictionaries: [...first.dictionaries, ...other.dictionaries] } : first,
        destinations[0],
      ],
    ]);
}

/** In the other direction, the words are the translations. */
function mirrored(test: Condition<Expression>): Condition<Expression> {
  if ('parts' in test) return { ...test, parts: test.parts.map(mirrored) };
  if (test.kind === 'not') return { ...test, part: mirrored(test.part) };
  if (test.kind === 'number' || test.kind === 'same') return test;
  return { ...test, field: test.field === 'word' ? 'translation' : 'word' };
}

function describeRules(
  { occs = DEFAULT_RULES.occs, prob = DEFAULT_RULES.prob, numbers, symbols, none }: Options,
  { dictionaries }: Item,
): string {
  const dropped = [!numbers && 'numbers', !symbols && 'symbols', !none && '(none)'].filter(Boolean);
  const count = `count >= ${occs}${hasCounts(dictionaries[0]) ? '' : ' (skipped where counts are unknown)'}`;
  return `${count}, p >= ${prob}${dropped.length ? `; dropped ${dropped.join(', ')}` : ''}`;
}
