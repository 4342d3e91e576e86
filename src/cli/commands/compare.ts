import type { Command } from 'commander';
import { compare } from '../../algebra/compare';
import { distance } from '../../algebra/distance';
import type { ReadOptions } from '../../formats/options';
import type { Dictionary, Entry } from '../../ptd/dictionary';
import { formatCount, formatPercent } from '../../text/numbers';
import { readArguments } from '../input';
import { withInputOptions } from '../input-options';
import { printable, printFigures } from '../terminal';

async function readBoth(
  first: string,
  second: string,
  given: ReadOptions,
): Promise<[Dictionary, Dictionary]> {
  const options = { ...given, isOneOfSeveral: true };
  const [a] = (await readArguments([first], options)).dictionaries;
  return [a, (await readArguments([second], options, a)).dictionaries[0]];
}

export function addCompare(program: Command): void {
  withInputOptions(program.command('distance'))
    .description('print how far apart two dictionaries are, from 0 to 1')
    .arguments('<a> <b>')
    .action(async (a: string, b: string, options: ReadOptions) => {
      console.log(String(Number(distance(...(await readBoth(a, b, options))).toFixed(12))));
    });

  withInputOptions(program.command('compare'))
    .description('compare two dictionaries, or judge one against a gold list')
    .arguments('<a> <b>')
    .option('--json', 'print JSON')
    .action(async (a: string, b: string, options: ReadOptions & { json?: boolean }) => {
      const comparison = compare(...(await readBoth(a, b, options)));
      if (options.json) return console.log(JSON.stringify(comparison, null, 2));
      const { words, overlap, agreement, gold, mostDifferent } = comparison;
      printFigures([
        ['Distance', comparison.distance.toFixed(3)],
        ['Words', `${formatCount(words.first)} and ${formatCount(words.second)}`],
        ['Overlap', `${formatPercent(overlap)} (${formatCount(words.shared)} in both)`],
        [
          'Same best translation',
          agreement === null ? 'no shared words' : formatPercent(agreement),
        ],
      ]);
      console.log('\nWith the second as a gold list:');
      printFigures([
        ['Coverage', formatPercent(gold.coverage)],
        ['Precision at 1', formatPercent(gold.precisionAt1)],
        ['Precision at 5', formatPercent(gold.precisionAt5)],
      ]);
      const best = ({ translations: [{ word, p }] }: Entry): string =>
        `${word} ${formatPercent(p)}`;
      if (mostDifferent.length) console.log('\nThe words that differ most:');
      for (const { first, second } of mostDifferent)
        console.log(printable(`${first.word}: ${best(first)} | ${best(second)}`));
    });
}
