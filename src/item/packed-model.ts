import type { Dictionary } from '../ptd/dictionary';
import { LIMITS } from '../ptd/limits';
import { unpackNow } from '../ptd/pack';
import type { Model } from './models';

/** A model is stored, saved and read as pages, so one that is kept as those is seldom unpacked. */
export function packedModel(analyser: string, pages: ArrayBuffer[]): Model {
  let table: Dictionary | undefined;
  return {
    analyser,
    pages,
    get table() {
      return (table ??= unpackNow(pages, LIMITS.noteBytes));
    },
  };
}
