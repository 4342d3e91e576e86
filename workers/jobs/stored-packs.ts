/** Importing this has the job worker read its language packs from the browser's store. */
import { readPacksWith } from '../../src/language/load';
import { readStoredPack } from '../../src/store/packs';

readPacksWith(readStoredPack);
