import { fileURLToPath } from 'node:url';

/** The built app, which has the starters and the language packs. */
export const APP_FOLDER = fileURLToPath(new URL(/* @vite-ignore */ '../app/', import.meta.url));
