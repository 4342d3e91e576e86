/** Compiles the aligner's kernel. Its bytes go into a module, so that the app, the command and the tests load it alike. */
import { mkdirSync, writeFileSync } from 'node:fs';
import { compileKernel } from './compile-kernel.js';

const FOLDER = 'src/align/built';

const { wasm, bindings, types } = await compileKernel('src/align/kernel/shards.ts');
mkdirSync(FOLDER, { recursive: true });
writeFileSync(`${FOLDER}/bindings.js`, bindings);
writeFileSync(`${FOLDER}/bindings.d.ts`, types);
writeFileSync(`${FOLDER}/wasm.json`, JSON.stringify(Buffer.from(wasm).toString('base64')));
