import js from '@eslint/js';
import svelte from 'eslint-plugin-svelte';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import ts from 'typescript-eslint';

const OWNED = {
  idb: { regex: '^idb$', message: 'Only src/store uses IndexedDB.' },
  comlink: { regex: '^comlink$', message: 'Only workers/ uses Comlink.' },
  node: { regex: '^node:', message: 'Only src/cli uses Node.' },
};

/** Imports point one way: ui → workers → store → the core folders → ptd. */
function layer(files, { owns, mayNotImport }) {
  const patterns = Object.entries(OWNED).flatMap(([name, pattern]) =>
    name === owns ? [] : [pattern],
  );
  patterns.push({
    regex: mayNotImport,
    message: 'This import runs against the layers; see docs/design.md.',
  });
  return { files, rules: { 'no-restricted-imports': ['error', { patterns }] } };
}

export default defineConfig(
  { ignores: ['dist', 'test-results', 'test/fixtures'] },
  js.configs.recommended,
  ts.configs.recommended,
  svelte.configs.recommended,
  { languageOptions: { globals: { ...globals.browser, ...globals.node } } },
  {
    files: ['**/*.svelte', '**/*.svelte.ts'],
    languageOptions: { parserOptions: { parser: ts.parser } },
  },
  {
    files: ['src/**', 'workers/**'],
    rules: {
      // It takes every Set and URL for state; ours is replaced whole, never changed in place.
      'svelte/prefer-svelte-reactivity': 'off',
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
    },
  },
  layer(['src/**'], { mayNotImport: '/(ui|cli|store|workers)/' }),
  layer(['src/ptd/**'], { mayNotImport: '^\\.\\./' }),
  layer(['src/store/**'], { owns: 'idb', mayNotImport: '/(ui|cli|workers)/' }),
  layer(['src/cli/**'], { owns: 'node', mayNotImport: '/(ui|store|workers)/' }),
  layer(['src/ui/**'], { mayNotImport: '/(cli/|store/(?!records))' }),
  layer(['workers/**'], { owns: 'comlink', mayNotImport: '/(ui|cli)/' }),
);
