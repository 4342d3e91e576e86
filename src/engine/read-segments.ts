import { inOtherVarieties, pairOf } from '../formats/corpus/pairs';
import { readPart } from '../formats/corpus/read-corpus';
import type { Corpus } from '../formats/corpus/unit';
import { nothingUsable, survey } from '../formats/drop/survey';
import type { ReadOptions } from '../formats/options';
import { Report } from '../formats/report';
import { unalignedMemory } from '../memory/memory';
import type { Segment } from '../memory/segment';
import { InputError } from '../ptd/errors';
import type { Checked } from './check-terms';

/** The segments that an extraction would keep, without the time that aligning takes. */
export async function readSegments(corpus: Corpus, options: ReadOptions): Promise<Checked> {
  const surveyed = await survey(corpus, options);
  const { languages } = surveyed;
  const pairs: (readonly Segment[])[] = [];
  const wanted = { languages, isOneOfSeveral: corpus.parts.length > 1 };
  for (const part of corpus.parts)
    await readPart(
      part,
      options,
      new Report(),
      (unit) => {
        for (const each of [unit, ...inOtherVarieties(unit, languages)]) {
          const { segments } = pairOf(each, languages, true);
          if (segments) pairs.push(segments);
        }
      },
      undefined,
      wanted,
    );
  if (pairs.length === 0)
    throw new InputError(nothingUsable(surveyed), { file: corpus.parts[0].files[0].path });
  return { memory: unalignedMemory(pairs), side: 0, languages };
}
