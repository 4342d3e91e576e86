/** Storage, locks and channels are shared by a whole origin, so those of a published site have its path in their names. */
import { SITE_GLOBAL, SITE_META, type Site } from '../engine/exporting/site';
import { limitPacksTo } from '../language/pack/shipped';

interface Scope {
  readonly document?: {
    querySelector(selector: string): { getAttribute(name: string): string | null } | null;
  };
  readonly name?: string;
  readonly [SITE_GLOBAL]?: Site;
}

type PlacedSite = Site & { readonly path: string };

/** The page has it in a `meta` element, and the service worker in a global. The page tells its workers, after a space in their names. */
function findSite({ document, name = '', [SITE_GLOBAL]: own }: Scope): PlacedSite | undefined {
  const text = document
    ? document.querySelector(`meta[name="${SITE_META}"]`)?.getAttribute('content')
    : / (.*)/s.exec(name)?.[1];
  const found = text ? (JSON.parse(text) as Site) : own;
  return found && { path: new URL('./', location.href).pathname, ...found };
}

/** Undefined in the app itself. */
export const site = findSite(globalThis as Scope);

if (site) limitPacksTo(site.packs);

export const DATABASE_NAME = site ? `pocket-ptd@${site.path}` : 'pocket-ptd';

/** No path has a `#`, so one site's names never start with another's. */
export const ownName = (name: string): string => `${DATABASE_NAME}${site ? '#' : '/'}${name}`;
