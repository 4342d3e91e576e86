/** No output may be one of the run's inputs, or another of its outputs, by whatever path. */
import { existsSync, realpathSync, statSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { InputError } from '../ptd/errors';

const inputs = new Set<string>();
const planned: string[] = [];

/** The same for every link to a file, made yet or not. A device or a pipe has none, since writing there replaces nothing. */
function identityOf(path: string): string | undefined {
  if (!existsSync(path))
    return existsSync(dirname(path))
      ? join(realpathSync(dirname(path)), basename(path))
      : undefined;
  const found = statSync(path, { bigint: true });
  return found.isFile() ? `${found.dev}:${found.ino}` : undefined;
}

export function checkOutputs(paths: readonly string[]): void {
  const identities = paths.map(identityOf);
  identities.forEach((identity, i) => {
    const place = { file: paths[i] };
    if (identity && inputs.has(identity))
      throw new InputError('this is an input; write to another file', place);
    if (identity && identities.indexOf(identity) < i)
      throw new InputError('two outputs would be this one file; give each its own', place);
  });
}

/** Told before the work starts, so that a refusal costs no time. */
export function planOutput(path: string): void {
  planned.push(path);
  checkOutputs(planned);
}

/** A member of an archive stands for the archive. */
export function noteInputs(files: readonly { readonly path: string }[]): void {
  for (let { path } of files) {
    while (!existsSync(path)) path = dirname(path);
    inputs.add(identityOf(path) ?? '');
  }
  checkOutputs(planned);
}
