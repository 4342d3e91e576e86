import type { Command } from 'commander';
import type { ReadOptions } from '../../formats/options';
import { arrow } from '../../ptd/languages';
import { statisticsOf } from '../../ptd/statistics';
import { formatCount, formatPercent } from '../../text/numbers';
import { readArguments } from '../input';
import { withInputOptions } from '../input-options';
import { printFigures } from '../terminal';

export function addStats(program: Command): void {
  withInputOptions(program.command('stats'))
    .description('print a dictionary’s size and confidence')
    .argument('<dict>')
    .option('--json', 'print JSON')
    .action(async (file: string, options: ReadOptions & { json?: boolean }) => {
      const [dictionary, reverse] = (await readArguments([file], options)).dictionaries;
      const statistics = statisticsOf(dictionary);
      const { words, translations, tokens, commonest, meanBestProbability } = statistics;
      if (options.json) {
        console.log(
          JSON.stringify({ from: dictionary.from, to: dictionary.to, ...statistics }, null, 2),
        );
        return;
      }
      printFigures([
        [
          'Languages',
          arrow(dictionary) + (reverse ? ' (the file has the other direction too)' : ''),
        ],
        ['Words', formatCount(words)],
        [
          'Translations',
          `${formatCount(translations)} (${(translations / words).toFixed(2)} a word)`,
        ],
        ['Occurrences', tokens === null ? 'unknown' : formatCount(tokens)],
        [
          'Commonest word',
          commonest ? `${commonest.word} (${formatCount(commonest.count)})` : 'unknown',
        ],
        ['Mean best probability', formatPercent(meanBestProbability)],
      ]);
    });
}
