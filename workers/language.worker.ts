/** The second lasting worker. It loads taggers and learns rules, which would hold up typing in the first. */
import { expose } from 'comlink';
import { interpret, type Interpretation } from '../src/lookup/interpret';
import type { Searched } from '../src/store/records';
import { sourcesOf } from '../src/store/sources';
import { throwAsFailures } from './failure';

const api = {
  interpret: (query: string, searched: readonly Searched[]): Promise<Interpretation> =>
    interpret(query, sourcesOf(searched)),
};

export type LanguageApi = typeof api;

throwAsFailures();
expose(api);
