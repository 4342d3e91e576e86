/** What a program is told of a word, beside its count and its translations. */
import type { ShownEntry } from '../../lookup/answer';
import { MODEL_WRITTEN, shownMeanings } from '../../lookup/strong';
import type { WordAnswer } from './answer-word';

type Probabilities = Readonly<Record<string, number>>;

export interface WordSense {
  readonly label?: string;
  readonly upos?: string;
  readonly words: readonly {
    readonly word: string;
    readonly gender?: string;
    readonly latin?: string;
    readonly usage?: string;
    readonly via?: string;
  }[];
}

export interface WordDetails {
  /** The dictionary form that answers. */
  readonly word?: string;
  /** Missing for a headword. */
  readonly origin?: 'inflected' | 'compound' | 'derived' | 'forbidden' | 'memory';
  readonly sound?: string;
  readonly latin?: string;
  /** The likeliest first. */
  readonly senses?: readonly WordSense[];
  /** In their place, where nothing leads on from English. */
  readonly english?: readonly string[];
  readonly caveat?: string;
  /** For each translation of a guess, the steps that led to it. */
  readonly paths?: readonly (readonly string[])[];
  /** The whole phrases that a memory has for it, with their counts. */
  readonly phrases?: Readonly<Record<string, number>>;
  /** Other headwords that it may be. */
  readonly also?: readonly string[];
  readonly through?: 'en';
  readonly forbidden?: readonly string[];
  readonly readings?: readonly { lemma: string; upos: string; feats: string }[];
  readonly parts?: readonly { word: string; trans: Probabilities }[];
}

export const hasSigns = ({ translations }: ShownEntry): boolean =>
  translations.some(({ isSign }) => isSign);

export const hasEntry = ({ entry, origin }: WordAnswer): boolean =>
  !origin || entry.translations.length > 0;

function sensesOf(entry: ShownEntry): WordDetails {
  const senses = shownMeanings(entry, entry.translations).map(({ label, wordClass, words }) => ({
    label,
    upos: wordClass,
    words: words.map(({ word, gender, latin, usage, via }) => ({
      word,
      gender,
      latin,
      usage,
      via,
    })),
  }));
  const { sound, latin, origin, translations } = entry;
  const english = origin.isLeftInEnglish && translations.map(({ word }) => word);
  return {
    ...(sound && { sound }),
    ...(latin && { latin }),
    ...(english ? { english } : { senses }),
  };
}

/** Undefined where it is no answer. */
export function detailsOf(asked: string, answer: WordAnswer): WordDetails | undefined {
  const { entry, origin, paths, readings, parts, warnings, shown, others, phrases } = answer;
  if (!hasEntry(answer) && parts.length === 0) return undefined;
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
    ...(shown?.[0]?.kind && sensesOf(shown[0])),
    ...(shown?.some(hasSigns) && { caveat: MODEL_WRITTEN }),
    ...(paths && { paths }),
    ...(phrases && {
      phrases: Object.fromEntries(phrases.map(({ text, count }) => [text, count])),
    }),
    ...(others?.length && { also: others.map(({ word }) => word) }),
    ...(shown?.at(0)?.origin.isThroughEnglish && { through: 'en' }),
    ...(forbidden.length && { forbidden }),
    ...(readings.length && {
      readings: readings.map(({ lemma, wordClass, feats }) => ({ lemma, upos: wordClass, feats })),
    }),
    ...(parts.length && { parts: shownParts }),
  };
}
