import { ByteReader } from '../../io/byte-reader';
import type { InputFile, Progress } from '../../io/input-file';
import { analyserOfModel, upgradeAbout, upgradeMemory } from '../../item/format-1';
import type { Item } from '../../item/item';
import { isBytesModel } from '../../item/models';
import { packedModel } from '../../item/packed-model';
import { checkedMemory, eachPair, type PackedMemory } from '../../memory/pages';
import { unpackBytes } from '../../io/byte-pages';
import { withLanguages, type Dictionary } from '../../ptd/dictionary';
import { isSealed } from '../../ptd/checksum';
import { InputError } from '../../ptd/errors';
import type { Languages } from '../../ptd/languages';
import { LIMITS } from '../../ptd/limits';
import { unpack } from '../../ptd/pack';
import { damagedPtd, readSections, VERSIONS } from './sections';
import type { ShapeParser } from './shapes';

function checkWritten(memory: PackedMemory, parse: ShapeParser): void {
  try {
    for (const pair of eachPair(memory)) if (pair.id ?? pair.written) parse('pair', pair);
  } catch {
    throw new InputError('a page of sentences is damaged: its lines make no sense');
  }
}

export async function readPtd(file: InputFile, onProgress?: Progress): Promise<Item> {
  const { parseShape } = await import('./shapes');
  return readWith(parseShape, unpacked, file, onProgress);
}

/** For a file that comes with the app. Its checksums are enough, so a first visit does not wait for the schemas. */
export function readShippedPtd(file: Readable): Promise<Item> {
  return readWith(trusted, unpacked, file);
}

/** The same, with its directions left as pages. */
export function readPackedPtd(file: Readable): Promise<PackedItem> {
  return readWith(
    trusted,
    async (pages, { from, to }) => ({ from, to, pages: await sealed(pages) }),
    file,
  );
}

type ItemOf<Direction> = Omit<Item, 'dictionaries'> & { readonly dictionaries: Direction[] };
export type PackedItem = ItemOf<Languages & { pages: ArrayBuffer[] }>;
type Readable = Pick<InputFile, 'open'>;
type Pages = AsyncIterable<ArrayBuffer>;

const unpacked = async (pages: Pages, languages: Languages): Promise<Dictionary> =>
  withLanguages(await unpack(pages), languages);

const trusted: ShapeParser = (_, data) => data as never;

async function sealed(given: Pages): Promise<ArrayBuffer[]> {
  const pages: ArrayBuffer[] = [];
  for await (const page of given) pages.push(page);
  if (!pages.every((page) => isSealed(new Uint8Array(page))))
    throw new InputError('a page is damaged: its checksum does not match');
  return pages;
}

async function readWith<Direction extends Languages>(
  parse: ShapeParser,
  directionOf: (pages: Pages, languages: Languages) => Promise<Direction>,
  file: Readable,
  onProgress?: Progress,
): Promise<ItemOf<Direction>> {
  const checked: ShapeParser = (name, data) => {
    try {
      return parse(name, data);
    } catch {
      throw damagedPtd();
    }
  };
  const input = new ByteReader(file.open(onProgress));
  const dictionaries: Direction[] = [];
  const parts: { -readonly [Part in keyof Item]?: Item[Part] } = {};
  try {
    for await (const { name, version, data, pages } of readSections(input, parse)) {
      if (!(version <= (VERSIONS as Record<string, number>)[name]))
        throw new InputError('a newer Pocket PTD wrote this file; update to open it');
      if (name === 'about') {
        const about = checked('about', data);
        parts.about = version === 1 ? upgradeAbout(about) : about;
      } else if (name === 'dictionary')
        dictionaries.push(await directionOf(pages, checked('dictionary', data)));
      else if (name === 'notes') parts.notes = await unpack(pages, LIMITS.noteBytes);
      else if (name === 'terms') parts.termWork = checked('terms', data);
      else if (name === 'sentences') {
        const memory = await checkedMemory(pages);
        checkWritten(memory, parse);
        parts.memory = version === 1 ? upgradeMemory(memory) : memory;
      } else {
        if (dictionaries.length === 0) throw damagedPtd();
        const model = checked('model', data);
        const analyser = model.analyser ?? analyserOfModel(model.name, dictionaries[0]);
        const content = isBytesModel(model.name)
          ? { analyser, bytes: await unpackBytes(pages) }
          : parse === trusted
            ? packedModel(analyser, await sealed(pages))
            : { analyser, table: await unpack(pages, LIMITS.noteBytes) };
        parts.models = { ...parts.models, [model.name]: content };
      }
    }
  } finally {
    await input.close();
  }
  if (!parts.about || dictionaries.length < 1 || dictionaries.length > 2) throw damagedPtd();
  return { ...parts, about: parts.about, dictionaries };
}
