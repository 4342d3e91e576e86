/** The workbench: it keeps a recipe's inputs and results in memory, so that following a word is instant. */
import { compare, type Comparison } from '../../src/algebra/compare';
import { lexiconOf, type Lexicon } from '../../src/lookup/lexicon';
import { cleanQuery, findMatches } from '../../src/lookup/matches';
import { sampleEntries } from '../../src/lookup/sample';
import { hasCounts, type Dictionary } from '../../src/ptd/dictionary';
import { InputError } from '../../src/ptd/errors';
import type { Item } from '../../src/ptd/item';
import { indexOfWord } from '../../src/ptd/word-order';
import { builtItem } from '../../src/recipe/built-item';
import { Evaluation } from '../../src/recipe/evaluate';
import { namesIn, RecipeError, type Expression } from '../../src/recipe/expression';
import { parseRecipe } from '../../src/recipe/parse';
import { printRecipe } from '../../src/recipe/print';
import { spineOf } from '../../src/recipe/steps';
import { traceWord, type Trace } from '../../src/recipe/trace';
import { loadDictionary, loadSide, writingContents } from '../../src/store/content';
import { change } from '../../src/store/database';
import { getItem, newItem, publish, updateItem } from '../../src/store/items';
import type { Binding, Direction } from '../../src/store/records';
import { stage } from './progress';

export interface Totals {
  readonly words: number;
  readonly translations: number;
  readonly hasCounts: boolean;
}

/** Totals for the start and each step, as far as they could be run. */
export interface Outcome {
  readonly totals: readonly Totals[];
  readonly fault?: { readonly message: string; readonly at?: number };
}

interface Input {
  readonly key: string;
  readonly item: Item;
  readonly hash: string;
}

let inputs = new Map<string, Input>();
let current:
  | { recipe: Expression; done: Expression[]; evaluation: Evaluation; bindings: readonly Binding[] }
  | undefined;
let startLexicon: { dictionary: Dictionary; lexicon: Lexicon; sample: string } | undefined;

/** Returns whether every name that was loaded before still stands for the same thing. */
async function loadInputs(bindings: readonly Binding[]): Promise<boolean> {
  const loaded = new Map<string, Input>();
  let isSame = true;
  for (const { name, itemId, side } of bindings) {
    const stored = await getItem(itemId);
    const key = JSON.stringify([stored.contentId, side, stored.languages]);
    const known = [...inputs.values()].find((input) => input.key === key);
    if (!known) stage(`Loading ${stored.about.name}`);
    isSame &&= (inputs.get(name)?.key ?? key) === key;
    loaded.set(
      name,
      known ?? { key, item: await loadSide(stored, side), hash: stored.directions[side].hash },
    );
  }
  inputs = loaded;
  return isSame;
}

/** Runs and saves share the state above, so they take turns. */
let turn: Promise<unknown> = Promise.resolve();
function inTurn<Args extends unknown[], Result>(
  work: (...args: Args) => Promise<Result>,
): (...args: Args) => Promise<Result> {
  return (...args) => {
    const result = turn.then(() => work(...args));
    turn = result.catch(() => undefined);
    return result;
  };
}

export const runRecipe = inTurn(run);
export const saveBuilt = inTurn(save);

async function run(text: string, allBindings: readonly Binding[]): Promise<Outcome> {
  const earlier = current?.evaluation;
  current = undefined;
  const totals: Totals[] = [];
  try {
    const recipe = parseRecipe(text);
    const bindings = namesIn(recipe).flatMap((name) =>
      allBindings.filter((binding) => binding.name === name),
    );
    const isSame = await loadInputs(bindings);
    const values = new Map([...inputs].map(([name, { item }]) => [name, item.dictionaries[0]]));
    const evaluation = await Evaluation.of(recipe, values, isSame ? earlier : undefined);
    current = { recipe, done: [], evaluation, bindings };
    const spine = spineOf(recipe);
    for (const [step, node] of spine.entries()) {
      if (step > 0) stage(`Step ${step} of ${spine.length - 1}`);
      const result = evaluation.dictionary(node);
      current.done.push(node);
      totals.push({
        words: result.words.length,
        translations: result.targetIds.length,
        hasCounts: hasCounts(result),
      });
    }
    return { totals };
  } catch (error) {
    if (!(error instanceof RecipeError)) throw error;
    return { totals, fault: { message: error.message, at: error.at } };
  }
}

/** With nothing typed it follows a frequent word. */
export async function followWord(typed: string): Promise<Trace[]> {
  if (!current?.done.length) return [];
  const { evaluation, done } = current;
  const dictionary = evaluation.dictionary(done[0]);
  if (startLexicon?.dictionary !== dictionary) {
    startLexicon = {
      dictionary,
      lexicon: lexiconOf(dictionary),
      sample: sampleEntries(dictionary, 1)[0]?.word ?? '',
    };
  }
  const query = cleanQuery(typed) || startLexicon.sample;
  const isExact = done.some((node) => indexOfWord(evaluation.dictionary(node).words, query) >= 0);
  const word = isExact
    ? query
    : ((await findMatches(startLexicon.lexicon, query))[0]?.word ?? query);
  return traceWord(evaluation, done[done.length - 1], word);
}

/** Saves the result as a new item, or as the new content of `rebuilt`. Returns its id. */
async function save(
  text: string,
  bindings: readonly Binding[],
  name: string,
  rebuilt: string | null,
): Promise<string> {
  const { fault } = await run(text, bindings);
  if (fault || !current) throw new InputError(fault?.message ?? '');
  const { recipe, evaluation, bindings: used } = current;
  const result = evaluation.dictionary(recipe);
  if (result.words.length === 0)
    throw new InputError('No word is left, so there is nothing to save.');
  const record = {
    text: printRecipe(recipe),
    inputs: [...inputs].map(([name, { hash }]) => ({ name, hash })),
  };
  const item = builtItem(
    name,
    [result],
    [...inputs.values()].map((input) => input.item),
    record,
  );

  return writingContents(async (write) => {
    const made = {
      ...newItem(item, await write(item, stage(`Saving ${name}`)), rebuilt ?? undefined),
      bindings: used,
    };
    if (rebuilt) await updateItem(rebuilt, ({ enabled }) => ({ ...made, enabled }));
    else await change((transaction) => publish(transaction, [made]));
    return made.id;
  });
}

export async function compareDirections(first: Direction, second: Direction): Promise<Comparison> {
  const load = async ({ itemId, side }: Direction): Promise<Dictionary> =>
    loadDictionary(await getItem(itemId), side);
  return compare(await load(first), await load(second));
}
