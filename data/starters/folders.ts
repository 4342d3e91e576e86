import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { deserialize, serialize } from 'node:v8';

export interface Folders {
  /** The Debian and npm packages, unpacked. */
  readonly packages: string;
  /** The other files of ../files.tsv, under their paths. */
  readonly data: string;
}

/** Keeps a slow step's result beside the packages. `npm run data` starts afresh, unless told to keep them. */
export async function cached<T>(
  { packages }: Folders,
  name: string,
  compute: () => Promise<T> | T,
): Promise<T> {
  const path = join(packages, 'cache', name);
  if (existsSync(path)) return deserialize(readFileSync(path)) as T;
  const value = await compute();
  mkdirSync(join(packages, 'cache'), { recursive: true });
  writeFileSync(path, serialize(value));
  return value;
}
