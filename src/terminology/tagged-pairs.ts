import { closedWords, isOpenClass } from '../language/closed-classes';
import type { Language, Reading, WordClass } from '../language/language';
import { alignedPairs, type PackedMemory } from '../memory/pages';
import { linksByToken, tokensOf, type AlignedPair } from '../memory/segment';
import { totalCount, type Dictionary } from '../ptd/dictionary';
import { lowerCase } from '../text/fold';
import { Numbering } from '../text/numbering';
import { remembered } from '../text/remembered';
import { usualForms } from '../text/usual-forms';
import { kindOfWord } from '../text/word-kind';

/** One sentence, with a value for each token in every list. */
export interface TaggedSide {
  readonly tokens: readonly string[];
  /** With its token breaks. */
  readonly text: string;
  /** In lower case. */
  readonly words: readonly string[];
  readonly lemmas: readonly string[];
  /** From 1, and equal for equal lemmas. */
  readonly lemmaIds: readonly number[];
  readonly classes: WordClass[];
  /** None where the language has no pack. */
  readonly readings: readonly Reading[];
  /** The classes are the language's own, not taken from the other side. */
  readonly isTagged: boolean;
  readonly isWord: readonly boolean[];
  readonly isContent: boolean[];
  readonly links: readonly (readonly number[])[];
}

/** Source, then target. */
export type TaggedPair = readonly [TaggedSide, TaggedSide];

/** Where no linked word tells its class, a short word with this share of a large text is a function word. */
const FUNCTION_WORD = { letters: 3, share: 0.002, count: 30 };

/** Each tagger takes several sentences in turn, which keeps its weights in the cache. Many more would outlive the young heap. */
const BATCH = 32;

/** `dictionaries` and `languages` are the source's, then the target's. `side` is the side of the pairs that is the source. */
export function pairTagger(
  dictionaries: readonly Dictionary[],
  languages: readonly Language[],
  side: number,
): (memory: PackedMemory) => Iterable<TaggedPair> {
  const hasClasses = languages.some(({ readTokens }) => readTokens);
  const taggers = dictionaries.map((dictionary, i) =>
    sideTagger(dictionary, languages[i], side ^ i, hasClasses),
  );
  return function* (memory) {
    for (const pairs of alignedPairs(memory))
      while (pairs.length) {
        const batch = pairs.splice(0, BATCH);
        const [sources, targets] = taggers.map((tagger) => tagger(batch));
        for (const [i, source] of sources.entries()) {
          settleClasses(source, targets[i]);
          settleClasses(targets[i], source);
          yield [source, targets[i]];
        }
      }
  };
}

function settleClasses(own: TaggedSide, other: TaggedSide): void {
  const { words, classes, links, isContent } = own;
  const borrows = other.isTagged && !own.isTagged;
  for (let i = 0; i < words.length; i++) {
    // A compound's last part gives its class.
    if (borrows && links[i].length)
      classes[i] = other.classes[links[i][links[i].length - 1]] ?? null;
    if (isContent[i]) isContent[i] = isOpenClass(classes[i] ?? 'NOUN');
  }
}

function sideTagger(
  dictionary: Dictionary,
  analyser: Language,
  side: number,
  hasClasses: boolean,
): (pairs: readonly AlignedPair[]) => TaggedSide[] {
  const language = dictionary.from;
  const least = Math.max(FUNCTION_WORD.count, FUNCTION_WORD.share * totalCount(dictionary));
  const common = dictionary.words.filter(
    (word, row) =>
      !hasClasses && word.length <= FUNCTION_WORD.letters && dictionary.counts[row] >= least,
  );
  const closed = new Set([...closedWords(language), ...common]);
  const ids = new Numbering();
  const usual = usualForms(dictionary);
  const read = remembered((token) => {
    const word = lowerCase(token, language).replaceAll('’', "'");
    const isWord = kindOfWord(word.replace(/(?<=\p{L})'$/u, '')) === 'word';
    const mayBeContent = isWord && !closed.has(word) && !/^[a-z]$/.test(word);
    // Labels and titles have capitals that would make any word a name.
    return { token, word, isWord, mayBeContent, usual: usual(word) };
  });
  const lowered = remembered((lemma) => lowerCase(lemma, language));
  const idOf = (lemma: string): number => ids.idOf(lemma) + 1;

  return (pairs) =>
    pairs.map((pair) => {
      const known = tokensOf(pair.texts[side]).map(read);
      const tokens = known.map(({ token }) => token);
      const readings = analyser.readTokens?.(known.map((each) => each.usual)) ?? [];
      const lemmas = known.map(({ word, isWord }, i) =>
        !isWord ? word : readings.length ? lowered(readings[i].lemma) : analyser.root(word),
      );
      return {
        text: pair.texts[side],
        tokens,
        words: known.map(({ word }) => word),
        lemmas,
        lemmaIds: lemmas.map(idOf),
        readings,
        classes: known.map((_, i) => readings.at(i)?.wordClass ?? null),
        isTagged: readings.length > 0,
        isWord: known.map(({ isWord }) => isWord),
        isContent: known.map(({ mayBeContent }) => mayBeContent),
        links: linksByToken(pair, side, known.length),
      };
    });
}
