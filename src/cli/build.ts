import type { Words } from '../algebra/restrict';
import type { Dictionary } from '../ptd/dictionary';
import { placeIn } from '../text/place';
import { InputError } from '../ptd/errors';
import { hashOf } from '../ptd/hash';
import type { Item, RecipeRecord } from '../ptd/item';
import { builtItem } from '../recipe/built-item';
import { Evaluation } from '../recipe/evaluate';
import { namesIn, RecipeError, type Expression } from '../recipe/expression';
import { printRecipe } from '../recipe/print';
import { nameOf, type Destination } from './output';
import { tell } from './terminal';

/** What each name in a recipe was read as. */
export type Sources = ReadonlyMap<string, Item | Words>;

const valueOf = (source: Item | Words): Dictionary | Words =>
  'about' in source ? source.dictionaries[0] : source;

async function evaluate(recipe: Expression, sources: Sources): Promise<Dictionary> {
  const values = new Map([...sources].map(([name, source]) => [name, valueOf(source)]));
  return (await Evaluation.of(recipe, values)).dictionary(recipe);
}

/** Every algebra command is a recipe, and makes the same item that the app would. */
export async function build(
  recipe: Expression,
  sources: Sources,
  destination: Destination,
  name = nameOf(destination),
): Promise<Item> {
  const result = await evaluate(recipe, sources);
  if (result.words.length === 0) tell('No word is left.');
  const items = namesIn(recipe).flatMap((each) => {
    const source = sources.get(each);
    return source && 'about' in source ? [{ name: each, item: source }] : [];
  });
  // Only a .ptd file keeps the recipe, and hashing its inputs takes time.
  let record: RecipeRecord | undefined;
  if (destination.format.id === 'ptd') {
    const inputs = items.map(async ({ name, item }) => ({
      name,
      hash: await hashOf(item.dictionaries[0]),
    }));
    record = { text: printRecipe(recipe), inputs: await Promise.all(inputs) };
  }
  return builtItem(
    name,
    [result],
    items.map(({ item }) => item),
    record,
  );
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
