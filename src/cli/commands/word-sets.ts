import type { Command } from 'commander';
import {
  CONCEPT_RULES,
  findWordSets,
  PAIR_RULES,
  type ConceptRules,
  type PairRules,
  type SetKind,
  type WordSet,
} from '../../algebra/word-sets';
import type { ReadOptions } from '../../formats/options';
import { encodeText } from '../../io/text';
import { reversed } from '../../ptd/languages';
import { writeStandardOutput } from '../files';
import { readArguments } from '../input';
import { withInputOptions } from '../input-options';
import { countOption, probabilityOption } from '../number-options';
import { printable, tell } from '../terminal';
import { UsageError } from '../usage-error';

type SetOptions = ReadOptions & Partial<ConceptRules> & { rank?: boolean; json?: boolean };

export function addWordSets(program: Command): void {
  const add = (name: string, kind: SetKind, { occs, prob, backProb }: PairRules): Command =>
    withInputOptions(program.command(name))
      .argument('<dict>')
      .argument('[reverse]', 'the other direction, unless <dict> has both')
      .option('--occs <n>', `the least count of each word (default ${occs})`, countOption)
      .option('--prob <p>', `the least probability (default ${prob})`, probabilityOption)
      .option(
        '--back-prob <p>',
        `the least probability of the way back (default ${backProb})`,
        probabilityOption,
      )
      .option('--rank', 'start each line with its score')
      .option('--json', 'print JSON')
      .action((file: string, reverse: string | undefined, options: SetOptions) =>
        run(kind, file, reverse, options),
      );
  add('ucts', 'concepts', CONCEPT_RULES)
    .description('list concept sets: words that translate only each other')
    .option(
      '--max-occs <n>',
      `the highest count of each word (default ${CONCEPT_RULES.maxOccs})`,
      countOption,
    );
  add('bws', 'pairs', PAIR_RULES).description(
    'list mutual pairs: likely translations that translate back',
  );
}

/** As nat-ptd prints it: `[1.750000]car=automóvel,carro`. */
function printSet({ words, translations, score }: WordSet, withScore = false): string {
  return `${withScore ? `[${score.toFixed(6)}]` : ''}${words.join(',')}=${translations.join(',')}`;
}

async function run(
  kind: SetKind,
  file: string,
  reverse: string | undefined,
  given: SetOptions,
): Promise<void> {
  const options = { ...given, isOneOfSeveral: reverse !== undefined };
  const { dictionaries } = await readArguments([file], options);
  const [forward] = dictionaries;
  const turned = { ...options, from: options.to, to: options.from };
  const backward = reverse
    ? (await readArguments([reverse], turned, reversed(forward))).dictionaries[0]
    : dictionaries.at(1);
  if (!backward) throw new UsageError(`${file} has one direction; give its reverse after it`);
  const sets = findWordSets(kind, forward, backward, given);
  if (given.json) return console.log(JSON.stringify(sets, null, 2));
  if (sets.length === 0) tell('Nothing passes these limits; --help lists them.');
  await writeStandardOutput(
    encodeText(sets.map((set) => `${printable(printSet(set, given.rank))}\n`)),
  );
}
