/** The disposable worker: one is started for each long job, and Cancel terminates it. */
import { readPacksWith } from '../src/language/load';
import { readStoredPack } from '../src/store/packs';
import { exposeApi } from './expose';
import { watchProgress } from './jobs/progress';

/** Stands in for a module's functions, so that a job loads only its own code. */
function lazily<Module, Name extends keyof Module>(
  load: () => Promise<Module>,
  ...names: Name[]
): Pick<Module, Name> {
  const call = async (name: Name, args: unknown[]): Promise<unknown> =>
    ((await load())[name] as (...args: unknown[]) => unknown)(...args);
  return Object.fromEntries(
    names.map((name) => [name, (...args: unknown[]) => call(name, args)]),
  ) as Pick<Module, Name>;
}

const api = {
  watchProgress,
  ...lazily(
    () => import('./jobs/importing'),
    'previewFiles',
    'previewAgain',
    'acceptImport',
    'forgetPreview',
    'readWordsIn',
  ),
  ...lazily(() => import('./jobs/exporting'), 'exportItem', 'exportBackup'),
  ...lazily(
    () => import('./jobs/building'),
    'runRecipe',
    'followWord',
    'explainWord',
    'saveBuilt',
    'compareDirections',
    'listWordSets',
  ),
  ...lazily(
    () => import('./jobs/text'),
    'openText',
    'summarise',
    'headwordsOfText',
    'exportMatches',
    'checkSegments',
    'exportFindings',
  ),
  ...lazily(() => import('./jobs/context'), 'trainContext', 'installContext'),
  ...lazily(() => import('./jobs/upkeep'), 'installStarter', 'installSample', 'reindex'),
  ...lazily(
    () => import('./jobs/terms'),
    'readPatterns',
    'checkPatterns',
    'listStoredTerms',
    'termsInGlossary',
    'differingTerms',
    'exportGlossary',
    'saveGlossary',
  ),
};

export type JobApi = typeof api;

readPacksWith(readStoredPack);
exposeApi(api);
