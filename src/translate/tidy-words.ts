/** What a model of fluency would see to, for a translation that is made word for word without one. */
import { articleInSentence } from '../language/articles';
import { parseFeats } from '../language/feats';
import type { Grammar, Language } from '../language/language';
import type { LanguageTag } from '../ptd/languages';
import type { ReadToken } from './read-sentence';
import type { Option } from './search/option';

/** In words. */
const NOUN_REACH = 3;

/** For a source's article: the one that the next noun asks for. */
function articleFor(
  { lemma, wordClass, feats }: ReadToken,
  later: readonly Option[],
  grammar: Grammar,
  language: LanguageTag,
): string | undefined {
  if (wordClass !== 'DET' || (feats.PronType !== 'Art' && !/^(the|an?)$/.test(lemma))) return;
  const words = later.slice(0, NOUN_REACH).flatMap((each) => each.words);
  const noun = words
    .map((word) => grammar.readings(word).at(0))
    .find((each) => each?.wordClass === 'NOUN');
  return articleInSentence(
    words[0],
    parseFeats(noun?.feats ?? ''),
    lemma === 'the' || feats.Definite === 'Def',
    language,
  );
}

export function tidyWords(
  chosen: readonly Option[],
  tokens: readonly ReadToken[],
  { grammar }: Language,
  language: LanguageTag,
): Option[] {
  // A memory's words have its sentences' traces: an imperative may only ever have opened a sentence.
  const isVerbWithCapital = (word: string): boolean =>
    /^\p{Lu}\p{Ll}+$/u.test(word) &&
    (grammar?.readings(word) ?? []).some(({ wordClass }) => wordClass === 'VERB');
  return chosen.map((option, i) => {
    const { kind, start, words } = option;
    const before = chosen[i - 1] as Option | undefined;
    if (kind !== 'word' || words.length !== 1) return option;
    const article = grammar && articleFor(tokens[start], chosen.slice(i + 1), grammar, language);
    if (article) return { ...option, words: [article] };
    // “Seat” and “post” both give the one word for a seat post.
    const isEcho =
      before?.kind === 'word' &&
      tokens[before.start].lower !== tokens[start].lower &&
      before.words.at(-1)?.toLowerCase() === words[0].toLowerCase();
    if (isEcho) return { ...option, words: [] };
    const { text, lower, wordClass } = tokens[start];
    return wordClass === 'VERB' && text === lower && isVerbWithCapital(words[0])
      ? { ...option, words: [words[0].toLowerCase()] }
      : option;
  });
}
