import { createInterface } from 'node:readline';
import type { Command } from 'commander';
import type { WordAnswer } from '../../engine/words/answer-word';
import { detailsOf, hasEntry, hasSigns } from '../../engine/words/word-details';
import { jsonMember, jsonText } from '../../formats/json';
import type { ReadOptions } from '../../formats/options';
import { screenCredits } from '../../item/screen-credits';
import { genderMark } from '../../language/articles';
import { formOf } from '../../language/describe-form';
import type { ShownEntry, ShownTranslation, Warning } from '../../lookup/answer';
import { factsOf, meaningText, withFacts } from '../../lookup/facts';
import { hasMeanings, MODEL_WRITTEN, shownMeanings } from '../../lookup/strong';
import type { Entry, Translation } from '../../ptd/dictionary';
import { counted, formatCount, formatPercent, formatWholePercent } from '../../text/numbers';
import { standardInput } from '../files';
import { openArgument } from '../input';
import { withInputOptions } from '../input-options';
import { printable, tell } from '../terminal';

export function addQuery(program: Command): void {
  withInputOptions(program.command('query'))
    .description('look words up')
    .argument('<dict>')
    .argument('[word...]', 'without any, a word a line from standard input')
    .option('--json', 'print one JSON object, keyed by the words as asked')
    .action(async (file: string, words: string[], options: ReadOptions & { json?: boolean }) => {
      const asked = await openArgument(file, options);
      const { answerWord, pooledEntry, wordsLike } = await import('../../engine/words/answer-word');
      const members = new Map<string, string>();
      for await (const word of words.length ? words : typedWords()) {
        const found = await answerWord(word, asked);
        if (options.json) {
          const details = found && detailsOf(word, found);
          if (found && details) members.set(word, jsonMember(word, pooledEntry(found), details));
        } else if (found && !found.paths) console.log(printable(describeAnswer(word, found)));
        else console.log(printable(describeMiss(word, await wordsLike(word, asked), found)));
      }
      if (options.json) process.stdout.write([...jsonText(members.values())].join(''));
      else
        for (const { name, owner, terms } of screenCredits([asked.item.about]))
          tell(`Uses ${name}, © ${owner}, under CC BY-SA: ${terms}`);
    });
}

async function* typedWords(): AsyncIterable<string> {
  const [stdin, { stderr }] = [standardInput(), process];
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

function describeAnswer(word: string, answer: WordAnswer): string {
  const { entry, origin, notes: forms, parts, warnings } = answer;
  if (origin === 'forbidden')
    return [word, ...warnings.map((each) => describeWarning(each))].join('\n');
  const phrases = (answer.phrases ?? []).map(
    ({ text, count }) => `${`${formatCount(count)}×`.padStart(8)}  ${text}`,
  );
  const lack = parts.length ? [] : ['  not found'];
  const said = forms.map(
    ({ form, lemmas, hedge }) =>
      `${answer.spelling ?? word}: ${formOf(form, hedge)} ${lemmas.join(' or ')}`,
  );
  const isAside = forms.some(({ hedge }) => hedge === 'also');
  return [
    ...(isAside ? [] : said),
    ...(hasEntry(answer)
      ? (answer.shown ?? []).map((each, i) =>
          i ? describe(each, each, []) : describe(entry, each, warnings),
        )
      : lack),
    ...(isAside ? said : []),
    ...(phrases.length ? [`${word}, as a whole phrase`, ...phrases] : []),
    ...(parts.length ? [`${word} = ${parts.map((part) => part.word).join(' + ')}`] : []),
    ...parts.map(
      (part) =>
        `  ${withFacts(part.word, [part.latin])}: ${withFacts(part.gloss ?? 'not found', [part.glossLatin])}`,
    ),
  ].join('\n');
}

function headingOf(entry: ShownEntry): string {
  const { word, count, kind, gender, reading, latin, sound, origin, translations } = entry;
  const facts = kind
    ? [
        reading,
        latin,
        translations[0].wordClass === 'NOUN' && gender && genderMark(gender),
        origin.isLeftInEnglish ? 'only in English' : origin.isThroughEnglish && 'through English',
      ]
    : [
        count === null ? 'count unknown' : counted(count, 'occurrence'),
        origin.isEstimate && 'estimated from the other direction',
      ];
  return withFacts(word, facts) + (sound ? `  /${sound}/` : '');
}

function meaningRows(entry: ShownEntry): string[] {
  return shownMeanings(entry, entry.translations).flatMap((meaning) => {
    const { share, synonyms } = meaning;
    const figure = share === undefined ? '' : formatWholePercent(share).padStart(8);
    const also = synonyms.map(({ word, latin, usage }) => withFacts(word, [latin, usage]));
    return [
      `${figure}  ${meaningText(meaning, 'other')}`,
      ...(also.length ? [`${' '.repeat(figure.length)}    also ${also.join(', ')}`] : []),
    ];
  });
}

function translationRows(entry: Entry, shown: ShownEntry): string[] {
  // The app shows only so many translations.
  const all: (Translation & Partial<ShownTranslation>)[] = [
    ...shown.translations,
    ...entry.translations.slice(shown.translations.length),
  ];
  return all.map(({ word, p, ...sense }) => {
    const figure = { own: formatPercent(p), rounded: formatWholePercent(p), none: '' }[
      shown.figures
    ];
    const facts = factsOf({ word, ...sense }).join('; ');
    return `${figure && figure.padStart(8)}  ${word}${facts && `  (${facts})`}`;
  });
}

function describe(entry: Entry, shown: ShownEntry, warnings: readonly Warning[]): string {
  return [
    headingOf(shown),
    ...(hasMeanings(shown) ? meaningRows(shown) : translationRows(entry, shown)),
    ...(hasSigns(shown) ? [`  ${MODEL_WRITTEN}`] : []),
    ...warnings.map((each) => describeWarning(each, shown.word)),
  ].join('\n');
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
    (each, i) => `  ${each.word}  (${guess.paths?.[i].join(' → ')})`,
  );
  return [`${word} (a guess)`, ...rows, ...spellings].join('\n');
}
