import * as z from 'zod/mini';
import { ByteReader } from '../../io/byte-reader';
import type { InputFile, Progress } from '../../io/input-file';
import { withLanguages, type Dictionary } from '../../ptd/dictionary';
import { InputError } from '../../ptd/errors';
import type { About, Item, Models } from '../../ptd/item';
import { LIMITS } from '../../ptd/limits';
import type { Notes } from '../../ptd/notes';
import { pack, unpack } from '../../ptd/pack';
import { checkedSentences, type Sentences } from '../../ptd/sentences';
import { parseLanguageTag } from '../../text/language-tags';
import { damagedPtd, readSections, writeSections, type Section } from './sections';

const VERSION = 1;

const AboutData = z.object({
  name: z.string(),
  origin: z.string(),
  credits: z.optional(z.string()),
  remarks: z.optional(z.array(z.string())),
  recipe: z.optional(
    z.object({
      text: z.string(),
      inputs: z.array(z.object({ name: z.string(), hash: z.string() })),
    }),
  ),
});
const Tag = z.nullable(z.string().check(z.refine((tag) => parseLanguageTag(tag) !== null)));
const DictionaryData = z.object({ from: Tag, to: Tag });
const ModelData = z.object({ name: z.string().check(z.regex(/^[a-z-]+\/[01]$/)) });

function checked<T>(schema: z.ZodMiniType<T>, data: unknown): T {
  const result = schema.safeParse(data);
  if (!result.success) throw damagedPtd();
  return result.data;
}

export async function readPtd(file: InputFile, onProgress?: Progress): Promise<Item> {
  const input = new ByteReader(file.open(onProgress));
  const dictionaries: Dictionary[] = [];
  let about: About | undefined;
  let notes: Notes | undefined;
  let sentences: Sentences | undefined;
  let models: Models | undefined;
  try {
    for await (const { name, version, data, pages } of readSections(input)) {
      if (version === VERSION && name === 'about') about = checked(AboutData, data);
      else if (version === VERSION && name === 'dictionary') {
        dictionaries.push(withLanguages(await unpack(pages), checked(DictionaryData, data)));
      } else if (version === VERSION && name === 'notes')
        notes = await unpack(pages, LIMITS.noteBytes);
      else if (version === VERSION && name === 'sentences')
        sentences = await checkedSentences(pages);
      else if (version === VERSION && name === 'model')
        models = {
          ...models,
          [checked(ModelData, data).name]: await unpack(pages, LIMITS.noteBytes),
        };
      else throw new InputError('a newer Pocket PTD wrote this file; update to open it');
    }
  } finally {
    await input.close();
  }
  if (!about || dictionaries.length < 1 || dictionaries.length > 2) throw damagedPtd();
  return {
    about,
    dictionaries,
    ...(notes && { notes }),
    ...(sentences && { sentences }),
    ...(models && { models }),
  };
}

export function writePtd(item: Item): Iterable<Uint8Array> {
  return writeSections(sectionsOf(item));
}

function* sectionsOf({
  about,
  dictionaries,
  notes,
  sentences,
  models = {},
}: Item): Iterable<Section<readonly ArrayBuffer[]>> {
  // Parsing puts the keys in one order, so that equal items give equal bytes.
  yield { name: 'about', version: VERSION, data: AboutData.parse(about), pages: [] };
  for (const dictionary of dictionaries) {
    const { from, to } = dictionary;
    yield {
      name: 'dictionary',
      version: VERSION,
      data: { from, to },
      pages: pack(dictionary),
    };
  }
  if (notes) yield { name: 'notes', version: VERSION, pages: pack(notes) };
  if (sentences) yield { name: 'sentences', version: VERSION, pages: sentences.pages };
  for (const name of Object.keys(models).sort())
    yield { name: 'model', version: VERSION, data: { name }, pages: pack(models[name]) };
}
