import { Report } from '../formats/report';
import { baseName } from '../io/input-file';
import { InputError } from '../ptd/errors';
import type { Item } from '../ptd/item';
import { MAX_SENTENCE_LENGTH, SentenceWriter } from '../ptd/sentences';
import { formatCount } from '../text/numbers';
import { detached } from '../text/detached';
import { remembered } from '../text/remembered';
import { deepTree, type DeepTree } from '../trees/deep-tree';
import { alignTrees, type TreePair } from '../trees/align-trees';
import { trainTreeModels } from '../trees/train-trees';
import { conlluReader, textOf } from './conllu';
import type { Extraction } from './extract';
import { pick } from './pairs';
import type { Corpus } from './plan';
import { readPart } from './read-corpus';
import { SKIPPED_UNITS } from './unit';

/** The shares of the time that reading and aligning take; training has the rest. */
const [READING, ALIGNING] = [0.3, 0.2];
/** All the trees are held in memory. */
const MOST_NODES = 2_500_000;

/** From parallel CoNLL-U to an item with dictionaries and models of lemmas and formemes. */
export async function extractTrees({ parts, links }: Corpus, job: Extraction): Promise<Item> {
  const { languages, onProgress } = job;
  const place = { file: parts[0].files[0].path };
  if (parts.some(({ reader }) => reader !== conlluReader) || job.earlier || links)
    throw new InputError(
      'trees make a dictionary of their own, without other sentences or links',
      place,
    );

  const report = new Report();
  const { pairs, units, unitCount } = await readTrees(parts, job, report);
  const { dictionaries, aligned } = alignTrees(pairs, languages, (done) =>
    onProgress?.(READING + ALIGNING * done),
  );
  const sentences = new SentenceWriter();
  const stored = new Map<number, number>();
  aligned.forEach((each, i) => {
    if (!each) return report.skip(SKIPPED_UNITS.overlong, units[i].line);
    sentences.add({
      texts: units[i].texts,
      links: each.links.map((node, k) => each.trees[k % 2][node].position),
    });
    stored.set(units[i].unit, stored.size);
  });
  if (stored.size === 0)
    throw new InputError(
      ['there is no pair of trees to learn from.', ...report.sentences()].join(' '),
      place,
    );
  for (let unit = 0; unit < unitCount; unit++) job.onUnit?.(stored.get(unit) ?? null);

  const models = trainTreeModels(
    aligned.filter((each) => each !== null),
    dictionaries,
    {
      onProgress: (done) => onProgress?.(READING + ALIGNING + (1 - READING - ALIGNING) * done),
    },
  );
  const names = parts.flatMap(({ files }) => files.map(({ path }) => baseName(path)));
  const about = {
    name: job.name,
    origin: `Lemmas and formemes of ${names.slice(0, 4).join(', ')}`,
    remarks: report.sentences(),
  };
  return { about, dictionaries, sentences: sentences.finish(), models };
}

interface Treebank {
  readonly pairs: readonly TreePair[];
  /** For each pair, its text and where it was in the files. */
  readonly units: readonly { texts: readonly [string, string]; line: number; unit: number }[];
  readonly unitCount: number;
}

async function readTrees(
  parts: Corpus['parts'],
  job: Extraction,
  report: Report,
): Promise<Treebank> {
  const { languages, onProgress } = job;
  const shared = remembered((label) => label);
  const pairs: TreePair[] = [];
  const units: Treebank['units'][number][] = [];
  let [unitCount, nodes] = [0, 0];
  for (const [i, part] of parts.entries()) {
    await readPart(
      part,
      job.reading ?? {},
      report,
      ({ variants, line }) => {
        const unit = unitCount++;
        const [source, target] = pick(variants, languages).map((variant) => variant?.parsed);
        if (!source || !target) return report.skip(SKIPPED_UNITS.otherLanguages, line);
        const texts = [detached(textOf(source)), detached(textOf(target))] as const;
        const [sourceTree, targetTree] = [
          deepTree(source.words, languages.from),
          deepTree(target.words, languages.to),
        ].map((tree): DeepTree =>
          tree.map((node) => ({
            ...node,
            lemma: shared(node.lemma),
            formeme: shared(node.formeme),
          })),
        );
        if (!sourceTree.length || !targetTree.length) return report.skip(SKIPPED_UNITS.empty, line);
        if (texts.some(({ length }) => length > MAX_SENTENCE_LENGTH))
          return report.skip(SKIPPED_UNITS.overlong, line);
        if ((nodes += sourceTree.length + targetTree.length) > MOST_NODES)
          throw new InputError(
            `over the limit of ${formatCount(MOST_NODES)} nodes, which are all held in memory`,
          );
        pairs.push([sourceTree, targetTree]);
        units.push({ texts, line, unit });
      },
      (done) => onProgress?.((READING * (i + done)) / parts.length),
      { languages, isOneOfSeveral: parts.length > 1 },
    );
  }

  return { pairs, units, unitCount };
}
