/** A translated sentence, with where each of its words came from. */
import { isOpenClass } from '../language/closed-classes';
import type { Language } from '../language/language';
import { inTargetNotation } from './numbers';
import type { Option } from './search/option';
import type { Direction, Prepared } from './prepared';
import type { TransferredNode } from './trees/transfer';
import { joinTokens, writeOut } from './write-out';

export interface TranslatedWord {
  readonly text: string;
  readonly isSpaced: boolean;
  /** The word or the phrase that it translates. */
  readonly source: string;
  /** That word's dictionary form, and what else it may mean. */
  readonly headword?: string;
  readonly alternatives?: readonly string[];
  /** An unknown word is left as it is. */
  readonly mark?: 'unknown' | 'doubtful';
}

export interface TranslatedSentence {
  readonly source: string;
  readonly text: string;
  readonly words: readonly TranslatedWord[];
  /** The source's pieces in their own order, each with what it became. */
  readonly gloss: readonly {
    readonly source: string;
    readonly target: string;
    readonly kind: Option['kind'];
  }[];
  /** What the user's glossaries settled. */
  readonly terms: readonly { readonly source: string; readonly target: string }[];
  /** The deep route's trees, and its own sentence. */
  readonly deep?: { readonly nodes: readonly TransferredNode[]; readonly text: string };
}

/** A choice with less than this probability, and nothing else to go on, is marked. */
const DOUBTFUL = Math.log(0.25);

/** The token that a word of an option translates, if that can be told. */
function tokenBehind(
  word: string,
  { start, end }: Option,
  { meanings, deep, tokens }: Prepared,
  { root }: Language,
): number | undefined {
  if (end - start === 1) return start;
  const positions = Array.from({ length: end - start }, (_, i) => start + i);
  const lettered = positions.filter((i) => /\p{L}/u.test(tokens[i].text));
  if (lettered.length === 1 && /\p{L}/u.test(word)) return lettered[0];
  const fits = (term: string): boolean => term.split(' ').some((part) => root(part) === root(word));
  return (
    positions.find(
      (i) =>
        tokens[i].text === word || meanings.words[i]?.translations.some((each) => fits(each.word)),
    ) ??
    deep?.tokens.find(
      ({ text, sources }) =>
        text === word && sources.length === 1 && positions.includes(sources[0]),
    )?.sources[0]
  );
}

function markOf(
  { kind, features, start, end }: Option,
  word: string,
  { tokens, meanings, names, deep }: Prepared,
  token?: number,
): TranslatedWord['mark'] {
  const isUnknown =
    token !== undefined &&
    word === tokens[token].text &&
    !names[token] &&
    !tokens[token].isVerbatim &&
    !meanings.words[token];
  if (isUnknown && /^\p{L}[\p{L}\p{M}'-]*$/u.test(word) && (kind === 'copy' || kind === 'deep'))
    return 'unknown';
  const isThin =
    kind === 'phrase'
      ? features.rarity === 2 && (features.forward ?? 0) < DOUBTFUL && end - start === 1
      : kind === 'word' && (features.entryLog ?? 0) <= DOUBTFUL;
  // Neither the dictionary nor the deep route translates it so.
  const isStray =
    token !== undefined &&
    end - start <= 2 &&
    isOpenClass(tokens[token].wordClass) &&
    Boolean(features.unlisted) &&
    deep?.tokens.every(({ text }) => text !== word);
  return /\p{L}/u.test(word) && (kind === 'guess' || isStray || (isThin && !features.agreement))
    ? 'doubtful'
    : undefined;
}

export function showSentence(
  source: string,
  prepared: Prepared,
  chosen: readonly Option[],
  { tags, languages }: Direction,
): TranslatedSentence {
  const { tokens, meanings, deep } = prepared;
  const sourceOf = ({ start, end }: Pick<Option, 'start' | 'end'>): string =>
    joinTokens(tokens.slice(start, end)).trim();
  const hasCapital = /^[^\p{L}\p{N}]*\P{Ll}/u.test(source);
  const isCopied = (i: number | undefined, word: string): boolean =>
    i !== undefined && tokens[i].text === word;
  const placed = chosen.flatMap((option) =>
    option.words.map((text) => ({
      text,
      option,
      token: tokenBehind(text, option, prepared, languages[1]),
    })),
  );
  // What is only copied keeps its spacing: 3.5%, and/or, (a).
  const spaced = placed.map(({ text, token }, i) => {
    const before = placed[i - 1] as (typeof placed)[number] | undefined;
    const isRun =
      token !== undefined &&
      before?.token === token - 1 &&
      !/^[;:!?]/.test(text) &&
      [[token, text] as const, [token - 1, before.text] as const].some(
        ([at, word]) => isCopied(at, word) && /^<|^[^\p{L}.,]*$/u.test(word),
      );
    return {
      text: inTargetNotation(text, tags.from, tags.to),
      isSpaced: isRun ? tokens[token].isSpaced : undefined,
    };
  });
  const words = writeOut(spaced, tags.to, hasCapital).map((written, i): TranslatedWord => {
    const { text, option, token } = placed[i];
    const meaning = token === undefined ? undefined : meanings.words[token];
    return {
      ...written,
      source: sourceOf(token === undefined ? option : { start: token, end: token + 1 }),
      headword: meaning?.headword,
      alternatives: meaning?.translations.flatMap(({ word }, rank) =>
        rank > 0 && word === meaning.headword ? [] : word,
      ),
      mark: markOf(option, text, prepared, token),
    };
  });
  const gloss = chosen
    .filter(({ start, end }) => end > start)
    .toSorted((a, b) => a.start - b.start)
    .map((option) => ({
      source: sourceOf(option),
      target: joinTokens(
        writeOut(
          option.words.map((text) => ({ text })),
          tags.to,
          false,
        ),
      ).replace(/^[¿¡]/, ''),
      kind: option.kind,
    }));
  // Another “aus” of the sentence is the preposition.
  // Where something is forbidden, the best word that is not takes its place.
  const ruled = [
    ...meanings.terms,
    ...meanings.forbidden.flatMap(
      ({ start, end }) => (end - start === 1 && meanings.words[start]) || [],
    ),
  ];
  return {
    source,
    text: joinTokens(words),
    terms: ruled.map((each) => ({ source: sourceOf(each), target: each.translations[0].word })),
    words,
    gloss,
    deep: deep && {
      nodes: deep.nodes,
      text: joinTokens(writeOut(deep.tokens, tags.to, hasCapital)),
    },
  };
}
