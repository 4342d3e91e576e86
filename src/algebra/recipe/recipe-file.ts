import { arrow, type Languages } from '../../ptd/languages';
import type { Expression } from './expression';
import { printRecipe } from './print';
import { commentsIn } from './tokens';

interface RecipeInput extends Languages {
  readonly name: string;
  readonly title: string;
  readonly hash: string;
}

/** A recipe as a file for `ptd run`. The comments let that name the result and notice a changed input. */
export function recipeFile(name: string, text: string, inputs: readonly RecipeInput[]): string {
  const oneLine = (words: string): string => words.replace(/\s+/g, ' ');
  return [
    `# Name: ${oneLine(name)}`,
    ...inputs.map(
      (input) =>
        `# Input ${input.name}: ${oneLine(input.title)}, ${arrow(input)}, hash ${input.hash}`,
    ),
    `# Run: ptd run THIS_FILE ${inputs.map((input) => `${input.name}=FILE`).join(' ')} -o OUT`,
    `${text}\n`,
  ].join('\n');
}

/** A recipe file, less the lines that `recipeFile` put before the recipe. */
export function withoutHeader(file: string): string {
  return file
    .replace(/\r\n?/g, '\n')
    .replace(/^# Name: .*\n(?:# Input .*\n)*# Run: .*\n/m, '')
    .trim();
}

/** The text to keep for a recipe. One with comments stays as written, so that each is still in its place. */
export function keptText(recipe: Expression, written = ''): string {
  const text = withoutHeader(written);
  return commentsIn(text).length ? text : printRecipe(recipe);
}

export function readRecipeComments(file: string): { name?: string; hashes: Map<string, string> } {
  return {
    name: /^# Name: (.+)/m.exec(file)?.[1].trim(),
    hashes: new Map(
      [...file.matchAll(/^# Input (\S+): .*, hash ([\da-f]{64})\s*$/gm)].map(([, name, hash]) => [
        name,
        hash,
      ]),
    ),
  };
}
