/** The built app, as one site's own. */
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { escapeUTF8 } from 'entities/escape';
import { SITE_GLOBAL, SITE_META, type Site } from '../../engine/exporting/site';
import { STARTERS } from '../../engine/starters/starters';
import { PACK_PARTS, packFile } from '../../language/pack/shipped';
import { APP_FOLDER } from '../app-folder';
import { listFiles } from './folder';

export function appFilesFor(site: Site): Map<string, Uint8Array> {
  const needed = [
    ...site.packs.flatMap((tag) => PACK_PARTS.map((part) => packFile(tag, part)?.path)),
    ...STARTERS.flatMap(({ language, file, contextFile }) =>
      site.starters.includes(language) ? [file, contextFile] : [],
    ),
  ];
  const files = new Map(
    listFiles(APP_FOLDER)
      .filter((path) => !/\.(pack|ptd\.gz)$/.test(path) || needed.includes(path))
      .map((path) => [path, readFileSync(join(APP_FOLDER, path))]),
  );
  const edit = (path: string, change: (text: string) => string): unknown =>
    files.set(path, Buffer.from(change(String(files.get(path)))));

  const described = JSON.stringify(site);
  edit('index.html', (page) =>
    page.replace(
      /<title>.*<\/title>/,
      () =>
        `<title>${escapeUTF8(site.title)}</title><meta name="${SITE_META}" content="${escapeUTF8(described)}" />`,
    ),
  );
  edit('manifest.webmanifest', (text) =>
    JSON.stringify({ ...(JSON.parse(text) as object), name: site.title, short_name: site.title }),
  );
  edit('service-worker.js', (code) => `self.${SITE_GLOBAL}=${described};\n${code}`);
  return files;
}
