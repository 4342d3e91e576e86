/** GIZA++ starts the names of a run's files alike, by default with the date and time. */
import { plainName } from '../../io/input-file';

const ENDING = /(^|\.)((actual\.)?t[i\d]\.(final|\d+)|((trn|tst)\.)?(src|trg)\.vcb|[^.]*\.vcb)$/;
const DATED = /^\d{2,4}-\d\d-\d\d\.\d{6}\b/;

export const runOf = (path: string): string => plainName(path).replace(ENDING, '');

/** The `.vcb` files of the table's own run. Where it has none, files may have been renamed, so any may be its own. */
export function ofSameRun<File extends { readonly path: string }>(
  table: string,
  vocabularies: readonly File[],
): File[] {
  const run = runOf(table);
  const own = vocabularies.filter(({ path }) => runOf(path) === run);
  const isNamedByGiza = own.some(({ path }) => /\b(src|trg)\.vcb/.test(path));
  if (isNamedByGiza || own.length > 1) return own;
  return vocabularies.filter(({ path }) => !(DATED.test(run) && DATED.test(runOf(path))));
}

/** Of the other `.vcb` files, the one for the opposite side. */
export function partnerOf<File extends { readonly path: string }>(
  vocabulary: string,
  vocabularies: readonly File[],
): File | undefined {
  const others = vocabularies.filter(
    ({ path }) => plainName(path) !== plainName(vocabulary) && !isForTests(path),
  );
  return others.find(({ path }) => runOf(path) === runOf(vocabulary)) ?? others.at(0);
}

/** It has the words of the test corpus, with that corpus's counts. */
export const isForTests = (path: string): boolean => /\btst\.(src|trg)\.vcb$/.test(plainName(path));
