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
      for await (const word of words.length ? words : typedWords()) {
        const entry = await closestEntry(lexicon, word);
        const found = entry ? { entry } : await interpreted(lexicon, word);
        if (options.json) {
          if (found) members.set(word, jsonMember(word, found.entry));
        } else if (!found) console.log(await describeMiss(lexicon, word));
        else console.log(printable(found.label ?? '') + describe(found.entry, notes));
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

async function interpreted(
  lexicon: Lexicon,
  word: string,
): Promise<{ entry: Entry; label?: string } | null> {
  const { findInflected } = await import('../../lookup/inflected');
  const headword = await findInflected(lexicon, cleanQuery(word));
  const entry = headword ? await readEntry(lexicon.entries, headword) : null;
  return entry && { entry, label: `${word}: a form of ` };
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
  const near = (await findNear(lexicon, cleanQuery(word), NEAR_WORDS)).map((each) => each.word);
  return printable(
    `${word}: not found${near.length ? `. Near spellings: ${near.join(', ')}` : ''}`,
  );
}
