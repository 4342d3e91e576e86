/** Everything that translates sentences, learned from an item's memory for both directions. */
import { nextTurn } from '../io/next-turn';
import { readingCorpus } from '../language/pack/cache-sizes';
import { canParse, packFile } from '../language/pack/shipped';
import type { Progress } from '../io/input-file';
import type { Item } from '../item/item';
import { modelName, type Model, type ModelKind, type Models } from '../item/models';
import { packedModel } from '../item/packed-model';
import { capitalisesNouns } from '../language/capitals';
import type { Language } from '../language/language';
import { requireLanguage } from '../language/load';
import type { Word } from '../language/trees/conllu';
import { alignedPairs } from '../memory/pages';
import { linksByToken, tokensOf, type AlignedPair } from '../memory/segment';
import type { Dictionary } from '../ptd/dictionary';
import { InputError } from '../ptd/errors';
import { pack } from '../ptd/pack';
import { lowerCase } from '../text/fold';
import { remembered } from '../text/remembered';
import { usualForms } from '../text/usual-forms';
import { USUAL_SETTINGS, type Settings } from './transfer/context/maxent';
import { trainContext } from './transfer/context/train-context';
import { trainDeep } from './synthesis/train-deep';
import { numberedPairs, slottedPairs } from './search/phrases/slotted-pairs';
import { trainPhrases, type PhraseSizes, type TokenPair } from './search/phrases/train-phrases';
import { isOpeningMark } from './analysis/tokens';

export interface Training {
  readonly settings?: Settings;
  readonly sizes?: PhraseSizes;
  /** The deep route and the patterns learn only from this many first pairs. */
  readonly parsed?: number;
  /** See `DeepTraining`. */
  readonly thrift?: number;
  /** For each language: more sentences for the n-grams, as tokens, and checked trees for synthesis. */
  readonly texts?: readonly (readonly (readonly string[])[])[];
  readonly treebanks?: readonly (readonly (readonly Word[])[])[];
  /** Into a language whose pack has n-grams, the model has none of its own. */
  readonly sharesNgrams?: boolean;
  /** In phrases and n-grams, this many first pairs count `say` times each. */
  readonly favoured?: { readonly pairs: number; readonly say: number };
  readonly onProgress?: Progress;
}

const USUAL_SIZES: PhraseSizes = {
  phrases: 600_000,
  patterns: 20_000,
  ngrams: 600_000,
  tagGrams: 80_000,
};
/** Of a larger memory, each model learns from an even sample with about this many tokens on a side. */
const MOST_TOKENS = { phrases: 1_800_000, patterns: 150_000, context: 500_000, deep: 170_000 };
/** Longer sentences are parsed too badly to teach much. */
const LONGEST_PARSED = 30;
/** The shares of the time that the context dictionaries and the phrases take; the deep route has the rest. */
const [CONTEXT, PHRASES] = [0.25, 0.25];

const lengthOf = ({ texts }: AlignedPair): number =>
  Math.max(...texts.map((text) => tokensOf(text).length));

function sample(pairs: readonly AlignedPair[], mostTokens: number): AlignedPair[] {
  const rate = mostTokens / pairs.reduce((sum, pair) => sum + lengthOf(pair), 0);
  return pairs.filter((_, i) => Math.floor((i + 1) * rate) > Math.floor(i * rate));
}

/** A word keeps a capital only if it usually has one, or where that tells it from another: Essen, Sie. */
function trueCaser(
  dictionary: Dictionary,
  { grammar }: Language,
): (tokens: readonly string[]) => string[] {
  const commonest = usualForms(dictionary);
  // A verb may have been seen only at the start of sentences.
  const isPlain = (word: string): boolean =>
    grammar?.readings(word).every(({ wordClass }) => wordClass === 'VERB') === true &&
    grammar.readings(word).length > 0;
  const usual = remembered((word) => (isPlain(word) ? word.toLowerCase() : commonest(word)));
  return (tokens) =>
    tokens.map((token, i) =>
      capitalisesNouns(dictionary.from) &&
      i > 0 &&
      /[\p{L},]/u.test(tokens[i - 1]) &&
      /^.\P{Lu}*$/u.test(token)
        ? token
        : usual(token),
    );
}

function tokenPairs(
  pairs: readonly AlignedPair[],
  dictionaries: readonly Dictionary[],
  side: number,
  trueCase: (tokens: readonly string[]) => string[],
): TokenPair[] {
  const lower = remembered((token) => lowerCase(token, dictionaries[side].from));
  return pairs.map((pair) => {
    const sides = pair.texts.map((text) => tokensOf(text.replaceAll('’', "'")));
    const places = sides.map((tokens) =>
      [...tokens.keys()].filter((i) => !isOpeningMark(tokens[i])),
    );
    const moved = pair.links.map((position, i) => places[i % 2].indexOf(position));
    const kept = {
      ...pair,
      links: moved.filter((position, i) => position >= 0 && moved[i ^ 1] >= 0),
    };
    const [source, target] = [side, 1 - side].map((each) =>
      places[each].map((i) => sides[each][i]),
    );
    return {
      source: source.map(lower),
      target: trueCase(target),
      forward: linksByToken(kept, side, source.length),
      backward: linksByToken(kept, 1 - side, target.length),
    };
  });
}

/** The deep route needs both languages' parsers. Without them, the rest still works. */
async function deepTables(
  pairs: readonly AlignedPair[],
  dictionaries: readonly Dictionary[],
  languages: readonly Language[],
  training: Training,
): Promise<Partial<Record<ModelKind, Dictionary>>[]> {
  const sides = languages.flatMap(({ grammar }, side) =>
    grammar && canParse(dictionaries[side].from) ? { tag: dictionaries[side].from, grammar } : [],
  );
  if (sides.length < 2) return [];
  const parsed = sample(
    pairs.slice(0, training.parsed).filter((pair) => lengthOf(pair) <= LONGEST_PARSED),
    MOST_TOKENS.deep,
  );
  return trainDeep(parsed, sides, { ...training, thrift: training.thrift ?? 0 });
}

async function train(
  { about, dictionaries, memory }: Item,
  training: Training = {},
): Promise<Models> {
  if (!memory || dictionaries.length < 2)
    throw new InputError('context is learned from sentences, and this dictionary has none');
  if (about.isByLemma)
    throw new InputError('context is learned from forms, and this dictionary counts lemmas');
  const { settings = USUAL_SETTINGS, sizes = USUAL_SIZES, texts = [], onProgress } = training;
  const languages = await Promise.all(
    dictionaries.map(({ from }) => requireLanguage(from, 'tagger')),
  );
  const pairs = [...alignedPairs(memory)].flat();
  const { pairs: favoured = 0, say = 1 } = training.favoured ?? {};
  const repeated = Array.from({ length: say - 1 }, () => pairs.slice(0, favoured)).flat();
  const trueCasers = languages.map((language, side) => trueCaser(dictionaries[side], language));
  const tokenised = (some: readonly AlignedPair[], side: number): TokenPair[] =>
    tokenPairs(some, dictionaries, side, trueCasers[1 - side]);
  const patterned = languages.every(({ grammar }) => grammar)
    ? sample(pairs.slice(0, training.parsed), MOST_TOKENS.patterns)
    : [];
  const tagged = languages.map(({ readTokens }, side) =>
    readTokens ? tokenised(patterned, 1 - side).map(({ target }) => readTokens(target)) : [],
  );
  const models: Record<string, Model> = {};
  for (const [side, language] of languages.entries()) {
    const report: Progress = (done) => onProgress?.(((CONTEXT + PHRASES) * side) / 2 + done / 2);
    const pages = pack(
      trainContext(sample(pairs, MOST_TOKENS.context), side, {
        dictionaries,
        language,
        settings,
        onProgress: (done) => report(CONTEXT * done),
      }),
    );
    await nextTurn();
    report(CONTEXT);
    const text = texts.at(1 - side)?.map(trueCasers[1 - side]);
    const target = languages[1 - side];
    const all = tokenised([...repeated, ...sample(pairs, MOST_TOKENS.phrases)], side);
    const isShared = training.sharesNgrams && packFile(dictionaries[side].to, 'usage');
    const bytes = trainPhrases(all, {
      sizes: isShared ? { ...sizes, ngrams: 0 } : sizes,
      text,
      slotted: [
        ...slottedPairs(
          tokenised(patterned, side),
          side ? tagged.toReversed() : tagged,
          language,
          target,
        ),
        ...(target.grammar ? numberedPairs(all, language, target) : []),
      ],
      grammar: target.grammar,
    });
    models[modelName('context', side)] = packedModel(language.id, pages);
    models[modelName('phrases', side)] = { analyser: language.id, bytes };
    await nextTurn();
    report(CONTEXT + PHRASES);
  }
  const deep = await deepTables(pairs, dictionaries, languages, {
    ...training,
    onProgress: (done) => onProgress?.(CONTEXT + PHRASES + (1 - CONTEXT - PHRASES) * done),
  });
  deep.forEach((tables, side) => {
    for (const [kind, table] of Object.entries(tables))
      models[modelName(kind as ModelKind, side)] = { analyser: languages[side].id, table };
  });
  return models;
}

export const trainModels = readingCorpus(train);
