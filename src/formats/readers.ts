import type { Reader } from './format';
import { jsonReader } from './json';
import { perlDumpReader } from './perl-dump';
import { ptdReader } from './ptd';
import { sqliteReader } from './sqlite';

/** The first that recognises a file reads it. */
export const READERS: readonly Reader[] = [ptdReader, sqliteReader, perlDumpReader, jsonReader];
