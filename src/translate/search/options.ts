/** The options that the search chooses among: phrases, words, and pieces of the deep route's sentence. */
import { withChange } from '../../language/changes';
import type { Feats } from '../../language/feats';
import { wordsOfList } from '../../language/languages';
import { isNegative } from '../../language/negation';
import { ownMark } from '../../language/notation';
import { NONE } from '../../ptd/dictionary';
import type { Block, Direction, Meaning, SourceToken } from '../sentence';
import { termForms } from '../synthesis/inflect-term';
import { glossUnits } from '../transfer/gloss-units';
import { pruned } from '../transfer/combine';
import { isGuess, type TranslationCandidate } from '../transfer/translator';
import { newOption, type Option } from './option';
import { consistentSpans } from './phrases/consistent-spans';

const MOST = { words: 4, lemmas: 3, forms: 4, termForms: 10, deepTokens: 9, glosses: 6 };
/** A word is left out only if translators often do so. */
const LEAST_GAP = 0.3;
/** A dictionary's probability for a translation that it does not know. */
export const UNEXPECTED = 0.02;

export const offerPhrases: Block = ({ dictionaries }) => {
  const models = dictionaries.flatMap(
    ({ phrases, offersPhrases }) => (offersPhrases && phrases) || [],
  );
  return ({ tokens, options }) => {
    const source = tokens.map(({ lower }) => lower);
    for (const [rank, model] of models.entries())
      for (const start of source.keys())
        for (const pair of model.phrasesAt(source, start)) {
          const { length, words, forward, backward, lexical, rarity } = pair;
          const own = rank < models.length - 1 ? length : 0;
          const features = { forward, backward, lexical, rarity, phrase: 1, own };
          options.push(newOption([start, start + length], 'phrase', words, features, pair));
        }
  };
};

const asOption = (each: TranslationCandidate, start: number, end = start + 1): Option =>
  newOption(
    [start, end],
    isGuess(each) ? 'guess' : 'word',
    each.word === NONE ? [] : each.word.split(' '),
    { entry: 1, entryLog: Math.log(each.p), gap: Number(each.word === NONE) },
  );

/** A verb takes its subject's person and number. */
const featsOf = ({ feats, doer }: SourceToken): Feats =>
  doer?.VerbForm
    ? { ...feats, ...doer, Person: doer.Person?.[0], Tense: doer.Tense ?? 'Past' }
    : feats;

/** A headword's translations, in the forms that its tokens suggest. */
function meaningOptions(
  { start, end, translations, change }: Meaning,
  tokens: readonly SourceToken[],
  kind: 'word' | 'term',
  { target: { grammar }, tags }: Direction,
): Option[] {
  const own = tokens.slice(start, end);
  const head =
    own[0].wordClass === 'VERB'
      ? own[0]
      : (own.findLast(({ wordClass, feats }) => wordClass === 'NOUN' && feats.Number === 'Plur') ??
        own.find(({ wordClass }) => wordClass === 'NOUN') ??
        own[0]);
  const isAdverbial = own.length > 1 && own[0].wordClass === 'ADP';
  const wordClass = head.wordClass === 'PROPN' && kind === 'term' ? 'NOUN' : head.wordClass;
  return translations.slice(0, kind === 'term' ? 1 : MOST.lemmas).flatMap(({ word, p }) => {
    const forms =
      grammar && !isAdverbial && !change
        ? termForms(grammar, word, wordClass, featsOf(head))
        : [withChange(word, change, tags.to).split(' ')];
    return forms.slice(0, kind === 'term' ? MOST.termForms : MOST.forms).map((words, laterForm) =>
      newOption([start, end], kind, words, {
        lemma: 1,
        lemmaLog: Math.log(p),
        laterForm,
        entryTokens: end - start - 1,
      }),
    );
  });
}

export const offerWords: Block =
  (direction) =>
  ({ tokens, phrases, terms, options }) => {
    for (const [i, { forms }] of tokens.entries())
      for (const each of forms.slice(0, MOST.words))
        if (each.word !== NONE || each.p >= LEAST_GAP) options.push(asOption(each, i));
    for (const { particle: start, meaning, lemma } of tokens)
      if (start !== undefined && meaning?.headword === lemma)
        options.push(newOption([start, start + 1], 'particle', []));
    for (const meaning of [...tokens.flatMap((token) => token.meaning ?? []), ...phrases])
      options.push(...meaningOptions(meaning, tokens, 'word', direction));
    for (const term of terms) options.push(...meaningOptions(term, tokens, 'term', direction));
  };

/** The deep route's sentence is cut into phrases, as a sentence of a corpus is (Bojar, Rosa and Tamchyna, 2013). */
export const offerDeepPieces: Block =
  () =>
  ({ tokens, deep, options }) => {
    if (deep.length === 0) return;
    const texts = deep.map(({ text }) => text);
    const offer = (start: number, end: number, from: number, to: number): unknown =>
      options.push(
        newOption([start, end], 'deep', texts.slice(from, to), {
          deep: 1,
          deepTokens: end - start,
        }),
      );
    if (tokens.length > MOST.deepTokens) offer(0, tokens.length, 0, deep.length);
    const forward = tokens.map((_, i) =>
      [...deep.keys()].filter((j) => deep[j].sources.includes(i)),
    );
    const backward = deep.map(({ sources }) => sources);
    consistentSpans({ forward, backward }, MOST.deepTokens, MOST.deepTokens + 3, offer);
  };

/** What is left when the guards are done: a token is copied, and a negation is said by the target's plainest word. */
export const offerCopies: Block = ({ target }) => {
  const not = wordsOfList(target.descriptor.negators?.plain).slice(0, 1);
  const lastResort = { entry: 1, entryLog: Math.log(UNEXPECTED ** 2) };
  return ({ tokens, terms, options }) => {
    const settled = terms.filter((term) =>
      options.some(({ kind, start }) => kind === 'term' && start === term.start),
    );
    for (const [start, { text, name, isVerbatim, negation }] of tokens.entries()) {
      if (settled.some((term) => term.start <= start && start < term.end)) continue;
      const end = start + 1;
      const own = options.filter(
        (each) => each.start === start && each.end === end && each.kind !== 'deep',
      );
      const isKept = name !== undefined || isVerbatim || !/\p{L}/u.test(text);
      if (isNegative(negation)) {
        if (!own.some((each) => each.isNegative))
          options.push({ ...newOption([start, end], 'word', not, lastResort), isNegative: true });
      } else if (isKept || own.length === 0) {
        const words = [name?.translation ?? ownMark(text, target.descriptor)];
        options.push(newOption([start, end], 'copy', words, isKept ? {} : lastResort));
      }
    }
  };
};

export const offerGlosses: Block = (direction) => (sentence) => {
  for (const { start, end, source, candidates } of glossUnits(sentence, direction))
    sentence.options.push(
      ...(candidates.length
        ? pruned(candidates, MOST.glosses, UNEXPECTED).map((each) => asOption(each, start, end))
        : [newOption([start, end], 'copy', [source])]),
    );
};
