import type { RecipeRecord } from '../../item/item';
import { UNKNOWN_LANGUAGES } from '../../ptd/languages';
import { recipeFile } from '../../algebra/recipe/recipe-file';
import { exportName } from '../../text/file-name';
import { download } from '../shared/download';
import type { Listed } from './catalogue';

export function downloadRecipe(
  name: string,
  text: string,
  inputs: RecipeRecord['inputs'],
  catalogue: readonly Listed[],
): void {
  const described = inputs.map((input) => {
    const listed = catalogue.find((each) => each.name === input.name);
    return { ...(listed ?? UNKNOWN_LANGUAGES), ...input, title: listed?.itemName ?? 'deleted' };
  });
  download(new Blob([recipeFile(name, text, described)]), exportName(name, null, 'recipe'));
}
