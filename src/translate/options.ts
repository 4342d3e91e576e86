/** The options that the search chooses among: phrases, words, and pieces of the deep route's sentence. */
import type { Grammar } from '../language/language';
import { NONE } from '../ptd/dictionary';
import type { DeepToken } from './deep/spell';
import { termForms } from './inflect-term';
import type { Meaning } from './meanings';
import { consistentSpans } from './phrases/consistent-spans';
import type { PhraseModel } from './phrases/phrase-model';
import type { ReadToken } from './read-sentence';
import type { Option } from './search/option';
import { isGuess, type TranslationCandidate } from './translator';

const MOST = { words: 4, lemmas: 3, forms: 4, termForms: 10, deepTokens: 9 };
/** In nats: each later form of a word fits its source less well. */
const LATER_FORM = 0.4;
/** The context dictionary's probability for a translation that it does not know. */
export const UNEXPECTED = 0.02;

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
