import { execFileSync } from 'node:child_process';
import { join } from 'node:path';

/** Each form with each word of the spelling dictionary that it is made from. */
export function stemmedForms(root: string, name: string, forms: readonly string[]): string[][] {
  const dictionary = join(root, 'usr/share/hunspell', name);
  return execFileSync('hunspell', ['-i', 'utf-8', '-s', '-d', dictionary], {
    input: forms.join('\n'),
    env: { ...process.env, LC_ALL: 'C.UTF-8' },
    encoding: 'utf8',
    // It reports each word with a letter that the dictionary's encoding lacks.
    stdio: 'pipe',
    maxBuffer: 2 ** 30,
  })
    .split('\n')
    .map((line) => line.split(' '))
    .filter(({ length }) => length === 2);
}
