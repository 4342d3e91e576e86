import { nodesOf, RecipeError, type Expression } from '../algebra/recipe/expression';
import { builtItem, evaluate, withRecipe, type RecipeSources } from '../engine/building/build';
import type { Item } from '../item/item';
import { InputError } from '../ptd/errors';
import { placeIn } from '../text/place';
import { nameOf, type Destination } from './output';
import { tell } from './terminal';

/** Every algebra command is a recipe, and makes the same item that the app would. */
export async function build(
  recipe: Expression,
  sources: RecipeSources,
  destination: Destination,
  { name = nameOf(destination), text }: { name?: string; text?: string } = {},
): Promise<Item> {
  const evaluation = await evaluate(recipe, sources);
  const item = builtItem(name, recipe, sources, evaluation);
  const remarks = new Set(nodesOf(recipe).flatMap((node) => evaluation.remarksOn(node)));
  for (const remark of remarks) tell(remark);
  if (item.dictionaries[0].words.length === 0) tell('No word is left.');
  return destination.format.id === 'ptd' || destination.format.hasArticles
    ? withRecipe(item, recipe, sources, evaluation, text)
    : item;
}

/** Shows a fault in a recipe or a condition under the line that has it. */
export function pointedAt(error: unknown, text: string, source: string): unknown {
  if (!(error instanceof RecipeError) || error.at === undefined) return error;
  const { line, column, lineText } = placeIn(text, error.at);
  const skipped = Math.max(0, column - 60);
  const excerpt = [...lineText]
    .slice(skipped, column + 40)
    .join('')
    .replaceAll('\t', ' ');
  return new InputError(
    `${source}, line ${line}, column ${column}: ${error.message}\n  ${excerpt}\n  ${' '.repeat(column - skipped - 1)}^`,
  );
}
