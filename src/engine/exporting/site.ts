/** What `ptd site` tells the app that it publishes. */
import type { Languages } from '../../ptd/languages';

/** In a `meta` element of the page, so that it is known at once and offline. */
export interface Site {
  readonly title: string;
  /** The languages of the starters that it has. */
  readonly starters: readonly string[];
  /** The languages of the packs that it has. */
  readonly packs: readonly string[];
}

export const SITE_META = 'pocket-ptd-site';

export interface SiteDictionary {
  /** It stays the same from one edition to the next, since stars depend on it. */
  readonly key: string;
  /** A hash of the name of its author's file. */
  readonly source: string;
  readonly languages: Languages;
  /** Its name changes whenever its content does. */
  readonly file: string;
}

/** In a file that is asked for at each visit, so that dictionaries are updated without the app. */
export interface Publication {
  readonly pair: Languages;
  readonly dictionaries: readonly SiteDictionary[];
  /** All the others that were written, by which the command knows an earlier site. */
  readonly files: readonly string[];
}

export const PUBLICATION_FILE = 'site.json';

/** A site's service worker starts by setting this global to its `Site`. */
export const SITE_GLOBAL = 'pocketPtdSite';
