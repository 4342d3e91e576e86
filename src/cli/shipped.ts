/** A pair such as `de-en`, given in place of a file, means the data that ships for it. */
import { existsSync } from 'node:fs';
import { pairIn, Shipped } from '../engine/starters/shipped';
import type { Languages } from '../ptd/languages';
import { APP_FOLDER } from './app-folder';
import { filesIn } from './packs';

export const shipped = new Shipped(filesIn(APP_FOLDER));

export const pairNamedBy = (argument: string): Languages | undefined =>
  existsSync(argument) ? undefined : pairIn(argument);
