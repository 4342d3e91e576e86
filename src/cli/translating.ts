import { collectEarly } from './heap';
import type { ShownDoubt } from '../engine/sentences/doubts';
import type { OpenSide } from '../engine/items/open-item';
import { sourceOf } from '../engine/items/sources';
import { translateLine } from '../engine/sentences/translate-line';
import {
  textTranslator,
  type ShownAs,
  type ShownSentence,
} from '../engine/sentences/translate-text';
import { UNCHECKED } from '../lookup/strong';
import { arrow } from '../ptd/languages';
import { counted } from '../text/numbers';
import { joinLine } from '../translate/writing/write-out';
import { standardInputLines } from './files';
import {
  doubtDirection,
  glossariesIn,
  inFile,
  renewed,
  type SentenceOptions,
} from './sentence-input';
import { directionOf, readArguments } from './input';
import { pairNamedBy, shipped } from './shipped';
import { UsageError } from './usage-error';
import { printable, tell } from './terminal';

async function sidesOf(argument: string, options: SentenceOptions): Promise<OpenSide[]> {
  const pair = pairNamedBy(argument);
  if (pair) return [await shipped.open(directionOf(pair, options), 'sentences')];
  const item = await renewed(await readArguments([argument], options), argument, options);
  return shipped.behind(item, options.alone);
}

/** Piped output is left plain, for scoring. */
function marked({ words, text }: ShownSentence): string {
  return process.stdout.isTTY
    ? words
        .map((word) => `${word.isSpaced ? ' ' : ''}${word.text}${word.mark ? '(?)' : ''}`)
        .join('')
    : text;
}

function described({ source, taken, others }: ShownDoubt): string {
  const meanings = others.map(({ label, word, onward = word }) =>
    label ? `${label} → ${onward}` : onward,
  );
  return `${source}: ${taken ? `taken as “${taken.label ?? taken.word}”; or` : 'may be'} ${meanings.join(' · ')}`;
}

export async function runTranslate(argument: string, options: SentenceOptions): Promise<void> {
  collectEarly();
  const { use, glossary, json } = options;
  const sources = (await sidesOf(argument, options)).map((each) => sourceOf(each));
  const [{ origin }] = sources;
  const glossaries = await glossariesIn(glossary, origin);
  const translator = await textTranslator(sources, { use, glossaries });
  if (!translator.knowsSentences && use?.some((part) => part === 'deep' || part === 'phrases'))
    throw new UsageError(
      `${argument} has no model for that; ptd align --context learns one, and the deep route needs language packs`,
    );
  const warnings: Partial<Record<ShownAs, string>> = {
    'words only': `This is word for word, since it has no sentence model for ${arrow(origin)}; ptd align --context learns one.`,
    'words first': `Sentences for ${arrow(origin)} mislead more often than their words do; --json has each word's meanings, as wordByWord.`,
  };
  let mustWarn = !use;
  let [words, unknown] = [0, 0];
  await inFile('standard input', async () => {
    for await (const lines of standardInputLines(options.encoding)) {
      for (const source of lines) {
        const line = await translateLine(translator, source);
        const { sentences } = line;
        const [warning] = sentences.flatMap(({ shownAs }) => warnings[shownAs] ?? []);
        if (mustWarn && warning) {
          mustWarn = false;
          tell(`${argument}: ${warning}`);
        }
        console.log(json ? JSON.stringify(line) : printable(joinLine(sentences.map(marked))));
        for (const { isPhrase, phrasebook = [] } of json ? [] : sentences)
          if (isPhrase) tell(`${UNCHECKED} ${phrasebook.map((each) => each.inFull).join(' / ')}`);
        if (process.stdout.isTTY && !json)
          for (const doubt of sentences.flatMap((each) => each.doubts)) tell(described(doubt));
        for (const { mark, text } of sentences.flatMap((each) => each.words)) {
          words += Number(/\p{L}/u.test(text));
          unknown += Number(mark === 'unknown');
        }
      }
    }
  });
  if (unknown && !json)
    tell(`${counted(unknown, 'unknown word')} left as written; --json shows which.`);
  doubtDirection(unknown, words, origin);
}
