/** A site's folder is replaced whole, so it may hold nothing else. */
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { PUBLICATION_FILE, type Publication } from '../../engine/exporting/site';
import { InputError } from '../../ptd/errors';
import { writeFiles } from '../files';

/** What a host or a file manager adds. They are left as they are. */
const LEFT_ALONE = ['.git', '.nojekyll', 'CNAME', '.DS_Store', 'Thumbs.db'];

export function listFiles(folder: string, inner = ''): string[] {
  return readdirSync(join(folder, inner), { withFileTypes: true })
    .filter(({ name }) => !LEFT_ALONE.includes(name))
    .flatMap((each) =>
      each.isDirectory() ? listFiles(folder, `${inner}${each.name}/`) : inner + each.name,
    );
}

export function publicationIn(folder: string): Publication | undefined {
  try {
    const read = JSON.parse(readFileSync(join(folder, PUBLICATION_FILE), 'utf8')) as Publication;
    return [read.files, read.dictionaries].every(Array.isArray) ? read : undefined;
  } catch {
    return undefined;
  }
}

/** The files of the site that is there, if any. */
export function earlierSiteIn(folder: string): string[] {
  if (!existsSync(folder)) return [];
  if (!statSync(folder).isDirectory())
    throw new InputError('this is a file; name a folder for the site', { file: folder });
  const [found, earlier] = [listFiles(folder), publicationIn(folder)];
  const listed = earlier ? [PUBLICATION_FILE, ...earlier.files] : [];
  const foreign = found.find((path) => !listed.includes(path));
  if (foreign)
    throw new InputError(
      `it holds ${foreign}, which is no part of an earlier site; name a new or empty folder`,
      { file: folder },
    );
  return found;
}

export async function replaceSite(
  folder: string,
  files: ReadonlyMap<string, Uint8Array>,
): Promise<void> {
  const earlier = earlierSiteIn(folder);
  const outputs = [...files].map(([path, bytes]) => [join(folder, path), [bytes]] as const);
  for (const [path] of outputs) mkdirSync(dirname(path), { recursive: true });
  await writeFiles(outputs);
  for (const path of earlier) if (!files.has(path)) rmSync(join(folder, path));
}
