import { arrow, type Languages } from '../../ptd/languages';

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
