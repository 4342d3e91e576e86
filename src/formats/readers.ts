import { fastAlignReader } from './aligners/fast-align';
import { gizaReader, wordTableReader } from './aligners/giza';
import { mosesCountsReader, mosesReader } from './aligners/moses';
import { opusReader } from './aligners/opus';
import type { Reader } from './format';
import { jsonReader } from './json';
import { ankiReader } from './lists/anki';
import { cedictReader } from './lists/cedict';
import { dictCcReader } from './lists/dict-cc';
import { tabfileReader } from './lists/tabfile';
import { wiktextractReader } from './lists/wiktextract';
import { perlDumpReader } from './perl-dump';
import { ptdReader } from './ptd';
import { sqliteReader } from './sqlite';
import { delimitedReader } from './tables/delimited';
import { xlsxReader } from './tables/xlsx';
import { multiTermReader } from './term-bases/multiterm';
import { tbxReader } from './term-bases/tbx';

/** Formats with a signature, which cannot be mistaken. */
export const SIGNED_READERS: readonly Reader[] = [
  ptdReader,
  sqliteReader,
  xlsxReader,
  multiTermReader,
  tbxReader,
  perlDumpReader,
  wiktextractReader,
  jsonReader,
];

/** Formats known by the shape of their lines, the most particular first. */
export const SHAPED_READERS: readonly Reader[] = [
  ankiReader,
  tabfileReader,
  dictCcReader,
  cedictReader,
  gizaReader,
  mosesReader,
  mosesCountsReader,
  fastAlignReader,
  opusReader,
  wordTableReader,
  delimitedReader,
];

export const READERS: readonly Reader[] = [...SIGNED_READERS, ...SHAPED_READERS];
