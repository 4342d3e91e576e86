import { createInterface } from 'node:readline';
import type { Command } from 'commander';
import type { ReadOptions } from '../../formats/options';
import { jsonMember, jsonText } from '../../formats/json';
import { lexiconOf, type Lexicon } from '../../lookup/lexicon';
import { cleanQuery, findMatches } from '../../lookup/matches';
import { findNear } from '../../lookup/near';
import { hasWildcards, matchWildcards } from '../../lookup/suggest';
import type { Entry } from '../../ptd/dictionary';
import { noteOn, type Notes } from '../../ptd/notes';
import { readEntry } from '../../ptd/paged-table';
import { counted, formatPercent } from '../../text/numbers';
import { readItem } from '../input';
import { withInputOptions } from '../input-options';
import type { Interpreted, Interpreter } from '../interpreting';
import { printable } from '../terminal';

const NEAR_WORDS = 5;
const PATTERN_MATCHES = 40;

export function addQuery(program: Command): void {
  withInputOptions(program.command('query'))
    .description('look words up')
    .argument('<dict>')
    .argument('[word...]', 'without any, a word a line from standard input')
    .option('--json', 'print one JSON object, keyed by the words as asked')
    .action(async (file: string, words: string[], options: ReadOptions & { json?: boolean }) => {
      const { dictionaries, notes } = await readItem([file], options);
      const lexicon = lexiconOf(dictionaries[0]);
      const members = new Map<string, string>();
      let interpreter: Interpreter | undefined;
      for await (const word of words.length ? words : typedWords()) {
        const entry = await closestEntry(lexicon, word);
        if (!entry)
          interpreter ??= (await import('../interpreting')).interpreterOf(dictionaries, lexicon);
        const found: Interpreted | undefined = entry ? { entry } : await interpreter?.(word);
        if (options.json) {
          if (found) members.set(word, jsonMember(word, found.entry, found.origin));
        } else if (!found) console.log(await describeMiss(lexicon, word));
        else if (found.origin?.paths)
          console.log(
            `${describeGuess(found.entry, found.origin.paths)}${await nearSpellings(lexicon, word, '\n')}`,
          );
        else
          console.log(
            (found.origin ? printable(`${word}: a form of `) : '') + describe(found.entry, notes),
          );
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

function describe({ word, count, translations }: Entry, notes?: Notes): string {
  const heading = `${word} (${count === null ? 'count unknown' : counted(count, 'occurrence')})`;
  const rows = translations.map((each) => {
    const note = noteOn(notes, word, each.word);
    return `${formatPercent(each.p).padStart(8)}  ${each.word}${note && `  (${note})`}`;
  });
  return [heading, ...rows].map(printable).join('\n');
}

async function describeMiss(lexicon: Lexicon, word: string): Promise<string> {
  const fitting = hasWildcards(word)
    ? await matchWildcards(lexicon, cleanQuery(word), PATTERN_MATCHES)
    : [];
  if (fitting.length) return printable(`${word}: ${fitting.map((each) => each.word).join(', ')}`);
  return printable(`${word}: not found`) + (await nearSpellings(lexicon, word, '. '));
}

async function nearSpellings(lexicon: Lexicon, word: string, joiner: string): Promise<string> {
  const near = (await findNear(lexicon, cleanQuery(word), NEAR_WORDS)).map((each) => each.word);
  return near.length ? printable(`${joiner}Near spellings: ${near.join(', ')}`) : '';
}

function describeGuess(
  { word, translations }: Entry,
  paths: readonly (readonly string[])[],
): string {
  const rows = translations.map(
    (each, i) => `${formatPercent(each.p).padStart(8)}  ${each.word}  (${paths[i].join(' → ')})`,
  );
  return printable([`${word} (a guess)`, ...rows].join('\n'));
}
