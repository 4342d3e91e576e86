/** The second lasting worker. It loads taggers and learns rules, which would hold up typing in the first. */
import { interpret, type Interpretation } from '../src/engine/interpret';
import { readPacksWith } from '../src/language/load';
import { skippingUnreadable } from '../src/store/open-stored';
import { dropPacksExcept, installPacks, readStoredPackPromptly } from '../src/store/packs';
import type { Searched } from '../src/store/records';
import { exposeApi } from './expose';

const api = {
  installPacks,
  dropPacksExcept,

  /** The first guess takes a second or two of learning. Without `mayLearn` the reply only says whether that is needed. */
  async interpret(
    query: string,
    searched: readonly Searched[],
    mayLearn: boolean,
  ): Promise<{ result?: Interpretation; failures: string[]; needsRules: boolean }> {
    let needsRules = false;
    const onUnlearned = mayLearn ? undefined : (): void => void (needsRules = true);
    const outcome = await skippingUnreadable(searched, (readable) =>
      interpret(query, readable, { onUnlearned }),
    );
    return { ...outcome, needsRules };
  },
};

export type LanguageApi = typeof api;

readPacksWith(readStoredPackPromptly);
exposeApi(api);
