/** A sentence's words and known phrases, each with its first meanings. */
import { withChange } from '../language/changes';
import { isOpenClass } from '../language/closed-classes';
import { isNegative, negationsOf } from '../language/negation';
import { tokensIn } from '../language/tokenize';
import { NONE } from '../ptd/dictionary';
import { listerOf } from './search/listed';
import type { Direction, Meaning, NamedMeaning, Sentence } from './sentence';
import { glossUnits, type GlossUnit } from './transfer/gloss-units';
import { meaningLister } from './transfer/senses';
import { isGuess } from './transfer/translator';
import { joinTokens, writeOut } from './writing/write-out';

export interface WordWithMeanings {
  readonly source: string;
  readonly headword?: string;
  /** An unknown word has none. */
  readonly meanings: readonly NamedMeaning[];
}

const MOST_MEANINGS = 3;

export const named = ({ word, label, wordClass }: NamedMeaning): NamedMeaning => ({
  word,
  label,
  wordClass,
});

export const firstMeanings = (all: readonly NamedMeaning[]): NamedMeaning[] =>
  all.slice(0, MOST_MEANINGS).map(named);

export function wordByWordIn(
  direction: Direction,
): (sentence: Sentence) => Promise<WordWithMeanings[]> {
  const { to } = direction.tags;
  const negationOf = negationsOf(to, direction.target.grammar);
  const [listedFor, { hasAny, factsOf }] = [meaningLister(direction), listerOf(direction.target)];

  /** The entries for “has been” and “your mother” are a noun and an oath, and seldom what a sentence means. */
  async function isByChance(phrase: Meaning, { tokens, chosen }: Sentence): Promise<boolean> {
    const own = tokens.slice(phrase.start, phrase.end);
    if (own.some(({ negation, isSpaced }, i) => negation || (i > 0 && !isSpaced))) return false;
    const { wordClass = '' } = (await listedFor(phrase, phrase.headword)).at(0) ?? {};
    const isSubject =
      own.at(-1)?.wordClass === 'NOUN' && /VERB|AUX/.test(tokens[phrase.end]?.wordClass ?? '');
    if (wordClass === 'INTJ') return isSubject;
    return (
      /NOUN|VERB|ADJ/.test(wordClass) &&
      !own.some((token) => isOpenClass(token.wordClass)) &&
      !hasAny(
        chosen.flatMap(({ words }) => words.map(factsOf)),
        phrase.translations,
      )
    );
  }

  /** The headword of “can't” is “can”. */
  const negated = (all: readonly NamedMeaning[]): NamedMeaning[] =>
    all
      .filter(({ wordClass }) => wordClass === all[0].wordClass)
      .map((each) => {
        const isSaid = tokensIn(each.word, to).some(({ text }) => isNegative(negationOf?.(text)));
        return isSaid ? each : { ...each, word: withChange(each.word, 'not', to) };
      })
      .filter(({ word }, i, made) => made.findIndex((each) => each.word === word) === i);

  async function meaningsOf(
    { source, meaning, start, end }: GlossUnit,
    { tokens, terms, chosen }: Sentence,
  ): Promise<readonly NamedMeaning[]> {
    const token = tokens[start];
    const { name, isVerbatim, forms, negation, wordClass } = token;
    const isOneWord = end - start === 1 && !terms.some((term) => term.start === start);
    if (isOneWord && (name || isVerbatim)) return [{ word: name?.translation ?? token.text }];
    const listed = meaning === token.meaning ? token.senses : await listedFor(meaning, source);
    const isNegatedVerb = isOneWord && isNegative(negation) && /VERB|AUX/.test(wordClass);
    if (
      isNegatedVerb &&
      listed.length &&
      !meaning?.change &&
      !meaning?.contrary &&
      meaning?.headword !== token.lower
    )
      return negated(listed);
    const asSaid = chosen.find(
      (each) => each.start === start && each.end === end && each.isNegative,
    );
    if (negation && asSaid && !meaning?.change)
      return [
        {
          word: joinTokens(
            writeOut(
              asSaid.words.map((text) => ({ text })),
              to,
              {},
            ),
          ),
        },
      ];
    return listed.length ? listed : forms.filter((each) => each.word !== NONE && !isGuess(each));
  }

  return async (sentence) => {
    const byChance = await Promise.all(sentence.phrases.map((each) => isByChance(each, sentence)));
    const phrases = sentence.phrases.filter((_, i) => !byChance[i]);
    const units = glossUnits({ ...sentence, phrases }, direction).filter(({ source }) =>
      /[\p{L}\p{N}]/u.test(source),
    );
    return Promise.all(
      units.map(async (unit) => ({
        source: unit.source,
        headword: unit.meaning?.headword,
        meanings: firstMeanings(await meaningsOf(unit, sentence)),
      })),
    );
  };
}
