import type { Chunks } from '../io/bytes';
import type { Item } from '../ptd/item';
import type { Extension } from './export-formats';
import type { Writer } from './format';
import { writeJson } from './json';
import { writePerlDump } from './perl-dump';

const WRITERS: Record<Extension, () => Promise<Writer>> = {
  ptd: async () => (await import('./ptd/item-file')).writePtd,
  dmp: async () => writePerlDump,
  json: async () => writeJson,
};

export async function* write(item: Item, extension: Extension): Chunks {
  yield* (await WRITERS[extension]())(item);
}
