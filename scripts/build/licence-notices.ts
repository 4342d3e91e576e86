import { createRequire } from 'node:module';
import { dirname } from 'node:path';
import type { Plugin } from 'vite';
import { libraryNotice } from './library-notice.ts';

/** Servers send text files with no charset, so only the byte order mark says that this is UTF-8. */
const HEADING = '\uFEFFPocket PTD includes these libraries, each under its own licence.';
const RULE = `\n\n${'='.repeat(80)}\n`;

/** The folder of the package that a module comes from, unless it is ours. */
function libraryOf(moduleId: string): string | undefined {
  // The kernel holds AssemblyScript's runtime.
  if (moduleId.includes('/align/built/'))
    return dirname(createRequire(import.meta.url).resolve('assemblyscript/package.json'));
  // The bundlers add helpers of their own, as virtual modules.
  const bundler = /^\0(vite|rolldown)\//.exec(moduleId)?.[1];
  if (!bundler) return /^\0?(.*node_modules[\\/](?:@[^\\/]+[\\/])?[^\\/]+)/.exec(moduleId)?.[1];
  const vite = createRequire(import.meta.url).resolve('vite/package.json');
  return dirname(createRequire(vite).resolve(`${bundler}/package.json`));
}

/**
 * The page, each worker and the service worker are separate builds, and licence plugins (Vite's
 * `build.license` too) see one build only. So `collect` goes into each, and `emit` into the last.
 */
export function licenceNotices(): { collect: () => Plugin; emit: () => Plugin } {
  const folders = new Set<string>();
  return {
    collect: () => ({
      name: 'collect-licences',
      renderChunk(_code, { moduleIds }) {
        for (const folder of moduleIds.map(libraryOf)) if (folder) folders.add(folder);
      },
    }),
    emit: () => ({
      name: 'emit-licences',
      generateBundle() {
        const notices = new Set([...folders].map(libraryNotice).sort());
        const source = `${[HEADING, ...notices].join(RULE)}\n`;
        this.emitFile({ type: 'asset', fileName: 'licences.txt', source });
      },
    }),
  };
}
