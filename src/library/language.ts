/** Look-up and translation, in a dictionary or in what ships for a pair such as `de-en`. */
import QuickLRU from 'quick-lru';
import type { OpenSide } from '../engine/items/open-item';
import type { WordDetails } from '../engine/words/word-details';
import { nextTurn } from '../io/next-turn';
import { shippedData } from './data';
import { entryOf, wholeItemOf, type Dictionary, type Entry } from './dictionary';
import { pairNamed } from './files';
import { runJob, type Job } from './job';

export interface Answer extends Entry, WordDetails {
  readonly word: string;
}

export interface TranslatedSentence {
  readonly source: string;
  readonly text: string;
  /** Unless this is `sentence`, show the reader `wordByWord` first. */
  readonly shownAs: 'sentence' | 'words first' | 'words only';
  readonly words: readonly {
    readonly text: string;
    readonly source: string;
    /** The reader should check it. */
    readonly mark?: 'unknown' | 'doubtful';
    readonly alternatives?: readonly string[];
  }[];
  readonly wordByWord: readonly {
    readonly source: string;
    readonly meanings: readonly { readonly word: string; readonly label?: string }[];
  }[];
}

export interface Translation {
  readonly text: string;
  /** Said where the phrasebook has a part in it. */
  readonly caveat?: string;
  readonly sentences: readonly TranslatedSentence[];
}

export interface Translator {
  translate(text: string, job?: Job): Promise<Translation>;
}

export interface TranslatorRequest extends Job {
  /** Its terms come first. */
  readonly glossary?: Dictionary;
  /** Leave out what ships for the dictionary's languages. */
  readonly alone?: boolean;
}

const opened = new WeakMap<Dictionary, OpenSide>();
const pairs = new QuickLRU<string, OpenSide>({ maxSize: 2 });

async function sideOf(source: Dictionary | string): Promise<OpenSide> {
  const [shipped, { openItem }] = await Promise.all([
    shippedData(),
    import('../engine/items/open-item'),
  ]);
  if (typeof source === 'string') {
    const side = pairs.get(source) ?? (await shipped.open(await pairNamed(source), 'look-up'));
    pairs.set(source, side);
    return side;
  }
  const side = opened.get(source) ?? { item: openItem(await wholeItemOf(source)), side: 0 };
  opened.set(source, side);
  return side;
}

/** As a person types it: in any case, without its accents, inflected or compounded. */
export async function lookUp(
  source: Dictionary | string,
  word: string,
): Promise<Answer | undefined> {
  const [{ answerWord, pooledEntry }, { detailsOf }] = await Promise.all([
    import('../engine/words/answer-word'),
    import('../engine/words/word-details'),
  ]);
  const found = await answerWord(word, await sideOf(source));
  const details = found && detailsOf(word, found);
  return details && { ...entryOf(pooledEntry(found)), ...details, word: found.entry.word };
}

/** Loading takes a second or two, so keep it for many texts. */
export function createTranslator(
  source: Dictionary | string,
  { glossary, alone, ...job }: TranslatorRequest = {},
): Promise<Translator> {
  return runJob(job, async (stage) => {
    const [
      shipped,
      { translateLine },
      { textTranslator },
      { fittingSide, renewContext },
      { openItem },
      { sourceOf },
    ] = await Promise.all([
      shippedData(),
      import('../engine/sentences/translate-line'),
      import('../engine/sentences/translate-text'),
      import('../engine/extracting/context'),
      import('../engine/items/open-item'),
      import('../engine/items/sources'),
    ]);
    const sides =
      typeof source === 'string'
        ? [await shipped.open(await pairNamed(source), 'sentences')]
        : await shipped.behind(await renewContext(await wholeItemOf(source), stage), alone);
    const sources = sides.map((side) => sourceOf(side));
    const terms = glossary && (await wholeItemOf(glossary));
    const glossaries = terms && [
      { item: openItem(terms), side: fittingSide(sources[0].origin, terms) },
    ];
    const translator = await textTranslator(sources, { glossaries });
    return {
      translate: (text, own = {}) =>
        runJob(own, async (ownStage) => {
          const report = ownStage('Translating');
          const lines = text.split(/\r?\n/);
          const done = [];
          for (const [i, line] of lines.entries()) {
            if (i > 0) await nextTurn();
            report(i / lines.length);
            done.push(await translateLine(translator, line));
          }
          return {
            text: done.map((line) => line.text).join('\n'),
            caveat: done.find((line) => line.caveat)?.caveat,
            sentences: done.flatMap((line) => line.sentences),
          };
        }),
    };
  });
}
