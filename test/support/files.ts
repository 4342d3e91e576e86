import { readFileSync } from 'node:fs';
import { readyFor } from '../../src/engine/exporting/export';
import { planDrop } from '../../src/formats/drop/plan';
import { readDictionary } from '../../src/formats/drop/read';
import { write } from '../../src/formats/writers';
import { readWhole } from '../../src/io/bytes';
import { unwrapAll } from '../../src/io/unwrap';
import { dictionary } from './dictionaries';

export const fixture = (path) => readFileSync(new URL(`../fixtures/${path}`, import.meta.url));

export function source(path, content, chunkSize = 1 << 16) {
  const bytes = new Uint8Array(Buffer.from(content));
  return {
    path,
    storedSize: bytes.length,
    async *open() {
      for (let at = 0; at < bytes.length; at += chunkSize) yield bytes.slice(at, at + chunkSize);
    },
  };
}

export const opened = (files, chunkSize) =>
  unwrapAll(Object.entries(files).map(([path, content]) => source(path, content, chunkSize)));

export const plan = async (files, chunkSize) =>
  (await planDrop(await opened(files, chunkSize), 'dictionaries')).dictionaries;

/** Imports `{ path: content }` as the app would. */
export async function readFiles(files, { chunkSize, ...options } = {}) {
  const reading = await readDictionary((await plan(files, chunkSize))[0], options);
  return {
    ...reading,
    dictionary: reading.item.dictionaries[0],
    report: reading.remarks.join('\n'),
  };
}

export const read = (content, options) => readFiles({ file: content }, options);
export const readFixture = (path, options) => readFiles({ [path]: fixture(path) }, options);

export async function written(table, format) {
  const item = table.about ? table : { about: { name: 'Test', origin: '' }, dictionaries: [table] };
  return Buffer.from(await readWhole(write(await readyFor(format, item), format)));
}

/** What Perl itself loads from the sample dumps. */
export function expected(direction = 'source-target') {
  const entries = Object.entries(JSON.parse(fixture(`natools/${direction}.expected.json`)));
  return dictionary(entries.map(([word, { count, trans }]) => [word, count, trans]));
}
