import { capitalisesNouns } from '../language/capitals';
import { sentenceFeaturesBy } from '../language/sentence-features';
import { tokenizerFor } from '../language/tokenize';
import { findMatches } from '../lookup/matches';
import { NONE } from '../ptd/dictionary';
import { InputError } from '../ptd/errors';
import { formatCount } from '../text/numbers';
import { chooseInChain } from './chain';
import { comparing, pruned, weighingGaps } from './combine';
import { translatorOf, type Dictionaries } from './dictionaries';
import { phraseAt, type Token } from './phrases';
import { isGuess, type TranslationCandidate } from './translator';

/** A word, or a known phrase, with its translations. */
export interface Glossed {
  readonly source: string;
  /** None for a word that is unknown, which stands as it is. */
  readonly candidates: readonly TranslationCandidate[];
  readonly chosen: number;
}

const MOST_TOKENS = 2000;
const ADDRESS = /^\W?(\w+:\/\/|www\.|[\w.+-]{1,64}@\w)/;
const SEARCHED = { size: 6, share: 0.02 };
/** A reader is better served by a doubtful word than by a gap. */
const GAP_PENALTY = 0.55;

/** `all` are of one direction, in the order that they are to be trusted. */
export function glosser(all: readonly Dictionaries[]): (sentence: string) => Promise<Glossed[]> {
  const language = all.map(({ lexicon }) => lexicon.language).find(Boolean) ?? null;
  const tokenize = tokenizerFor(language);

  const lexicons = all.map(({ lexicon }) => lexicon);
  const target = all.find((each) => each.target)?.target;
  const analyser = all.find((each) => each.analyser)?.analyser;
  const featuresIn = analyser && sentenceFeaturesBy(analyser);
  // A sentence is analysed once, so models of another analyser sit out.
  const usable = all.map((each) =>
    each.analyser?.id === analyser?.id ? each : { ...each, context: undefined },
  );
  const translate = comparing(weighingGaps(translatorOf(usable), GAP_PENALTY));

  return async (sentence) => {
    const tokens = sentence
      .normalize()
      .replaceAll('’', "'")
      .split(/[\s\p{Cc}]+/u)
      .flatMap((chunk) =>
        (ADDRESS.test(chunk) ? [chunk] : tokenize(chunk)).map((text, i): Token => ({
          text,
          isSpaced: i === 0,
        })),
      );
    if (tokens.length > MOST_TOKENS)
      throw new InputError(`a line may have ${formatCount(MOST_TOKENS)} tokens at most`);
    const features = featuresIn?.(tokens.map(({ text }) => text));
    const phrases = await Promise.all(tokens.map((_, i) => phraseAt(lexicons, tokens, i)));
    const units: { source: string; word: string; features: readonly string[] }[] = [];
    for (let i = 0; i < tokens.length; i += phrases[i]?.length ?? 1) {
      const { text } = tokens[i];
      const phrase = phrases[i];
      units.push(
        phrase
          ? { ...phrase, features: [] }
          : { source: text, word: text, features: features?.(i) ?? [] },
      );
    }

    const lists = await Promise.all(
      units.map(async (unit, i) => {
        const isName =
          i > 0 &&
          !/^[.!?:…"“„«¿¡(]/.test(units[i - 1].source) &&
          /^\p{Lu}/u.test(unit.word) &&
          !capitalisesNouns(language);
        // Numbers, and names that no dictionary has, are the same in any language.
        const isCopied =
          /^\d+$/.test(unit.word) ||
          (isName &&
            (await Promise.all(lexicons.map((each) => findMatches(each, unit.word)))).flat()
              .length === 0);
        return isCopied ? [] : translate(unit);
      }),
    );
    const searched = lists.map((list, i) =>
      list.length
        ? pruned(list, SEARCHED.size, SEARCHED.share)
        : [{ word: units[i].source, p: 1, origins: [] }],
    );
    const chosen = target ? await chooseInChain(searched, target) : [];
    return units.map(({ source }, i) => ({ source, candidates: lists[i], chosen: chosen[i] ?? 0 }));
  };
}

/** `mark` goes after each guess. */
export function glossLine(glossed: readonly Glossed[], mark = ''): string {
  return glossed
    .flatMap(({ source, candidates, chosen }) => {
      const best = candidates.at(chosen);
      return best?.word === NONE ? [] : best ? best.word + (isGuess(best) ? mark : '') : source;
    })
    .join(' ');
}
