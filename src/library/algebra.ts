/** Every operation is a recipe, so it makes the same dictionary as the app and the command do. */
import { compare as compareTables } from '../algebra/compare';
import { distance as distanceOfTables } from '../algebra/distance';
import { call, named, namesIn, nodesOf } from '../algebra/recipe/expression';
import type { Expression, OperationName, Options } from '../algebra/recipe/expression';
import { parseCondition, parseRecipe } from '../algebra/recipe/parse';
import { checkOptions, SIGNATURES } from '../algebra/recipe/signatures';
import { matcher } from '../algebra/regular-expressions';
import { wordList, type Words } from '../algebra/restrict';
import { select } from '../algebra/select';
import {
  findWordSets,
  type ConceptRules,
  type PairRules,
  type WordSet,
} from '../algebra/word-sets';
import type { Comparison } from '../algebra/compare';
import { builtItem, evaluateWith, withRecipe } from '../engine/building/build';
import type { Item } from '../item/item';
import { countAt, entryAt, targetAt } from '../ptd/dictionary';
import { checkNames } from './arguments';
import { contentsOf, dictionaryOf, entryOf, tableOf, wholeItemOf } from './dictionary';
import type { Dictionary, Entry } from './dictionary';

/** Another dictionary's headwords, or a list. */
export type WordList = Dictionary | readonly string[];

/** One translation of one word, with that word's whole entry. */
export interface Pair extends Entry {
  readonly word: string;
  readonly translation: string;
  readonly p: number;
  /** From 1. */
  readonly rank: number;
}

export type FilterRules = Omit<Options, 'pooled' | 'keep_first'>;

type Inputs = ReadonlyMap<string, WordList>;

const isList = (input: WordList): input is readonly string[] => Array.isArray(input);

const sourceOf = (input: WordList): Item | Words =>
  isList(input) ? wordList(input) : contentsOf(input).item;

function hasSenses(input: WordList): boolean {
  const { item, withSenses } = isList(input) ? {} : contentsOf(input);
  return Boolean(withSenses ?? item?.models);
}

function made(recipe: Expression, inputs: Inputs, text?: string): Dictionary {
  const sources = new Map([...inputs].map(([name, input]) => [name, sourceOf(input)]));
  const evaluation = evaluateWith(matcher, recipe, sources);
  const item = builtItem('Built', recipe, sources, evaluation);
  const remarks = new Set(nodesOf(recipe).flatMap((node) => evaluation.remarksOn(node)));
  async function followSenses(): Promise<Item> {
    for (const [name, input] of inputs)
      if (!isList(input)) sources.set(name, await wholeItemOf(input));
    return withRecipe(item, recipe, sources, evaluation, text);
  }
  // Any other result lets go of its inputs.
  const withSenses = [...inputs.values()].some(hasSenses) ? once(followSenses) : undefined;
  return dictionaryOf({ item, withSenses }, [...remarks]);
}

function once<T>(make: () => T): () => T {
  let value: T;
  return () => (value ??= make());
}

function apply(
  operation: OperationName,
  given: readonly WordList[],
  options: Options = {},
  condition?: string,
): Dictionary {
  if (!Array.isArray(given) || given.length === 0)
    throw new TypeError(`${operation} takes an array of dictionaries`);
  const inputs = new Map(given.map((input: WordList, i) => [`d${i + 1}`, input]));
  checkNames(options, SIGNATURES[operation].options);
  checkOptions(options);
  // Here a misfit is a `LanguageError`, where a recipe would make it a fault at a place in its text.
  SIGNATURES[operation].languages(
    given.map((input: WordList) => (isList(input) ? { from: null, to: null } : tableOf(input))),
  );
  const recipe = call(operation, [...inputs.keys()].map(named), options);
  return made(
    condition === undefined ? recipe : { ...recipe, condition: parseCondition(condition) },
    inputs,
  );
}

/** Every word of any. `pooled` weighs by counts, as if the corpora were one. */
export const union = (all: readonly Dictionary[], options: { pooled?: boolean } = {}): Dictionary =>
  apply('union', all, { pooled: options.pooled });

/** What all of them have, with the lowest probabilities or with the first one's. */
export const intersect = (
  all: readonly Dictionary[],
  options: { keepFirst?: boolean } = {},
): Dictionary => apply('intersect', all, { keep_first: options.keepFirst });

/** Through each in turn. `top` and `prob` cut each finished entry. */
export const compose = (
  chain: readonly Dictionary[],
  { top, prob }: { top?: number; prob?: number } = {},
): Dictionary => apply('compose', chain, { top, prob });

export const restrict = (dictionary: Dictionary, words: WordList): Dictionary =>
  apply('restrict', [dictionary, words]);

export const subtract = (dictionary: Dictionary, words: WordList): Dictionary =>
  apply('subtract', [dictionary, words]);

export const reweigh = (dictionary: Dictionary, opinion: Dictionary): Dictionary =>
  apply('reweigh', [dictionary, opinion]);

export const totalize = (dictionary: Dictionary): Dictionary => apply('totalize', [dictionary]);
export const lowercase = (dictionary: Dictionary): Dictionary => apply('lowercase', [dictionary]);
export const invert = (dictionary: Dictionary): Dictionary => apply('invert', [dictionary]);

function verdictOf(answer: unknown): boolean {
  if (answer instanceof Promise) throw new TypeError('a filter’s function cannot be async');
  return Boolean(answer);
}

function passing(dictionary: Dictionary, keeps: (pair: Pair) => boolean): Dictionary {
  const table = tableOf(dictionary);
  let trans: Entry['trans'];
  const kept = select(
    table,
    (row) => Boolean((trans = entryOf(entryAt(table, row)).trans)),
    (row, pair) =>
      verdictOf(
        keeps({
          word: table.words[row],
          count: countAt(table, row),
          trans,
          translation: targetAt(table, pair),
          p: table.probabilities[pair],
          rank: pair - table.offsets[row] + 1,
        }),
      ),
  );
  const chosen = dictionaryOf({
    item: { about: { name: '', origin: '', isGlossary: false }, dictionaries: [kept] },
  });
  return intersect([dictionary, chosen], { keepFirst: true });
}

/**
 * Keeps the pairs that meet a condition such as `p >= 0.05`, a function, or the default rules.
 * With `reverse`, only those that translate back in it.
 */
export function filter(
  dictionary: Dictionary,
  test: string | ((pair: Pair) => boolean) | FilterRules = {},
  reverse?: Dictionary,
): Dictionary {
  const others = reverse ? [reverse] : [];
  if (typeof test === 'object') return apply('filter', [dictionary, ...others], test);
  if (typeof test === 'string') return apply('filter', [dictionary, ...others], {}, test);
  const kept = passing(dictionary, test);
  return reverse ? filter(kept, 'p >= 0', reverse) : kept;
}

/** Runs a recipe, with a dictionary or a list of words for each name in it. */
export function run(recipe: string, inputs: Readonly<Record<string, WordList>>): Dictionary {
  const parsed = parseRecipe(recipe);
  const used = Object.entries(inputs).filter(([name]) => namesIn(parsed).includes(name));
  return made(parsed, new Map(used), recipe);
}

/** From 0, for the same probabilities, to 1. */
export const distance = (a: Dictionary, b: Dictionary): number =>
  distanceOfTables(tableOf(a), tableOf(b));

export const compare = (a: Dictionary, b: Dictionary): Comparison =>
  compareTables(tableOf(a), tableOf(b));

/** Words that translate each other without doubt. */
export const mutualPairs = (
  forward: Dictionary,
  backward: Dictionary,
  rules: Partial<PairRules> = {},
): WordSet[] => findWordSets('pairs', tableOf(forward), tableOf(backward), rules);

/** Words that share their translations. */
export const conceptSets = (
  forward: Dictionary,
  backward: Dictionary,
  rules: Partial<ConceptRules> = {},
): WordSet[] => findWordSets('concepts', tableOf(forward), tableOf(backward), rules);
