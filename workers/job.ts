/** The disposable worker: one is started for each long job, and Cancel terminates it. */
import { readPacksWith } from '../src/language/load';
import { readStoredPack } from '../src/store/packs';
import { lazily } from './lazily';
import { watchProgress } from './jobs/progress';

export const api = {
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
