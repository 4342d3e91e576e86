import { svelte } from '@sveltejs/vite-plugin-svelte';
import type { Plugin, UserConfig } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { defineConfig, type TestUserConfig } from 'vitest/config';
import { declarations } from './scripts/build/declarations.ts';
import { licenceNotices } from './scripts/build/licence-notices.ts';
import { quickSpreads } from './scripts/build/quick-spreads.ts';
import { CONTENT_SECURITY_POLICY } from './src/content-security-policy.ts';
import { SHARE_TARGET } from './src/share-target.ts';

/** seek-bzip wants Node's `Buffer`, but only as bytes that can print themselves in hexadecimal. */
const bzip2Buffer = (): Plugin => ({
  name: 'bzip2-buffer',
  transform: {
    filter: { id: /seek-bzip\/lib\// },
    handler: (code) =>
      `class Buffer extends Uint8Array { toString() { return Array.from(this, (b) => b.toString(16).padStart(2, '0')).join(''); } }\n${code}`,
  },
});

/**
 * WebKit runs a worker's entry a second time when one of its chunks imports it. A strict entry
 * exports nothing, so shared code moves to a chunk. Vite overrules this in `worker.rolldownOptions`.
 */
const unimportedEntry = (): Plugin => ({
  name: 'unimported-entry',
  options: (options) => ({ ...options, preserveEntrySignatures: 'strict' }),
});

/** What look-up needs comes in one request, where it would be cut into forty files. The aligner's worker is one file anyway. */
function coreChunk(): Plugin {
  let isApp = false;
  const core = {
    name: 'core',
    tags: ['$initial' as const],
    test: (id: string) => !id.endsWith('.worker.ts'),
  };
  return {
    name: 'core-chunk',
    options: ({ input }) => void (isApp = JSON.stringify(input).includes('app.worker')),
    outputOptions: (options) =>
      isApp ? { ...options, codeSplitting: { groups: [core] } } : options,
  };
}

/** Static hosts send no headers of ours, so the page carries the policy. */
const securityPolicy = (): Plugin => ({
  name: 'security-policy',
  apply: 'build',
  transformIndexHtml: () => [
    {
      tag: 'meta',
      attrs: { 'http-equiv': 'Content-Security-Policy', content: CONTENT_SECURITY_POLICY },
    },
  ],
});

const licences = licenceNotices();

const app: UserConfig = {
  root: 'src/ui',
  base: './',
  publicDir: '../../public',
  build: {
    target: ['chrome117', 'firefox125', 'safari16.4'],
    outDir: '../../dist/app',
    emptyOutDir: true,
    chunkSizeWarningLimit: 1500,
    modulePreload: { polyfill: false },
  },
  worker: {
    format: 'es',
    plugins: () => [bzip2Buffer(), unimportedEntry(), coreChunk(), licences.collect()],
  },
  plugins: [
    svelte({ configFile: false }),
    securityPolicy(),
    licences.collect(),
    VitePWA({
      strategies: 'injectManifest',
      srcDir: '../../workers',
      filename: 'service-worker.ts',
      injectRegister: false,
      // Everything but the starters, which live in the library once installed.
      injectManifest: {
        rollupFormat: 'iife',
        // The service worker is built last, but before the files to precache are listed.
        buildPlugins: { vite: [licences.collect(), licences.emit()] },
        globPatterns: ['**/*'],
        globIgnores: ['starters/**', 'packs/*.pack', '*.webmanifest'],
        maximumFileSizeToCacheInBytes: 2 ** 25,
      },
      includeManifestIcons: false,
      manifest: {
        name: 'Pocket PTD',
        short_name: 'Pocket PTD',
        description: 'An offline dictionary that shows how sure each translation is.',
        display: 'standalone',
        theme_color: '#fbf9f4',
        background_color: '#fbf9f4',
        file_handlers: [
          {
            action: './',
            accept: {
              'application/x-pocket-ptd': ['.ptd'],
              'application/x-perl-dump': ['.dmp'],
              'application/x-tmx+xml': ['.tmx'],
            },
          },
        ],
        share_target: SHARE_TARGET,
        launch_handler: { client_mode: 'focus-existing' },
        icons: [
          { src: 'icons/192.png', sizes: '192x192', type: 'image/png' },
          { src: 'icons/512.png', sizes: '512x512', type: 'image/png' },
          {
            src: 'icons/maskable-512.png',
            sizes: '512x512',
            type: 'image/png',
            purpose: 'maskable',
          },
        ],
      },
    }),
  ],
};

/** Bundled with its libraries, so that the package has no dependencies and starts quickly. */
const command: UserConfig = {
  publicDir: false,
  plugins: [bzip2Buffer(), quickSpreads(), licences.collect(), licences.emit()],
  ssr: { noExternal: true },
  build: {
    ssr: true,
    outDir: 'dist/cli',
    target: 'node20',
    minify: true,
    rolldownOptions: {
      input: { ptd: 'src/cli/main.ts', 'align.worker': 'src/cli/align.worker.ts' },
      output: {
        // Node starts CommonJS 15 ms sooner than modules.
        format: 'cjs',
        entryFileNames: '[name].cjs',
        chunkFileNames: '[name]-[hash].cjs',
        banner: ({ isEntry }) => (isEntry ? '#!/usr/bin/env node' : ''),
      },
    },
  },
};

/** One module for Node and for bundlers, whose readers and models are chunks that load when they are used. */
const library: UserConfig = {
  publicDir: false,
  plugins: [
    bzip2Buffer(),
    quickSpreads(),
    licences.collect(),
    licences.emit(),
    declarations('src/library/index.ts'),
  ],
  build: {
    outDir: 'dist/library',
    target: 'es2022',
    lib: { entry: 'src/library/index.ts', formats: ['es'], fileName: 'index' },
    rolldownOptions: { checks: { ineffectiveDynamicImport: false, pluginTimings: false } },
  },
};

/** These replace a module or a global, or change what the product was set up with. */
const LONE_TESTS = [
  'test/align/{kernel,threads}.test.ts',
  'test/language/missing-packs.test.ts',
  'test/library/*.test.ts',
  'test/store/*.test.ts',
  'test/translate/session.test.ts',
];

const tests = (settings: TestUserConfig) => ({
  test: {
    setupFiles: ['test/support/packs.ts', 'test/support/seed.ts'],
    testTimeout: 60_000,
    maxWorkers: '100%',
    // Node would spend 50 ms on them at every start of the command.
    env: { NODE_EXTRA_CA_CERTS: '' },
    ...settings,
  },
});

/** The other files share a process, so that code, packs and starters are loaded once. */
const projects = [
  tests({ name: 'shared', include: ['test/**/*.test.ts'], exclude: LONE_TESTS, isolate: false }),
  tests({ name: 'alone', include: LONE_TESTS }),
];

export default defineConfig(({ mode }) => {
  if (mode === 'test') return { test: { projects } };
  if (mode === 'peers') return tests({ include: ['test/peers/*.peer.ts'] });
  return { command, library }[mode] ?? app;
});
