import { createInterface } from 'node:readline';
import type { Command } from 'commander';
import type { WordAnswer } from '../../engine/look-up';
import { openItem } from '../../engine/open-item';
import { jsonMember, jsonText } from '../../formats/json';
import type { ReadOptions } from '../../formats/options';
import { formOf } from '../../language/describe-form';
import type { Warning } from '../../lookup/answer';
import type { Entry, Translation } from '../../ptd/dictionary';
import { noteOn, statusesOn, type Notes } from '../../ptd/notes';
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
        if (options.json) {
          if (found && (hasEntry(found) || found.parts.length))
            members.set(word, jsonMember(word, found.entry, detailsOf(word, found)));
        } else if (found && !found.paths)
          console.log(printable(describeAnswer(word, found, item.notes)));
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

function detailsOf(
  asked: string,
  { entry, origin, paths, readings, parts, warnings }: WordAnswer,
): object {
  const forbidden = warnings
    .filter(({ meaning }) => meaning === entry.word)
    .map(({ word }) => word);
  const shownParts = parts.map(({ word, translations }) => ({
    word,
    trans: Object.fromEntries(translations.map((each) => [each.word, each.p])),
  }));
  return {
    ...(readings.length && asked === entry.word && { word: entry.word }),
    ...(origin && { origin }),
    ...(paths && { paths }),
    ...(forbidden.length && { forbidden }),
    ...(readings.length && {
      readings: readings.map(({ lemma, wordClass, feats }) => ({ lemma, upos: wordClass, feats })),
    }),
    ...(parts.length && { parts: shownParts }),
  };
}

const hasEntry = ({ entry, origin }: WordAnswer): boolean =>
  !origin || entry.translations.length > 0;

function describeAnswer(word: string, answer: WordAnswer, notes?: Notes): string {
  const { entry, origin, notes: forms, parts, warnings } = answer;
  if (origin === 'forbidden')
    return [word, ...warnings.map((each) => describeWarning(each))].join('\n');
  const lack = parts.length ? [] : ['  not found'];
  const said = forms.map(
    ({ form, lemmas, hedge }) =>
      `${answer.spelling ?? word}: ${formOf(form, hedge)} ${lemmas.join(' or ')}`,
  );
  const isAside = forms.some(({ hedge }) => hedge === 'also');
  return [
    ...(isAside ? [] : said),
    ...(hasEntry(answer) ? [describe(entry, notes, warnings)] : lack),
    ...(isAside ? said : []),
    ...(parts.length ? [`${word} = ${parts.map((part) => part.word).join(' + ')}`] : []),
    ...parts.map((part) => `  ${part.word}: ${part.gloss ?? 'not found'}`),
  ].join('\n');
}

function describe(
  { word, count, translations }: Entry,
  notes: Notes | undefined,
  warnings: readonly Warning[],
): string {
  const heading = `${word} (${count === null ? 'count unknown' : counted(count, 'occurrence')})`;
  const isPreferred = (each: Translation): boolean =>
    statusesOn(notes, word, each.word)[1] === 'preferred';
  const ordered = translations.toSorted((a, b) => Number(isPreferred(b)) - Number(isPreferred(a)));
  const rows = ordered.map((each) => {
    const note = [isPreferred(each) && 'preferred', noteOn(notes, word, each.word)]
      .filter(Boolean)
      .join('; ');
    return `${formatPercent(each.p).padStart(8)}  ${each.word}${note && `  (${note})`}`;
  });
  return [heading, ...rows, ...warnings.map((each) => describeWarning(each, word))].join('\n');
}

/** Under the meaning's own entry, the word alone is enough. */
function describeWarning({ word, meaning, instead, note }: Warning, headword?: string): string {
  const advice = instead.length ? `; use ${instead.join(', ')}` : '';
  const rest = meaning === headword ? '' : ` for ${meaning}${advice}`;
  return `  don't use ${word}${rest}${note && `  (${note})`}`;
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
