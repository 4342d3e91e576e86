/** One sentence, from text to text. A search picks among phrases, words and the deep route's pieces. */
import { isNegative, negatesOnce, negationsOf } from '../language/negation';
import { sentenceFeaturesBy } from '../language/sentence-features';
import { baseLanguage } from '../ptd/languages';
import { capitalised } from '../text/capitalised';
import { clashCounter } from './clashes';
import { backOff, weighingGaps } from './combine';
import { contextTranslator } from './context/context';
import { deepTranslator, type DeepResult, type Settled } from './deep/route';
import type { DeepToken } from './deep/spell';
import { sureOnly } from './derive/derived';
import { sharedAnalyser } from './dictionaries';
import { owedBy, saidBy } from './endings';
import { inflectsNames, namesIn } from './find-names';
import { negationsIn } from './find-negations';
import { guard } from './guards';
import { judge } from './judge';
import { meaningsIn, type Meanings } from './meanings';
import { copyOption, deepOptions, meaningOptions, phraseOptions, wordOptions } from './options';
import type { Direction, Prepared } from './prepared';
import { sentenceReader, type ReadToken } from './read-sentence';
import { optionsOf, search } from './search/beam';
import { fluencyOf, weightsOf } from './search/models';
import type { Option } from './search/option';
import { showSentence, type TranslatedSentence } from './show-sentence';
import { staticTranslator } from './static';
import { tidyWords } from './tidy-words';

/** How many tokens a phrase may jump over. */
const REACH = 7;
const WALL = /^[,;:.!?…"“”„«»()]/;
const NOR = /^(nem|ni|né|ani|nor|noch)$/;
const NO_CHOICES = new Map<string, string>();

/** For the deep route, which takes each as one node. */
function settledIn(
  tokens: readonly ReadToken[],
  { terms, phrases, words }: Meanings,
  names: Prepared['names'],
  language: string,
): Settled[] {
  const isNominal = ({ start, end }: Settled | Meanings['phrases'][number]): boolean =>
    tokens[end - 1].wordClass !== 'ADP' &&
    tokens.slice(start, end).every(({ wordClass }) => /NOUN|PROPN|ADJ|ADP/.test(wordClass));
  // The route's own transfer gives one word for one, and “dor” is no headache.
  const compounds = words.flatMap((each, i) =>
    each &&
    !names[i] &&
    /NOUN|PROPN/.test(tokens[i].wordClass) &&
    each.translations[0].word.includes(' ') &&
    (each.translations[0].p > 0.5 || each.translations.every(({ word }) => word.includes(' ')))
      ? each
      : [],
  );
  const spans = [
    ...[...terms, ...phrases.filter(isNominal), ...compounds].map(
      ({ start, end, translations }) => ({
        start,
        end,
        lemma: translations[0].word,
      }),
    ),
    ...tokens.flatMap(({ text, isVerbatim }, i) => {
      const isFixed = isVerbatim || !inflectsNames(language);
      return names[i] || (isVerbatim && /[\p{L}\d]/u.test(text))
        ? { start: i, end: i + 1, lemma: names[i]?.translation ?? text, isFixed }
        : [];
    }),
  ];
  return spans.filter(
    (span, i) => !spans.slice(0, i).some(({ start, end }) => start < span.end && end > span.start),
  );
}

/** A lemma may lack its capital: “english”. */
function withListedCapital(
  token: DeepToken,
  { words }: Meanings,
  tokens: readonly ReadToken[],
): DeepToken {
  const listed = token.sources.flatMap((i) =>
    tokens[i].wordClass === 'PROPN' && tokens[i].lower === token.text
      ? tokens[i].text
      : (words[i]?.translations.map(({ word }) => word) ?? []),
  );
  const isCapitalised = !listed.includes(token.text) && listed.includes(capitalised(token.text));
  return isCapitalised ? { ...token, text: capitalised(token.text) } : token;
}

export function sentencePreparer(
  direction: Direction,
): (text: string, choices?: ReadonlyMap<string, string>) => Promise<Prepared> {
  const { tags, languages, dictionaries, usesPhrases } = direction;
  const target = languages[1];
  const fluent = dictionaries.flatMap((each) => each.fluent ?? []);
  const read = sentenceReader(
    tags.from,
    languages[0],
    direction.deep?.parse,
    (word) => fluent.at(-1)?.withAccents(word),
    dictionaries.every(({ phrases, context }) => !phrases && !context),
  );

  const { analyser, usable } = sharedAnalyser(dictionaries);
  const featuresIn = analyser && sentenceFeaturesBy(analyser);
  const inContext = backOff(
    ...usable.flatMap(({ context }) => (context ? contextTranslator(context) : [])),
  );
  const asForm = weighingGaps(
    backOff(
      ...usable.flatMap(({ lexicon, isByLemma, isGlossary }) =>
        isByLemma || isGlossary ? [] : staticTranslator(lexicon),
      ),
    ),
    1,
  );
  const guess = backOff(...usable.flatMap(({ derived }) => (derived ? sureOnly(derived) : [])));
  const models = dictionaries.flatMap(({ phrases }) => phrases ?? []);
  const known = [
    negationsOf(tags.from, languages[0].grammar),
    negationsOf(tags.to, target.grammar),
  ];
  const negations = known[0] && known[1] && [known[0], known[1]];
  const translateDeep = direction.deep && deepTranslator({ ...direction.deep, negations });
  const language = baseLanguage(tags.to) ?? '';
  const clashesIn = clashCounter(target.grammar);
  const said = saidBy(tags.to);
  const fluency = fluencyOf(dictionaries);

  return async (text, choices = NO_CHOICES) => {
    const { tokens, parsed } = read(text);
    const features = featuresIn?.(tokens.map((token) => token.text));
    const occurrences = tokens.map((token, i) => ({
      word: token.text,
      features: features?.(i) ?? [],
    }));
    const [meanings, contextual, plain] = await Promise.all([
      meaningsIn(tokens, dictionaries, languages, choices),
      ...[inContext, asForm].map((each) => Promise.all(occurrences.map(each))),
    ] as const);
    const names = namesIn(tokens, meanings, tags, fluent);
    const routed =
      parsed &&
      (await translateDeep?.(parsed, settledIn(tokens, meanings, names, language), meanings));
    const deep = routed && {
      ...routed,
      tokens: routed.tokens.map((each) => withListedCapital(each, meanings, tokens)),
    };

    const offered = [
      ...(usesPhrases ? phraseOptions(tokens, models) : []),
      ...tokens.flatMap((_, i) => wordOptions(contextual[i].length ? contextual[i] : plain[i], i)),
      ...[...meanings.words, ...meanings.phrases].flatMap((each) =>
        each ? meaningOptions(each, tokens, 'word', target.grammar) : [],
      ),
      ...meanings.terms.flatMap((each) => meaningOptions(each, tokens, 'term', target.grammar)),
      ...(deep ? deepOptions(deep.tokens, tokens.length) : []),
    ];
    const { kinds, count } = negationsIn(tokens, negations?.[0]);
    const { owed, lacksSpeaker } = owedBy(tokens, languages[0].grammar, tags.from);
    const check = guard({
      tokens,
      meanings,
      names,
      target,
      language,
      negations: kinds,
      targetNegations: negations?.[1],
    });
    const options = offered.flatMap((each) => check(each) ?? []);
    for (const [i, token] of tokens.entries()) {
      if (
        meanings.terms.some(
          ({ start, end }) =>
            start <= i &&
            i < end &&
            options.some((each) => each.kind === 'term' && each.start === start),
        )
      )
        continue;
      const isKnown = options.some(
        ({ start, end, kind }) => start === i && end === i + 1 && kind !== 'deep',
      );
      const isKept = names[i] !== undefined || token.isVerbatim || !/\p{L}/u.test(token.text);
      const guesses = isKnown || isKept ? [] : await guess({ word: token.lemma, features: [] });
      options.push(...wordOptions(guesses, i).flatMap((each) => check(each) ?? []));
      if (isKept || !isKnown)
        options.push(copyOption(names[i]?.translation ?? token.text, i, isKept));
    }
    return {
      tokens,
      meanings,
      names,
      deep,
      search: {
        length: tokens.length,
        options: options.map(
          judge({
            tokens,
            meanings,
            inContext: contextual,
            deep: deep?.tokens ?? [],
            target,
            clashesIn,
            saidBy: said,
            lacksSpeaker,
          }),
        ),
        fluency,
        weights: weightsOf(dictionaries),
        reach: fluency.length ? REACH : 0,
        places: tokens.map(
          (_, i) => deep?.tokens.findIndex(({ sources }) => sources.includes(i)) ?? -1,
        ),
        nouns: tokens.map(({ noun = -1 }) => noun),
        walls: tokens.map((token) => WALL.test(token.text)),
        waitsFor: tokens.map((token, i) =>
          isNegative(kinds[i])
            ? tokens
                .slice(0, i)
                .findLastIndex(
                  ({ wordClass }, at) => wordClass === 'VERB' && at !== (token.verb ?? at),
                )
            : -1,
        ),
        needsNegative: count > 0,
        owed,
        allowsOneNegative:
          count === 1 && negatesOnce(language) && !tokens.some(({ lower }) => NOR.test(lower)),
      },
    };
  };
}

/** The deep route's sentence, a token at a time. */
function asOptions({ tokens }: DeepResult): Option[] {
  return tokens.map(({ text, sources }) => {
    const [start, last] = sources.length ? [Math.min(...sources), Math.max(...sources)] : [0, -1];
    return { start, end: last + 1, words: [text], kind: 'deep', features: {} };
  });
}

export function sentenceTranslator(
  direction: Direction,
): (text: string, choices?: ReadonlyMap<string, string>) => Promise<TranslatedSentence> {
  const prepare = sentencePreparer(direction);
  return async (text, choices) => {
    const prepared = await prepare(text, choices);
    const chosen =
      prepared.deep && !direction.usesPhrases
        ? asOptions(prepared.deep)
        : optionsOf(search(prepared.search).at(0));
    const shown = prepared.search.fluency.length
      ? chosen
      : tidyWords(chosen, prepared.tokens, direction.languages[1], direction.tags.to);
    return showSentence(text, prepared, shown, direction);
  };
}
