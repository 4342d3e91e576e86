/** The second lasting worker. It loads taggers and learns rules, which would hold up typing in the first. */
import { expose } from 'comlink';
import type { Searched } from '../src/store/records';
import { translatingSources } from '../src/store/translating';
import { interpret, type Interpretation } from '../src/interpret/interpret';
import { throwAsFailures } from './failure';

const api = {
  /** The first guess takes a second or two of learning. Without `mayLearn` the reply only says whether that is needed. */
  async interpret(
    query: string,
    searched: readonly Searched[],
    mayLearn: boolean,
  ): Promise<{ interpretation: Interpretation; needsRules: boolean }> {
    let needsRules = false;
    const sources = translatingSources(searched, mayLearn ? undefined : () => (needsRules = true));
    return { interpretation: await interpret(query, sources), needsRules };
  },
};

export type LanguageApi = typeof api;

throwAsFailures();
expose(api);
