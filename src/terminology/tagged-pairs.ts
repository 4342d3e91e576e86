import { closedWords, isOpenClass } from '../morphology/closed-classes';
import { morphologyFor, type WordClass } from '../morphology/morphology';
import { totalCount, type Dictionary } from '../ptd/dictionary';
import {
  eachPageOfPairs,
  linksByToken,
  tokensOf,
  type SentencePair,
  type Sentences,
} from '../ptd/sentences';
import { baseLanguage } from '../ptd/language';
import { lowerCase } from '../text/fold';
import { remembered } from '../text/remembered';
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
  /** The classes are the language's own, not taken from the other side. */
  readonly isTagged: boolean;
  readonly isWord: readonly boolean[];
  readonly isContent: boolean[];
  readonly links: readonly (readonly number[])[];
}

/** Source, then target. */
export type TaggedPair = readonly [TaggedSide, TaggedSide];

/** Where no English word tells its class, a short word with this share of a large text is a function word. */
const FUNCTION_WORD = { letters: 3, share: 0.002, count: 30 };

/** `dictionaries` are the corpus's own, and `side` is the side of the pairs that is to be the source. */
export async function pairTagger(
  dictionaries: readonly Dictionary[],
  side: number,
): Promise<(sentences: Sentences) => Iterable<TaggedPair>> {
  const hasEnglish = dictionaries.some(({ from }) => baseLanguage(from) === 'en');
  const taggers = await Promise.all(
    [side, 1 - side].map((each) => sideTagger(dictionaries[each], each, hasEnglish)),
  );
  return function* (sentences) {
    for (const pairs of eachPageOfPairs(sentences)) {
      const [sources, targets] = taggers.map((tagger) => tagger(pairs));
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

async function sideTagger(
  dictionary: Dictionary,
  side: number,
  hasEnglish: boolean,
): Promise<(pairs: readonly SentencePair[]) => TaggedSide[]> {
  const language = dictionary.from;
  const morphology = await morphologyFor(language);
  const least = Math.max(FUNCTION_WORD.count, FUNCTION_WORD.share * totalCount(dictionary));
  const common = dictionary.words.filter(
    (word, row) =>
      !hasEnglish && word.length <= FUNCTION_WORD.letters && dictionary.counts[row] >= least,
  );
  const closed = new Set([...closedWords(language), ...common]);
  const ids = new Map<string, number>();
  const read = remembered((token) => {
    const word = lowerCase(token, language).replaceAll('’', "'");
    const isWord = kindOfWord(word.replace(/(?<=\p{L})'$/u, '')) === 'word';
    // As nouns, “setting” and “set” are two words.
    const isOwnLemma = !isWord || (morphology.isFull && /(ing|ed|er|est)$/.test(word));
    const lemma = isOwnLemma ? word : morphology.lemmas(word)[0];
    const mayBeContent = isWord && !closed.has(word) && !/^[a-z]$/.test(word);
    if (!ids.has(lemma)) ids.set(lemma, ids.size + 1);
    return { token, word, isWord, lemma, lemmaId: ids.get(lemma) ?? 0, mayBeContent };
  });
  return (pairs) => {
    const sentences = pairs.map(({ texts }) => tokensOf(texts[side]).map(read));
    const tokens = sentences.map((known) => known.map(({ token }) => token));
    const classes = morphology.classes(tokens);
    return sentences.map((known, i) => ({
      text: pairs[i].texts[side],
      tokens: tokens[i],
      words: known.map(({ word }) => word),
      lemmas: known.map(({ lemma }) => lemma),
      lemmaIds: known.map(({ lemmaId }) => lemmaId),
      classes: classes[i],
      isTagged: morphology.isFull,
      isWord: known.map(({ isWord }) => isWord),
      isContent: known.map(({ mayBeContent }) => mayBeContent),
      links: linksByToken(pairs[i], side, known.length),
    }));
  };
}
