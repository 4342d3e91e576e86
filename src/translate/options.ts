/** The options that the search chooses among: phrases, words, and pieces of the deep route's sentence. */
import { isOpenClass } from '../language/closed-classes';
import type { Grammar, Language } from '../language/language';
import { NONE } from '../ptd/dictionary';
import type { clashCounter } from './clashes';
import type { DeepToken } from './deep/spell';
import { termForms } from './inflect-term';
import type { Meaning, Meanings } from './meanings';
import { consistentSpans } from './phrases/consistent-spans';
import type { Orientation } from './phrases/orientation';
import type { PhraseModel } from './phrases/phrase-model';
import type { ReadToken } from './read-sentence';
import type { Option } from './search/option';
import { isGuess, type TranslationCandidate } from './translator';

const MOST = { words: 4, lemmas: 3, forms: 4, termForms: 10, deepTokens: 9 };
/** In nats: each later form of a word fits its source less well. */
const LATER_FORM = 0.4;
/** The context dictionary's probability for a translation that it does not know. */
const UNEXPECTED = 0.02;

/** Against a word's best translation, for one to count as listed. */
const LEAST_RATIO = 0.04;

/** The n-grams may never have met a term, so within this many tokens of one, agreement counts this much more. */
const [TERM_REACH, BESIDE_TERM] = [3, 4];

/** Where the deep route follows on, and where it swaps. */
const DEEP_ORIENTATIONS = [
  [0.88, 0.02, 0.1],
  [0.1, 0.75, 0.15],
].map((chances) => chances.map(Math.log));

export function phraseOptions(
  tokens: readonly ReadToken[],
  models: readonly PhraseModel[],
): Option[] {
  const words = tokens.map(({ lower }) => lower);
  return models.flatMap((model, rank) =>
    words.flatMap((_, start) =>
      model
        .phrasesAt(words, start)
        .map(({ length, words: target, before, after, ...scores }): Option => {
          const features = { ...scores, phrase: 1, own: rank < models.length - 1 ? length : 0 };
          return {
            start,
            end: start + length,
            words: target,
            kind: 'phrase',
            before,
            after,
            features,
          };
        }),
    ),
  );
}

/** A token's candidates, which are forms already. */
export function wordOptions(candidates: readonly TranslationCandidate[], start: number): Option[] {
  return candidates.slice(0, MOST.words).map((each) => ({
    start,
    end: start + 1,
    words: each.word === NONE ? [] : each.word.split(' '),
    kind: isGuess(each) ? 'guess' : 'word',
    features: { entry: 1, entryLog: Math.log(each.p), gap: Number(each.word === NONE) },
  }));
}

/** A headword's translations, in the forms that its tokens suggest. */
export function meaningOptions(
  { start, end, translations }: Meaning,
  tokens: readonly ReadToken[],
  kind: 'word' | 'term',
  grammar?: Grammar,
): Option[] {
  const own = tokens.slice(start, end);
  const head =
    own[0].wordClass === 'VERB'
      ? own[0]
      : (own.findLast(({ wordClass, feats }) => wordClass === 'NOUN' && feats.Number === 'Plur') ??
        own.find(({ wordClass }) => wordClass === 'NOUN') ??
        own[0]);
  const isAdverbial = own.length > 1 && own[0].wordClass === 'ADP';
  return translations.slice(0, kind === 'term' ? 1 : MOST.lemmas).flatMap(({ word, p }) => {
    const wordClass = head.wordClass === 'PROPN' && kind === 'term' ? 'NOUN' : head.wordClass;
    const forms =
      grammar && !isAdverbial
        ? termForms(grammar, word, wordClass, head.feats).slice(
            0,
            kind === 'term' ? MOST.termForms : MOST.forms,
          )
        : [word.split(' ')];
    return forms.map((words, rank): Option => ({
      start,
      end,
      words,
      kind,
      features: { entry: 1, entryLog: Math.log(p) - LATER_FORM * rank },
    }));
  });
}

export const copyOption = (text: string, start: number, isWanted: boolean): Option => ({
  start,
  end: start + 1,
  words: [text],
  kind: 'copy',
  features: isWanted ? {} : { entry: 1, entryLog: Math.log(UNEXPECTED ** 2) },
});

/** The deep route's sentence is cut into phrases, as a sentence of a corpus is (Bojar, Rosa and Tamchyna, 2013). */
export function deepOptions(deep: readonly DeepToken[], length: number): Option[] {
  const forward = Array.from({ length }, (_, i) =>
    [...deep.keys()].filter((j) => deep[j].sources.includes(i)),
  );
  const optionFor = (start: number, end: number, from: number, to: number): Option => ({
    start,
    end,
    words: deep.slice(from, to).map(({ text }) => text),
    kind: 'deep',
    features: { deep: 1, deepTokens: end - start },
  });
  const options = length > MOST.deepTokens ? [optionFor(0, length, 0, deep.length)] : [];
  consistentSpans(
    { forward, backward: deep.map(({ sources }) => sources) },
    MOST.deepTokens,
    MOST.deepTokens + 3,
    (...spans) => options.push(optionFor(...spans)),
  );
  return options;
}

export interface Judges {
  readonly tokens: readonly ReadToken[];
  readonly meanings: Meanings;
  readonly inContext: readonly (readonly TranslationCandidate[])[];
  readonly deep: readonly DeepToken[];
  readonly target: Language;
  readonly clashesIn: ReturnType<typeof clashCounter>;
}

/** An option's orientations, drawn halfway to those that its tokens have in the deep route's sentence. */
function orientationsIn(
  deep: readonly DeepToken[],
  { start, end, before, after }: Option,
): Pick<Option, 'before' | 'after'> {
  const isOwn = ({ sources }: DeepToken): boolean => sources.some((at) => at >= start && at < end);
  const [first, last] = [deep.findIndex(isOwn), deep.findLastIndex(isOwn)];
  if (first < 0) return {};
  function drawn(
    own: Orientation | undefined,
    neighbour: DeepToken | undefined,
    following: number,
    swapping: number,
  ): Orientation | undefined {
    const turn = neighbour?.sources.includes(following)
      ? 0
      : neighbour?.sources.includes(swapping)
        ? 1
        : undefined;
    return turn === undefined
      ? own
      : DEEP_ORIENTATIONS[turn].map((log, i) => (own ? (own[i] + log) / 2 : log));
  }
  return {
    before: drawn(before, deep[first - 1], start - 1, end),
    after: drawn(after, deep[last + 1], end, start - 1),
  };
}

/** Adds what the dictionaries and the deep route think of an option, wherever it comes from. */
export function judge({
  tokens,
  meanings,
  inContext,
  deep,
  target,
  clashesIn,
}: Judges): (option: Option) => Option {
  const labels = inContext.map((all) =>
    all.map(({ word, p }) => ({ word: word === NONE ? '' : ` ${word.toLowerCase()} `, p })),
  );
  const roots = meanings.words.map(
    (meaning) =>
      new Set(
        meaning?.translations.flatMap(({ word, p }, _, [best]) =>
          p < LEAST_RATIO * best.p ? [] : word.split(' ').map(target.root),
        ),
      ),
  );
  const carries = (word: string): boolean =>
    /\p{L}/u.test(word) &&
    !/^(ADP|DET|PRON|[CS]CONJ|PART)/.test(target.grammar?.readings(word).at(0)?.wordClass ?? '');
  return (option) => {
    const { start, end, words } = option;
    const [text, own] = [` ${words.join(' ').toLowerCase()} `, words.map(target.root)];
    let [context, unlisted, content] = [0, 0, 0];
    for (let i = start; i < end; i++) {
      if (labels[i].length)
        context += Math.log(
          labels[i].reduce((sum, { word, p }) => (text.includes(word) ? sum + p : sum), UNEXPECTED),
        );
      if (!isOpenClass(tokens[i].wordClass)) continue;
      content++;
      if (roots[i].size && !own.some((root) => roots[i].has(root))) unlisted++;
    }
    const agreed = deep.filter(
      (token) => words.includes(token.text) && token.sources.some((at) => at >= start && at < end),
    );
    const isWord = (word: string): boolean => /\p{L}/u.test(word);
    const expected = deep.filter(
      ({ text, sources }) =>
        isWord(text) && sources.length && sources.every((at) => at >= start && at < end),
    );
    const lost = Math.min(unlisted, Math.max(0, content - words.filter(carries).length));
    return {
      ...option,
      ...orientationsIn(deep, option),
      features: {
        ...option.features,
        context,
        unlisted,
        lost,
        short: Math.max(0, expected.length - words.filter(isWord).length),
        long: expected.length && Math.max(0, words.filter(isWord).length - expected.length - 1),
        clash:
          (meanings.terms.some(
            (term) => term.start - TERM_REACH < end && term.end + TERM_REACH > start,
          )
            ? BESIDE_TERM
            : 1) *
          clashesIn(
            words,
            deep.flatMap(({ text, sources }) =>
              sources.some((at) => at >= start && at < end) ? text : [],
            ),
          ),
        agreement: Math.min(agreed.length, words.length),
      },
    };
  };
}
