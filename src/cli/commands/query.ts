import { createInterface } from 'node:readline';
import type { Command } from 'commander';
import { jsonMember, jsonText } from '../../formats/json';
import { lexiconOf, type Lexicon } from '../../lookup/lexicon';
import { cleanQuery, findMatches } from '../../lookup/matches';
import { findNear } from '../../lookup/near';
import type { Entry } from '../../ptd/dictionary';
import { readEntry } from '../../ptd/paged-table';
import { counted, formatPercent } from '../../text/numbers';
import { readDictionary, withInputOptions, type InputOptions } from '../input';
import { printable } from '../terminal';

const NEAR_WORDS = 5;

export function addQuery(program: Command): void {
  withInputOptions(program.command('query'))
    .description('look words up')
    .argument('<dict>')
    .argument('[word...]', 'without any, a word a line from standard input')
    .option('--json', 'print one JSON object, keyed by the words as asked')
    .action(async (file: string, words: string[], options: InputOptions & { json?: boolean }) => {
      const lexicon = lexiconOf(await readDictionary(file, options));
      const members = new Map<string, string>();
      for await (const word of words.length ? words : typedWords()) {
        const entry = await closestEntry(lexicon, word);
        if (!options.json) console.log(entry ? describe(entry) : await describeMiss(lexicon, word));
        else if (entry) members.set(word, jsonMember(word, entry));
      }
      if (options.json) process.stdout.write([...jsonText(members.values())].join(''));
    });
}

async function* typedWords(): AsyncIterable<string> {
  const { stdin, stderr } = process;
  const lines = createInterface({
    input: stdin,
    output: stdin.isTTY ? stderr : undefined,
    prompt: 'word> ',
  });
  lines.prompt();
  for await (const line of lines) {
    if (line.trim()) yield line.trim();
    if (stdin.isTTY && !stdin.readableEnded) lines.prompt();
  }
}

async function closestEntry(lexicon: Lexicon, word: string): Promise<Entry | null> {
  const exact = await readEntry(lexicon.entries, word.normalize());
  if (exact) return exact;
  const [match] = await findMatches(lexicon, cleanQuery(word));
  return match ? readEntry(lexicon.entries, match.word) : null;
}

function describe({ word, count, translations }: Entry): string {
  const heading = `${word} (${count === null ? 'count unknown' : counted(count, 'occurrence')})`;
  const rows = translations.map(({ word, p }) => `${formatPercent(p).padStart(8)}  ${word}`);
  return [heading, ...rows].map(printable).join('\n');
}

async function describeMiss(lexicon: Lexicon, word: string): Promise<string> {
  const near = (await findNear(lexicon, cleanQuery(word), NEAR_WORDS)).map((each) => each.word);
  return printable(
    `${word}: not found${near.length ? `. Near spellings: ${near.join(', ')}` : ''}`,
  );
}
