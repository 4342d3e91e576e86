import { learnContext } from '../engine/context';
import { openItem, type OpenSide } from '../engine/open-item';
import { sourceOf } from '../engine/sources';
import { routeFor } from '../engine/starters';
import { textTranslator, type ShownSentence } from '../engine/translate-text';
import { hasStaleContext } from '../item/models';
import { arrow } from '../ptd/languages';
import { counted } from '../text/numbers';
import { standardInputLines } from './files';
import { glossaryIn, inFile, type GlossOptions } from './glossing';
import { directionOf, readArguments } from './input';
import { openShipped, pairNamedBy, readWithSentences } from './shipped';
import { UsageError } from './usage-error';
import { printable, tell, withProgress } from './terminal';

/** With this share of its words unknown, the text is likely in the other language. */
const MANY_UNKNOWN = 1 / 3;

/** The user's own dictionary, and behind it whatever ships for its languages. */
async function sidesOf(argument: string, options: GlossOptions): Promise<OpenSide[]> {
  const pair = pairNamedBy(argument);
  if (pair) return [await openShipped(directionOf(pair, options), readWithSentences)];
  let item = await readArguments([argument], options);
  if (item.memory && hasStaleContext(openItem(item))) {
    tell(
      `${argument}: Its context is from an earlier version, and is learned again. To keep the new one, run ptd convert --sentences.`,
    );
    item = await withProgress((stage) => learnContext(item, stage));
  }
  const own = { item: openItem(item), side: 0 };
  return !options.alone && routeFor(own.item.languages).length
    ? [own, await openShipped(own.item.languages, readWithSentences)]
    : [own];
}

/** Piped output is left plain, for scoring. */
function marked({ words, text }: ShownSentence): string {
  return process.stdout.isTTY
    ? words
        .map((word) => `${word.isSpaced ? ' ' : ''}${word.text}${word.mark ? '(?)' : ''}`)
        .join('')
    : text;
}

export async function runTranslate(argument: string, options: GlossOptions): Promise<void> {
  const { use, glossary, json } = options;
  const sources = (await sidesOf(argument, options)).map((each) => sourceOf(each));
  const [{ origin }] = sources;
  const glossaries = glossary ? [await inFile(glossary, () => glossaryIn(glossary, origin))] : [];
  const translator = await textTranslator(sources, { use, glossaries });
  if (!translator.knowsSentences && use?.some((part) => part === 'deep' || part === 'phrases'))
    throw new UsageError(
      `${argument} has no model for that; ptd align --context learns one, and the deep route needs language packs`,
    );
  if (!translator.knowsSentences && !use)
    tell(
      `${argument}: This is word for word. No sentence model ships for ${arrow(origin)}; ptd align --context learns one.`,
    );
  let [words, unknown] = [0, 0];
  await inFile('standard input', async () => {
    for await (const lines of standardInputLines(options.encoding)) {
      for (const source of lines) {
        const sentences: ShownSentence[] = [];
        for (const sentence of translator.sentencesIn(source))
          sentences.push(await translator.translate(sentence));
        const text = sentences.map((each) => each.text).join(' ');
        console.log(
          json
            ? JSON.stringify({ source, text, sentences })
            : printable(sentences.map(marked).join(' ')),
        );
        for (const { mark, text } of sentences.flatMap((each) => each.words)) {
          words += Number(/\p{L}/u.test(text));
          unknown += Number(mark === 'unknown');
        }
      }
    }
  });
  if (unknown && !json)
    tell(`${counted(unknown, 'unknown word')} left as written; --json shows which.`);
  if (unknown >= MANY_UNKNOWN * words && unknown > 1)
    tell(`This was ${arrow(origin)}; --from chooses the other direction.`);
}
