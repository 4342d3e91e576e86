import * as z from 'zod/mini';
import { ByteReader } from '../../io/byte-reader';
import type { InputFile, Progress } from '../../io/input-file';
import { analyserOfModel, upgradeAbout, upgradeMemory } from '../../item/format-1';
import type { Item } from '../../item/item';
import { isBytesModel } from '../../item/models';
import { STATUSES } from '../../item/term-work';
import { checkedMemory, eachPair, type PackedMemory } from '../../memory/pages';
import { packBytes, unpackBytes } from '../../io/byte-pages';
import { withLanguages, type Dictionary } from '../../ptd/dictionary';
import { InputError } from '../../ptd/errors';
import { LIMITS } from '../../ptd/limits';
import { eachPage, pack, unpack } from '../../ptd/pack';
import { parseLanguageTag } from '../../text/language-tags';
import {
  damagedPtd,
  readSections,
  writeSections,
  type PagesToWrite,
  type Section,
} from './sections';

/** The newest version of each section. */
const VERSIONS = { about: 2, dictionary: 1, notes: 1, sentences: 2, model: 2, terms: 1 };

const AboutData = z.object({
  name: z.string(),
  origin: z.string(),
  files: z.optional(z.array(z.string())),
  isByLemma: z.optional(z.boolean()),
  hasCleanedSegments: z.optional(z.boolean()),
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
const ModelData = z.object({
  name: z.string().check(z.regex(/^[a-z-]+\/[01]$/)),
  analyser: z.optional(z.string()),
});

export const ReviewData = z.object({
  side: z.int().check(z.gte(0), z.lte(1)),
  key: z.string(),
  status: z.enum(STATUSES),
  source: z.string(),
  target: z.string(),
  note: z.string(),
  time: z.number(),
});
const TermsData = z.object({ reviews: z.array(ReviewData), patterns: z.optional(z.string()) });

function checked<T>(schema: z.ZodMiniType<T>, data: unknown): T {
  const result = schema.safeParse(data);
  if (!result.success) throw damagedPtd();
  return result.data;
}

const optionalText = z.optional(z.string());
const Code = z.object({ at: z.int(), markup: z.string(), standsFor: optionalText });
const Side = z.object({
  text: optionalText,
  variety: optionalText,
  codes: z.optional(z.array(Code)),
});
const PairData = z.object({ id: optionalText, written: z.optional(z.tuple([Side, Side])) });

function checkWritten(memory: PackedMemory): void {
  try {
    for (const pair of eachPair(memory)) if (pair.id ?? pair.written) PairData.parse(pair);
  } catch {
    throw new InputError('a page of sentences is damaged: its lines make no sense');
  }
}

export async function readPtd(file: InputFile, onProgress?: Progress): Promise<Item> {
  const input = new ByteReader(file.open(onProgress));
  const dictionaries: Dictionary[] = [];
  const parts: { -readonly [Part in keyof Item]?: Item[Part] } = {};
  try {
    for await (const { name, version, data, pages } of readSections(input)) {
      if (!(version <= (VERSIONS as Record<string, number>)[name]))
        throw new InputError('a newer Pocket PTD wrote this file; update to open it');
      if (name === 'about') {
        const about = checked(AboutData, data);
        parts.about = version === 1 ? upgradeAbout(about) : about;
      } else if (name === 'dictionary')
        dictionaries.push(withLanguages(await unpack(pages), checked(DictionaryData, data)));
      else if (name === 'notes') parts.notes = await unpack(pages, LIMITS.noteBytes);
      else if (name === 'terms') parts.termWork = checked(TermsData, data);
      else if (name === 'sentences') {
        const memory = await checkedMemory(pages);
        checkWritten(memory);
        parts.memory = version === 1 ? upgradeMemory(memory) : memory;
      } else {
        if (dictionaries.length === 0) throw damagedPtd();
        const model = checked(ModelData, data);
        const analyser = model.analyser ?? analyserOfModel(model.name, dictionaries[0]);
        const content = isBytesModel(model.name)
          ? { bytes: await unpackBytes(pages) }
          : { table: await unpack(pages, LIMITS.noteBytes) };
        parts.models = { ...parts.models, [model.name]: { analyser, ...content } };
      }
    }
  } finally {
    await input.close();
  }
  if (!parts.about || dictionaries.length < 1 || dictionaries.length > 2) throw damagedPtd();
  return { ...parts, about: parts.about, dictionaries };
}

export function writePtd(item: Item): Iterable<Uint8Array> {
  return writeSections(sectionsOf(item));
}

type Written = Section<PagesToWrite>;

/** Cuts the table twice, to count and to write, and never holds its pages. */
function streamed(table: Dictionary): PagesToWrite {
  let length = 0;
  for (const pages = eachPage(table)[Symbol.iterator](); !pages.next().done;) length++;
  return {
    length,
    *[Symbol.iterator]() {
      for (const { bytes } of eachPage(table)) yield bytes;
    },
  };
}

function section(
  name: keyof typeof VERSIONS,
  data: unknown,
  pages: Written['pages'] = [],
): Written {
  return { name, version: VERSIONS[name], data, pages };
}

/** Parsing puts keys in one order, so that equal items give equal bytes. */
function* sectionsOf({
  about,
  dictionaries,
  notes,
  memory,
  models = {},
  termWork,
}: Item): Iterable<Written> {
  yield section('about', AboutData.parse(about));
  for (const each of dictionaries)
    yield section('dictionary', { from: each.from, to: each.to }, pack(each));
  if (notes) yield section('notes', undefined, streamed(notes));
  if (memory) yield section('sentences', undefined, memory.pages);
  for (const name of Object.keys(models).sort()) {
    const model = models[name];
    yield section(
      'model',
      { name, analyser: model.analyser },
      'bytes' in model ? packBytes(model.bytes) : pack(model.table),
    );
  }
  if (termWork?.reviews.length || termWork?.patterns !== undefined)
    yield section('terms', TermsData.parse(termWork));
}
