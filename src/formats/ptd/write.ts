import { packBytes } from '../../io/byte-pages';
import type { Item } from '../../item/item';
import type { Dictionary } from '../../ptd/dictionary';
import { eachPage, pack } from '../../ptd/pack';
import { VERSIONS, writeSections, type PagesToWrite, type Section } from './sections';
import { parseShape } from './shapes';

export function writePtd(item: Item): Iterable<Uint8Array> {
  return writeSections(sectionsOf(item));
}

/**
 * For the files in `public/`, which only the release that ships them reads. They keep the number that they were
 * built with, since a starter with any other byte would be offered to every user as an update.
 */
export function writeShippedPtd(item: Item): Iterable<Uint8Array> {
  const [about, ...rest] = sectionsOf(item);
  return writeSections([{ ...about, version: 2 }, ...rest]);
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

function* sectionsOf({
  about,
  dictionaries,
  notes,
  memory,
  models = {},
  termWork,
}: Item): Iterable<Written> {
  yield section('about', parseShape('about', about));
  for (const each of dictionaries)
    yield section('dictionary', { from: each.from, to: each.to }, pack(each));
  if (notes) yield section('notes', undefined, streamed(notes));
  if (memory) yield section('sentences', undefined, memory.pages);
  for (const name of Object.keys(models).sort()) {
    const model = models[name];
    yield section(
      'model',
      { name, analyser: model.analyser },
      'bytes' in model ? packBytes(model.bytes) : (model.pages ?? pack(model.table)),
    );
  }
  if (termWork?.reviews.length || termWork?.patterns !== undefined)
    yield section('terms', parseShape('terms', termWork));
}
