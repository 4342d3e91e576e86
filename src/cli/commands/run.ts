import { existsSync } from 'node:fs';
import type { Command } from 'commander';
import { namesIn, nodesOf, RecipeError } from '../../algebra/recipe/expression';
import { parseRecipe } from '../../algebra/recipe/parse';
import { readRecipeComments } from '../../algebra/recipe/recipe-file';
import type { Words } from '../../algebra/restrict';
import type { ReadOptions } from '../../formats/options';
import { readHead } from '../../io/input-file';
import { encodingOf, wholeText } from '../../io/text';
import { withSideFirst, type Item } from '../../item/item';
import { InputError, locate } from '../../ptd/errors';
import { hashOf } from '../../ptd/hash';
import { isCommonLanguage } from '../../text/language-tags';
import { build, pointedAt } from '../build';
import { openPath } from '../files';
import { readItemOrWords } from '../input';
import { withInputOptions } from '../input-options';
import { destinationOf, withOutputOptions, writeItems, type OutputOptions } from '../output';
import { tell } from '../terminal';
import { UsageError } from '../usage-error';

export function addRun(program: Command): void {
  withOutputOptions(withInputOptions(program.command('run')))
    .description('run a recipe')
    .argument('<recipe>', 'a recipe file, or the recipe itself')
    .argument('[name=file...]', 'the file that each name in it stands for')
    .action(async (recipe: string, bindings: string[], options: ReadOptions & OutputOptions) => {
      const isFile = existsSync(recipe) || /^[\w./~-]*[./][\w./~-]*$/.test(recipe);
      const text = isFile ? await readText(recipe) : recipe;
      await run(text, bindings, options).catch((error: unknown) => {
        throw pointedAt(error, text, isFile ? recipe : 'the recipe');
      });
    });
}

async function readText(path: string): Promise<string> {
  const [source, ...others] = await openPath(path);
  try {
    if (!source || others.length) throw new InputError('this is a folder');
    return await wholeText(source, encodingOf({ ...source, head: await readHead(source) }));
  } catch (error) {
    throw locate(error, { file: path });
  }
}

async function run(
  text: string,
  bindings: readonly string[],
  options: ReadOptions & OutputOptions,
): Promise<void> {
  const destination = destinationOf(options);
  const files = new Map(
    bindings.map((binding) => {
      const match = /^([^=]+)=(.+)$/.exec(binding);
      if (!match) throw new UsageError(`“${binding}” should be a name, “=” and a file`);
      return [match[1], match[2]];
    }),
  );
  const recipe = parseRecipe(text);
  const unbound = nodesOf(recipe).find((node) => node.kind === 'name' && !files.has(node.name));
  if (unbound?.kind === 'name')
    throw new RecipeError(
      `no file is given for “${unbound.name}”; add ${unbound.name}=FILE`,
      unbound.at,
    );

  const { name, hashes } = readRecipeComments(text);
  const sources = new Map<string, Item | Words>();
  for (const each of namesIn(recipe)) {
    // A name such as pt_en picks that direction of a file with two.
    const [from = null, to = null] = each
      .split('_')
      .slice(0, 2)
      .map((tag) => (isCommonLanguage(tag) ? tag : null));
    const source = await readItemOrWords(
      files.get(each) ?? '',
      { ...options, isOneOfSeveral: files.size > 1 },
      { from, to },
    );
    const hash = hashes.get(each);
    sources.set(
      each,
      hash && 'about' in source ? await sideWithHash(source, hash, each, files.get(each)) : source,
    );
  }
  await writeItems([[await build(recipe, sources, destination, { name, text }), destination]]);
}

/** The direction that the recipe was saved with, whatever the languages say. */
async function sideWithHash(item: Item, hash: string, name: string, file?: string): Promise<Item> {
  for (const [side, dictionary] of item.dictionaries.entries())
    if ((await hashOf(dictionary)) === hash) return withSideFirst(item, side);
  tell(`${file}: This is not the dictionary that “${name}” was when the recipe was saved.`);
  return item;
}
