import { closedWords, isOpenClass } from '../language/closed-classes';
import { classesIn, type WordClass } from '../language/language';
import { loadLanguage } from '../language/load';
import { alignedPairs, type PackedMemory } from '../memory/pages';
import { linksByToken, tokensOf, type AlignedPair } from '../memory/segment';
import { totalCount, type Dictionary } from '../ptd/dictionary';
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

/** Where no linked word tells its class, a short word with this share of a large text is a function word. */
const FUNCTION_WORD = { letters: 3, share: 0.002, count: 30 };

/** `dictionaries` are the corpus's own, and `side` is the side of the pairs that is to be the source. */
export async function pairTagger(
  dictionaries: readonly Dictionary[],
  side: number,
): Promise<(memory: PackedMemory) => Iterable<TaggedPair>> {
  const languages = await Promise.all(dictionaries.map(({ from }) => loadLanguage(from)));
  const hasClasses = languages.some(({ analyse }) => analyse);
  const taggers = await Promise.all(
    [side, 1 - side].map((each) => sideTagger(dictionaries[each], each, hasClasses)),
  );
  return function* (memory) {
    for (const pairs of alignedPairs(memory)) {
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
  hasClasses: boolean,
): Promise<(pairs: readonly AlignedPair[]) => TaggedSide[]> {
  const language = dictionary.from;
  const analyser = await loadLanguage(language);
  const least = Math.max(FUNCTION_WORD.count, FUNCTION_WORD.share * totalCount(dictionary));
  const common = dictionary.words.filter(
    (word, row) =>
      !hasClasses && word.length <= FUNCTION_WORD.letters && dictionary.counts[row] >= least,
  );
  const closed = new Set([...closedWords(language), ...common]);
  const ids = new Map<string, number>();
  const read = remembered((token) => {
    const word = lowerCase(token, language).replaceAll('’', "'");
    const isWord = kindOfWord(word.replace(/(?<=\p{L})'$/u, '')) === 'word';
    const lemma = isWord ? analyser.nounRoot(word) : word;
    const mayBeContent = isWord && !closed.has(word) && !/^[a-z]$/.test(word);
    if (!ids.has(lemma)) ids.set(lemma, ids.size + 1);
    return { token, word, isWord, lemma, lemmaId: ids.get(lemma) ?? 0, mayBeContent };
  });
  return (pairs) => {
    const sentences = pairs.map(({ texts }) => tokensOf(texts[side]).map(read));
    const tokens = sentences.map((known) => known.map(({ token }) => token));
    const classes = classesIn(analyser, tokens);
    return sentences.map((known, i) => ({
      text: pairs[i].texts[side],
      tokens: tokens[i],
      words: known.map(({ word }) => word),
      lemmas: known.map(({ lemma }) => lemma),
      lemmaIds: known.map(({ lemmaId }) => lemmaId),
      classes: classes[i],
      isTagged: analyser.analyse !== undefined,
      isWord: known.map(({ isWord }) => isWord),
      isContent: known.map(({ mayBeContent }) => mayBeContent),
      links: linksByToken(pairs[i], side, known.length),
    }));
  };
}
