/** Tatoeba's sentences, and the commonest forms of film subtitles. */
import { join } from 'node:path';
import { openAll } from '../../../src/cli/files';
import { corpusIn } from '../../../src/engine/extracting/extract';
import type { Corpus } from '../../../src/formats/corpus/unit';
import { unpackedLines } from '../../unpacked';
import type { Folders } from '../folders';

export async function everydayText({ data }: Folders, language: string): Promise<Corpus> {
  const paths = ['en', language].map((side) =>
    join(data, `everyday/train.en-${language}.${side}.xz`),
  );
  return (await corpusIn(await openAll(paths), {})).corpus;
}

/** In occurrences per million words. */
export function frequentForms({ data }: Folders, language: string): Map<string, number> {
  const rows = unpackedLines(join(data, `everyday/frequent.${language}.txt.xz`)).map((row) =>
    row.split(' '),
  );
  const millions = rows.reduce((sum, [, count]) => sum + Number(count), 0) / 1e6;
  return new Map(rows.map(([form, count]) => [form.normalize(), Number(count) / millions]));
}
