/** Meaning survives: an option may not drop or invent a negation, a number, a name or a question, or overrule a term. */
import { isOpenClass } from '../language/closed-classes';
import { readingsOrGuesses, type Language } from '../language/language';
import { areOpposite, modalityOfLemma } from '../language/modals';
import { isNegative, negatesClause, type Negation, type Negations } from '../language/negation';
import { searchKey } from '../text/fold';
import { sharedStart } from '../text/shared-start';
import { inflectsNames, type Name } from './find-names';
import type { Meaning, Meanings } from './meanings';
import type { ReadToken } from './read-sentence';
import type { Option } from './search/option';

export interface Guarded {
  readonly tokens: readonly ReadToken[];
  readonly meanings: Meanings;
  readonly names: readonly (Name | undefined)[];
  readonly target: Language;
  /** The target's, without a region. */
  readonly language: string;
  /** For each token; see `negationsIn`. */
  readonly negations: readonly (Negation | null)[];
  /** Missing unless both languages' are known. */
  readonly targetNegations?: Negations;
}

/** How far from the source's negation the target's may come, in tokens. */
const NEGATION_REACH = 5;
/** Pronouns may stand between a negation and its verb: “non glielo si deve”. */
const CLITIC_REACH = 3;
/** A phrase less likely than this has no right to a name or a number that its source lacks. */
const DOUBTFUL = Math.log(0.3);
/** In letters, that a name may gain or lose as it inflects. */
const NAME_ENDING = { lost: 1, gained: 3 };
/** In letters. A longer preposition or conjunction has a meaning of its own. */
const SHORT_WORD = 4;
const KEPT_SYMBOL = /^[\p{S}%?#&@/()]/u;

const QUOTE = /^["“”„«»]/;

const overlaps = (a: Option, b: Meaning): boolean => a.start < b.end && a.end > b.start;

export function guard({
  tokens,
  meanings,
  names,
  target,
  negations: kinds,
  targetNegations,
  language,
}: Guarded): (option: Option) => Option | undefined {
  const rootsOf = (word: string): string[] => [
    word.toLowerCase(),
    target.root(word),
    ...readingsOrGuesses(target.grammar, word).map(({ lemma }) => lemma.toLowerCase()),
  ];
  const hasTerm = (words: readonly string[], term: string): boolean =>
    term
      .split(' ')
      .every((part) =>
        words.some((word) =>
          rootsOf(word).some((root) => root === part.toLowerCase() || root === target.root(part)),
        ),
      );
  const hasAny = (words: readonly string[], meaning?: Meaning): boolean =>
    meaning?.translations.some(({ word }) => hasTerm(words, word)) ?? false;

  /** A “have” that ends an option may get its “to” from the next. */
  const modalsIn = (words: readonly string[]): string[] =>
    /(?<!(should|must)(n't| not)? )\bha(ve|s)( to\b|$)/.test(words.join(' '))
      ? ['need']
      : words.flatMap(rootsOf);

  function keepsName(words: readonly string[], i: number): boolean {
    const name = searchKey(tokens[i].text);
    const isIt = (word: string): boolean => {
      const [key, shared] = [searchKey(word), sharedStart(searchKey(word), name)];
      const isForm =
        (inflectsNames(language) || tokens[i].feats.Case !== undefined) &&
        shared > 2 &&
        Math.min(key.length, name.length) - shared <= NAME_ENDING.lost &&
        Math.max(key.length, name.length) - shared <= NAME_ENDING.gained;
      return /^\p{Lu}/u.test(word) && (key === name || isForm);
    };
    const translation = names[i]?.translation;
    return (
      words.some(isIt) ||
      (translation !== undefined &&
        words.some((word) => /^\p{Lu}/u.test(word)) &&
        hasTerm(words, translation))
    );
  }

  function keepsToken({ words, kind, start, end }: Option, i: number): boolean {
    const { text, wordClass, lemma, feats, particle, isVerbatim } = tokens[i];
    if (isVerbatim || KEPT_SYMBOL.test(text)) return words.includes(text);
    if (QUOTE.test(text)) return words.some((word) => QUOTE.test(word));
    if (kind === 'copy' || kind === 'term') return true;
    if (names[i]) return keepsName(words, i) || (end - start > 1 && kind === 'word');
    // “One” is an article and a pronoun too.
    if (wordClass === 'NUM' && !/^(one|um|un|uno|ein|eins|jeden)$/.test(lemma))
      return !meanings.words[i] || hasAny(words, meanings.words[i]);
    // Translators convert units, and ten inches are not ten centimetres.
    const best = meanings.words[i]?.translations.filter(({ p }, _, [first]) => p >= first.p / 3);
    if (wordClass === 'NOUN' && /^\d/.test(tokens[i - 1]?.text ?? '') && best)
      return best.some(({ word }) => hasTerm(words, word));
    // Without its particle, “fällt … aus” would only fall.
    if (particle !== undefined && particle >= end && meanings.words[i]?.headword === lemma)
      return kind === 'deep' || hasAny(words, meanings.words[i]);
    const mayGo =
      !isOpenClass(wordClass) &&
      wordClass !== 'INTJ' &&
      feats.PronType !== 'Int' &&
      (text.length <= SHORT_WORD || !/ADP|CONJ/.test(wordClass));
    return mayGo || words.some((word) => /[\p{L}\d]/u.test(word));
  }

  function invents({ words, features, kind }: Option, own: readonly ReadToken[]): boolean {
    return words.some((word) => {
      if (/\d|^\?/.test(word) || KEPT_SYMBOL.test(word))
        return !own.some(({ text }) => text === word);
      if (QUOTE.test(word)) return !own.some(({ text }) => QUOTE.test(text));
      if (/^[.!]$/.test(word)) return !own.some(({ text }) => /^[.!;:…]/.test(text));
      // The corpus often links an “’s” without its owner to a German “Toms”.
      if (own[0].lower === "'s" && /^\p{Lu}/u.test(word) && !target.grammar?.readings(word).length)
        return kind !== 'deep' && kind !== 'term';
      const wordClass =
        kind === 'phrase' && (features.forward ?? 0) < DOUBTFUL
          ? target.grammar?.readings(word).at(0)?.wordClass
          : undefined;
      return (
        (wordClass === 'PROPN' || wordClass === 'NUM') &&
        !own.some((token) => token.wordClass === wordClass)
      );
    });
  }

  return (option) => {
    const { start, end, words, kind } = option;
    const own = tokens.slice(start, end);
    // The “not” of a negated word is its own, and not its clause's.
    const isOwn = kind === 'word' && meanings.words[start]?.isNegated && kinds[start] !== 'plain';
    const said =
      kind === 'copy' || isOwn ? [] : words.map((word) => targetNegations?.(word) ?? null);
    const saysNot = said.some(isNegative);
    const near = kinds.slice(Math.max(0, start - NEGATION_REACH), end + NEGATION_REACH);
    const mayNegate =
      near.some(isNegative) || (kinds.slice(start, end).includes('near') && kind !== 'word');
    const isReversed = own.some(
      ({ lemma }, i) =>
        modalityOfLemma(lemma) === 'deb' &&
        kinds
          .slice(Math.max(0, start + i - CLITIC_REACH), start + i + NEGATION_REACH)
          .some(isNegative) &&
        modalsIn(words).some((root) => areOpposite(lemma, root)),
    );
    const isWrong =
      isReversed ||
      (saysNot
        ? !mayNegate && kind !== 'term'
        : kind !== 'copy' && kinds.slice(start, end).includes('plain')) ||
      own.some((_, i) => !keepsToken(option, start + i)) ||
      invents(option, own) ||
      meanings.terms.some(
        (term) =>
          overlaps(option, term) &&
          (start > term.start ||
            end < term.end ||
            (kind !== 'term' && !hasTerm(words, term.translations[0].word))),
      ) ||
      meanings.forbidden.some((each) => overlaps(option, each) && hasAny(words, each));
    return isWrong
      ? undefined
      : { ...option, isNegative: said.some((each, i) => negatesClause(words[i], each, language)) };
  };
}
