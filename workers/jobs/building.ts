import { compare, type Comparison } from '../../src/algebra/compare';
import {
  findWordSets,
  hasWord,
  type ConceptRules,
  type SetKind,
  type WordSet,
} from '../../src/algebra/word-sets';
import { rebuiltLanguages } from '../../src/engine/building/build';
import {
  Workbench,
  type Outcome,
  type Resolver,
  type ShownTrace,
} from '../../src/engine/building/workbench';
import { itemWithLanguages } from '../../src/item/item';
import type { Dictionary } from '../../src/ptd/dictionary';
import { writingContents } from '../../src/store/content';
import { getItem, newItem, publish, replace } from '../../src/store/items';
import { openDirection } from '../../src/store/open-stored';
import type { Binding, Direction } from '../../src/store/records';
import { Turns } from '../../src/store/turns';
import { finishWith, stage } from './progress';

const workbench = new Workbench(stage);

function resolverOf(bindings: readonly Binding[]): Resolver {
  return async (name) => {
    const binding = bindings.findLast((each) => each.name === name);
    return binding && openDirection(binding);
  };
}

/** Runs and saves share the workbench, so they take turns. */
const turns = new Turns();

export function runRecipe(text: string, bindings: readonly Binding[]): Promise<Outcome> {
  return turns.alone(() => workbench.run(text, resolverOf(bindings)));
}

export function followWord(typed: string): Promise<ShownTrace[]> {
  return workbench.follow(typed);
}

export function explainWord(
  word: string,
  text: string,
  bindings: readonly Binding[],
): Promise<ShownTrace[]> {
  return turns.alone(() => workbench.explain(word, text, resolverOf(bindings)));
}

/** Saves the result as a new item, or as the new content of `rebuilt`. Returns its id. */
export async function saveBuilt(
  text: string,
  bindings: readonly Binding[],
  name: string,
  rebuilt: string | null,
): Promise<string> {
  const built = await turns.alone(() => workbench.build(name, text, resolverOf(bindings)));
  const [{ from, to }] = built.dictionaries;
  const old = rebuilt ? await getItem(rebuilt) : undefined;
  const item = old
    ? itemWithLanguages(built, rebuiltLanguages({ from, to }, old.languages, old.builtLanguages))
    : built;
  const used = item.about.recipe?.inputs.flatMap((input) =>
    bindings.filter((each) => each.name === input.name),
  );
  return writingContents(async (write) => {
    const made = {
      ...newItem(item, await write(item, stage(`Saving ${name}`)), rebuilt ?? undefined),
      bindings: used,
      builtLanguages: { from, to },
    };
    await finishWith((transaction) => (rebuilt ? replace : publish)(transaction, [made]));
    return made.id;
  });
}

async function loadBoth(first: Direction, second: Direction): Promise<[Dictionary, Dictionary]> {
  const [a, b] = [await openDirection(first), await openDirection(second)];
  return [await a.item.dictionary(a.side), await b.item.dictionary(b.side)];
}

export async function compareDirections(first: Direction, second: Direction): Promise<Comparison> {
  return compare(...(await loadBoth(first, second)));
}

export async function listWordSets(
  kind: SetKind,
  forward: Direction,
  backward: Direction,
  rules: Partial<ConceptRules>,
): Promise<WordSet[]> {
  return findWordSets(kind, ...(await loadBoth(forward, backward)), rules).filter(hasWord);
}
