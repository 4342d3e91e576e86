import { createInterface } from 'node:readline';
import type { Command } from 'commander';
import type { WordAnswer } from '../../engine/interpret-word';
import { openItem } from '../../engine/open-item';
import { jsonMember, jsonText } from '../../formats/json';
import type { ReadOptions } from '../../formats/options';
import type { Entry } from '../../ptd/dictionary';
import { noteOn, type Notes } from '../../ptd/notes';
import { counted, formatPercent } from '../../text/numbers';
import { readArguments } from '../input';
import { withInputOptions } from '../input-options';
import { printable } from '../terminal';

export function addQuery(program: Command): void {
  withInputOptions(program.command('query'))
    .description('look words up')
    .argument('<dict>')
    .argument('[word...]', 'without any, a word a line from standard input')
    .option('--json', 'print one JSON object, keyed by the words as asked')
    .action(async (file: string, words: string[], options: ReadOptions & { json?: boolean }) => {
      const item = await readArguments([file], options);
      const asked = { item: openItem(item), side: 0 };
      const { answerWord, wordsLike } = await import('../../engine/look-up');
      const members = new Map<string, string>();
      for await (const word of words.length ? words : typedWords()) {
        const found = await answerWord(word, asked);
        const { entry, origin, paths } = found ?? {};
        if (options.json) {
          if (entry)
            members.set(
              word,
              jsonMember(word, entry, origin && { origin, ...(paths && { paths }) }),
            );
        } else if (entry && !paths)
          console.log(
            (origin ? printable(`${word}: a form of `) : '') + describe(entry, item.notes),
          );
        else console.log(printable(describeMiss(word, await wordsLike(word, asked), found)));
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

function describe({ word, count, translations }: Entry, notes?: Notes): string {
  const heading = `${word} (${count === null ? 'count unknown' : counted(count, 'occurrence')})`;
  const rows = translations.map((each) => {
    const note = noteOn(notes, word, each.word);
    return `${formatPercent(each.p).padStart(8)}  ${each.word}${note && `  (${note})`}`;
  });
  return [heading, ...rows].map(printable).join('\n');
}

function describeMiss(
  word: string,
  { fitting, near }: { fitting: string[]; near: string[] },
  guess?: WordAnswer,
): string {
  if (fitting.length) return `${word}: ${fitting.join(', ')}`;
  const spellings = near.length ? [`Near spellings: ${near.join(', ')}`] : [];
  if (!guess) return [`${word}: not found`, ...spellings].join('. ');
  const rows = guess.entry.translations.map(
    (each, i) =>
      `${formatPercent(each.p).padStart(8)}  ${each.word}  (${guess.paths?.[i].join(' → ')})`,
  );
  return [`${word} (a guess)`, ...rows, ...spellings].join('\n');
}
