/** A dictionary that was extracted from a memory has its sentences' traces, which only a model of fluency would avoid. */
import type { Language } from '../language/language';
import type { ReadToken } from './read-sentence';
import type { Option } from './search/option';

export function tidyWords(
  chosen: readonly Option[],
  tokens: readonly ReadToken[],
  { grammar }: Language,
): Option[] {
  // An imperative may only ever have opened a sentence.
  const isVerbWithCapital = (word: string): boolean =>
    /^\p{Lu}\p{Ll}+$/u.test(word) &&
    (grammar?.readings(word) ?? []).some(({ wordClass }) => wordClass === 'VERB');
  return chosen.map((option, i) => {
    const { kind, start, words } = option;
    const before = chosen[i - 1] as Option | undefined;
    if (kind !== 'word' || words.length !== 1) return option;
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
