import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { ReadOwnFile } from '../engine/starters/shipped';
import type { PackReader } from '../language/load';
import { checkedPacks } from '../language/pack/is-whole';
import { damagedOwnFile } from '../ptd/errors';

/** Reads from a folder of the app's own files. */
export const filesIn =
  (folder: string): ReadOwnFile =>
  (path) =>
    readFile(join(folder, path)).catch(() => {
      throw damagedOwnFile(path);
    });

export const packsIn = (folder: string): PackReader => checkedPacks(filesIn(folder));
