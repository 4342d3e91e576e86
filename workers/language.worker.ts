/** The second lasting worker. It loads taggers and learns rules, which would hold up typing in the first. */
import { expose } from 'comlink';
import type { Searched } from '../src/store/records';
import { translatingSources } from '../src/store/translating';
import { interpret, type Interpretation } from '../src/translate/interpret';
import { throwAsFailures } from './failure';

const api = {
  interpret: async (
    query: string,
    searched: readonly Searched[],
    guesses: boolean,
  ): Promise<Interpretation> => interpret(query, await translatingSources(searched, guesses)),
};

export type LanguageApi = typeof api;

throwAsFailures();
expose(api);
