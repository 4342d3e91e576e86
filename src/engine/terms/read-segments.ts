import { inOtherVarieties, pairOf } from '../../formats/corpus/pairs';
import { readCorpus } from '../../formats/corpus/read-corpus';
import type { Corpus } from '../../formats/corpus/unit';
import { nothingUsable, survey } from '../../formats/drop/survey';
import type { ReadOptions } from '../../formats/options';
import { unalignedMemory } from '../../memory/memory';
import type { Segment } from '../../memory/segment';
import { InputError } from '../../ptd/errors';
import type { Checked } from './check-terms';

/** The segments that an extraction would keep, without the time that aligning takes. */
export async function readSegments(
  corpus: Corpus,
  options: ReadOptions,
): Promise<Checked & { remarks: readonly string[] }> {
  const surveyed = await survey(corpus, options);
  const { languages } = surveyed;
  const pairs: (readonly Segment[])[] = [];
  const { remarks } = await readCorpus(corpus, { options, languages }, (unit) => {
    const picked = [unit, ...inOtherVarieties(unit, languages)].map((each) =>
      pairOf(each, languages, true),
    );
    for (const { segments } of picked) if (segments) pairs.push(segments);
    return picked[0].skipped;
  });
  if (pairs.length === 0)
    throw new InputError([`${nothingUsable(surveyed)}.`, ...remarks].join(' '), {
      file: corpus.parts[0].files[0].path,
    });
  return { memory: unalignedMemory(pairs), side: 0, languages, remarks };
}
