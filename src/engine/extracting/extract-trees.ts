import { alignTrees } from '../../align/align-trees';
import { conlluReader } from '../../formats/corpus/conllu';
import type { Corpus } from '../../formats/corpus/unit';
import { EXTRACTED_FROM_TREES, type Item } from '../../item/item';
import { MemoryWriter } from '../../memory/pages';
import { InputError } from '../../ptd/errors';
import { trainTreeModels } from '../../translate/transfer/trees/train-trees';
import { fileNamesOf, type Extraction } from './extraction-job';
import { readTrees } from './read-trees';

/** The shares of the time that reading and aligning take; training has the rest. */
const [READING, ALIGNING] = [0.3, 0.2];

/** From parallel CoNLL-U, or text that the packs parse, to an item with dictionaries and models of lemmas and formemes. */
export async function extractTrees(corpus: Corpus, job: Extraction): Promise<Item> {
  const { parts, links } = corpus;
  const { languages, onProgress } = job;
  const place = { file: parts[0].files[0].path };
  const kinds = new Set(parts.map(({ reader }) => reader === conlluReader));
  if (kinds.size > 1 || job.earlier || links)
    throw new InputError(
      'trees make a dictionary of their own, without other sentences or links',
      place,
    );

  const { pairs, units, remarks } = await readTrees(corpus, job, (done) =>
    onProgress?.(READING * done),
  );
  const { dictionaries, aligned } = await alignTrees(
    pairs.flatMap(({ trees }) => (trees ? [trees] : [])),
    languages,
    (done) => onProgress?.(READING + ALIGNING * done),
  );
  const learned = aligned.filter((each) => each !== null);
  if (learned.length === 0)
    throw new InputError(['there is no pair of trees to learn from.', ...remarks].join(' '), place);

  const memory = new MemoryWriter();
  const stored = new Map<number | undefined, number>();
  let next = 0;
  for (const [number, { pair, trees, unit }] of pairs.entries()) {
    const found = trees && aligned[next++];
    const links = found?.links.map((node, k) => found.trees[k % 2][node].position);
    memory.add({ ...pair, links: links ?? [], linkedBy: links ? undefined : 'nobody' });
    if (links) stored.set(unit, number);
  }
  for (let unit = 0; unit < units; unit++) job.onUnit?.(stored.get(unit) ?? null);

  const models = trainTreeModels(learned, dictionaries, {
    onProgress: (done) => onProgress?.(READING + ALIGNING + (1 - READING - ALIGNING) * done),
  });
  const about = {
    name: job.name,
    origin: EXTRACTED_FROM_TREES,
    files: fileNamesOf(corpus),
    remarks,
  };
  return { about, dictionaries, memory: memory.finish(), models };
}
