/** Whether a translation's words are a dictionary's, in any of their forms. */
import type { Language } from '../../language/language';
import { tokensIn } from '../../language/tokenize';
import { remembered } from '../../text/remembered';
import { sharedStart } from '../../text/shared-start';
import { HAS_UNSPACED } from '../../text/units';
import type { Meaning } from '../sentence';
import type { TranslationCandidate } from '../transfer/translator';
import { factFinder, type WordFacts } from './word-facts';

type Words = readonly WordFacts[];

export interface Lister {
  factsOf(word: string): WordFacts;
  hasTerm(words: Words, term: string): boolean;
  hasAny(words: Words, terms?: readonly TranslationCandidate[]): boolean;
  /** How likely the best translation is that some words have whole, against the dictionary's best. */
  shareOf(words: Words, meaning?: Meaning): number;
  /** It is a translation, or one word of a longer one: the “carne” of “carne de porco”. */
  isIn(word: WordFacts, meaning?: Meaning): boolean;
  /** It is made from a translation, as a compound or a word of another class is. */
  isAkin(word: WordFacts, meaning: Meaning): boolean;
}

/** A translation, as each word that it cannot do without. */
interface Entry {
  readonly parts: Words;
  readonly share: number;
}

interface Index {
  readonly entries: readonly Entry[];
  /** Each is under all its parts, as they are written and as roots. */
  readonly byRoot: ReadonlyMap<string, readonly Entry[]>;
}

const TERMS_REMEMBERED = 10_000;
/** Kindred words share this many letters, and this much of the shorter one. A compound's other part is as long, and no mere prefix. */
const KIN = { letters: 4, share: 0.6 };
const listers = new WeakMap<Language, Lister>();
const NO_ENTRIES: readonly Entry[] = [];

const hasForm = (words: Words, { lower, root }: WordFacts): boolean =>
  words.some(({ roots }) => roots.includes(lower) || roots.includes(root));

function areAkin(word: string, other: string): boolean {
  const least = Math.max(KIN.letters, KIN.share * Math.min(word.length, other.length));
  return (
    sharedStart(word, other) >= least ||
    (other.length >= least && word.length - other.length >= KIN.letters && word.includes(other))
  );
}

function newLister(target: Language): Lister {
  const factsOf = factFinder(target);
  const hasPart = (words: Words, part: string): boolean =>
    HAS_UNSPACED.test(part)
      ? words
          .map(({ text }) => text)
          .join('')
          .includes(part.replace(/(?<=\p{sc=Han})\p{sc=Hiragana}+$/u, ''))
      : hasForm(words, factsOf(part));
  const hasTerm: Lister['hasTerm'] = (words, term) =>
    term.split(' ').every((part) => hasPart(words, part));

  const partsOf = remembered((translation): Words => {
    const words = tokensIn(translation, target.descriptor.tag).map(({ text }) => factsOf(text));
    const needed = words.filter((word) => word.negation || (word.carries && !word.isAuxiliary));
    return needed.length ? needed : words;
  }, TERMS_REMEMBERED);

  const indexes = new WeakMap<readonly TranslationCandidate[], Index>();
  function indexOf({ translations }: Meaning): Index {
    const known = indexes.get(translations);
    if (known) return known;
    const byRoot = new Map<string, Entry[]>();
    function list(entry: Entry): Entry {
      for (const { lower, root } of entry.parts)
        for (const key of lower === root ? [root] : [lower, root])
          if (!byRoot.get(key)?.push(entry)) byRoot.set(key, [entry]);
      return entry;
    }
    const entries = translations.map(({ word, p }) => {
      const [parts, share] = [partsOf(word), p / translations[0].p];
      // A segmenter may cut a word that a phrase has whole.
      if (parts[0]?.text !== word && !word.includes(' ')) list({ parts: [factsOf(word)], share });
      return list({ parts, share });
    });
    indexes.set(translations, { entries, byRoot });
    return { entries, byRoot };
  }

  return {
    factsOf,
    hasTerm,
    hasAny: (words, terms = []) => terms.some(({ word }) => hasTerm(words, word)),
    isIn: ({ roots }, meaning) =>
      meaning !== undefined && roots.some((root) => indexOf(meaning).byRoot.has(root)),
    isAkin: ({ key }, meaning) =>
      indexOf(meaning).entries.some(({ parts }) => parts.every((part) => areAkin(key, part.key))),
    shareOf(words, meaning) {
      if (!meaning) return 0;
      const { byRoot } = indexOf(meaning);
      let best = 0;
      for (const { roots } of words)
        for (const root of roots)
          for (const { parts, share } of byRoot.get(root) ?? NO_ENTRIES)
            if (share > best && (parts.length === 1 || parts.every((part) => hasForm(words, part))))
              best = share;
      return best;
    },
  };
}

/** Every block asks, so they share what is remembered. */
export function listerOf(target: Language): Lister {
  const lister = listers.get(target) ?? newLister(target);
  listers.set(target, lister);
  return lister;
}
