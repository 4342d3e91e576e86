import type { Matcher } from '../../algebra/condition';
import { Evaluation, matcherFor } from '../../algebra/recipe/evaluate';
import { namesIn, type Expression } from '../../algebra/recipe/expression';
import { keptText } from '../../algebra/recipe/recipe-file';
import { spineOf } from '../../algebra/recipe/steps';
import type { Words } from '../../algebra/restrict';
import { isGlossary } from '../../item/glossary';
import type { Item } from '../../item/item';
import { withoutPairs } from '../../ptd/forbidden';
import { hashOf } from '../../ptd/hash';
import { inheritedForbidden, inheritedNotes } from '../../ptd/inherit-notes';
import { baseLanguage, type Languages, type LanguageTag } from '../../ptd/languages';
import { inheritedSenses, sensesReader, type Reader } from './inherit-senses';

/** What each name in a recipe stands for: one direction of an item, or a list of words. */
export type RecipeSources = ReadonlyMap<string, Item | Words>;

/**
 * Each step drops what its sources forbid, so that a preview shows what will be saved and a later
 * step cannot choose a forbidden pair. `earlier` results over the same sources are reused.
 */
export function evaluateWith(
  matcher: Matcher,
  recipe: Expression,
  sources: RecipeSources,
  earlier?: Evaluation,
): Evaluation {
  const values = [...sources].map(
    ([name, source]) => [name, 'about' in source ? source.dictionaries[0] : source] as const,
  );
  return Evaluation.of(recipe, new Map(values), matcher, earlier, (result, step) => {
    const items = itemsIn(step, sources).map(([, item]) => item);
    return withoutPairs(result, inheritedForbidden(result, items), { sharesOut: true });
  });
}

export async function evaluate(
  recipe: Expression,
  sources: RecipeSources,
  earlier?: Evaluation,
): Promise<Evaluation> {
  return evaluateWith(await matcherFor(recipe), recipe, sources, earlier);
}

function itemsIn(recipe: Expression, sources: RecipeSources): [string, Item][] {
  return namesIn(recipe).flatMap((name) => {
    const source = sources.get(name);
    return source && 'about' in source ? [[name, source]] : [];
  });
}

/** Whether every pair of the result comes from glossaries. */
function makesGlossary(recipe: Expression, sources: RecipeSources): boolean {
  if (recipe.kind !== 'call') return itemsIn(recipe, sources).some(([, item]) => isGlossary(item));
  const inputs = recipe.inputs.map((input) => makesGlossary(input, sources));
  if (recipe.operation === 'intersect') return inputs.includes(true);
  return ['union', 'compose'].includes(recipe.operation) ? !inputs.includes(false) : inputs[0];
}

function makesExcerpt(recipe: Expression, sources: RecipeSources): boolean {
  const isList = (input: Expression): boolean => itemsIn(input, sources).length === 0;
  return spineOf(recipe).some(
    (step) => step.kind === 'call' && step.operation === 'restrict' && step.inputs.some(isList),
  );
}

/** The item that a recipe makes. It inherits its sources' credits, their notes on the pairs it still has, and what they forbid. */
export function builtItem(
  name: string,
  recipe: Expression,
  sources: RecipeSources,
  evaluation: Evaluation,
): Item {
  const items = itemsIn(recipe, sources).map(([, item]) => item);
  const made = evaluation.dictionary(recipe);
  const credits = [...new Set(items.flatMap(({ about }) => about.credits ?? []))].join('\n\n');
  return {
    about: {
      name,
      origin: 'Built from a recipe',
      isGlossary: makesGlossary(recipe, sources),
      ...(makesExcerpt(recipe, sources) && { isExcerpt: true }),
      ...(credits && { credits }),
    },
    dictionaries: [made],
    notes: inheritedNotes([made], items),
  };
}

/** What was set by hand outlasts a rebuild, unless the recipe now gives another language than it did `before`. */
export function rebuiltLanguages(now: Languages, set: Languages, before?: Languages): Languages {
  const at = (end: keyof Languages): LanguageTag =>
    [null, before?.[end], baseLanguage(set[end])].includes(now[end])
      ? (set[end] ?? now[end])
      : now[end];
  return { from: at('from'), to: at('to') };
}

/** What starters say of each word of a recipe's result, if any has a part in it. */
export const sensesOf = (
  recipe: Expression,
  sources: RecipeSources,
  evaluation: Evaluation,
): Reader | undefined => sensesReader(recipe, new Map(itemsIn(recipe, sources)), evaluation);

/** Adds the recipe and the senses. Apart from `builtItem`, since they take time and most formats keep neither. */
export async function withRecipe(
  item: Item,
  recipe: Expression,
  sources: RecipeSources,
  evaluation: Evaluation,
  written?: string,
): Promise<Item> {
  const inputs = itemsIn(recipe, sources).map(async ([name, { dictionaries }]) => ({
    name,
    hash: await hashOf(dictionaries[0]),
  }));
  const record = { text: keptText(recipe, written), inputs: await Promise.all(inputs) };
  const senses = sensesOf(recipe, sources, evaluation);
  const models = senses && inheritedSenses(item.dictionaries[0], senses);
  return { ...item, about: { ...item.about, recipe: record }, models };
}
