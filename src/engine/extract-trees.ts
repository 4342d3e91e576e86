import { alignTrees, type TreePair } from '../align/align-trees';
import { conlluReader, textOf } from '../formats/corpus/conllu';
import { pairOf, pick, whyLacking } from '../formats/corpus/pairs';
import { readPart } from '../formats/corpus/read-corpus';
import { SKIPPED_UNITS, type Corpus } from '../formats/corpus/unit';
import { Report } from '../formats/report';
import { EXTRACTED_FROM_TREES, type Item } from '../item/item';
import { joinSentences, textParser } from '../language/parse-text';
import { deepTree, type DeepTree } from '../language/trees/deep-tree';
import { MemoryWriter } from '../memory/pages';
import { InputError } from '../ptd/errors';
import { detached } from '../text/detached';
import { formatCount } from '../text/numbers';
import { remembered } from '../text/remembered';
import { trainTreeModels } from '../translate/trees/train-trees';
import { fileNamesOf, type Extraction } from './extraction-job';

/** The shares of the time that reading and aligning take; training has the rest. */
const [READING, ALIGNING] = [0.3, 0.2];
/** In characters, which keeps a segment within the words that a sentence may have. */
const LONGEST_PARSED = 2000;
/** All the trees are held in memory. */
const MOST_NODES = 2_500_000;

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

  const report = new Report();
  const { pairs, units, unitCount } = await readTrees(parts, job, report);
  const { dictionaries, aligned } = await alignTrees(pairs, languages, (done) =>
    onProgress?.(READING + ALIGNING * done),
  );
  const memory = new MemoryWriter();
  const stored = new Map<number, number>();
  aligned.forEach((each, i) => {
    if (!each) return report.skip(SKIPPED_UNITS.unaligned, units[i].line);
    memory.add({
      texts: units[i].texts,
      id: units[i].id,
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
  const about = {
    name: job.name,
    origin: EXTRACTED_FROM_TREES,
    files: fileNamesOf(corpus),
    remarks: report.sentences(),
  };
  return { about, dictionaries, memory: memory.finish(), models };
}

interface Treebank {
  readonly pairs: readonly TreePair[];
  /** For each pair, its text and where it was in the files. */
  readonly units: readonly {
    texts: readonly [string, string];
    id?: string;
    line: number;
    unit: number;
  }[];
  readonly unitCount: number;
}

async function readTrees(
  parts: Corpus['parts'],
  job: Extraction,
  report: Report,
): Promise<Treebank> {
  const { languages, onProgress } = job;
  const parsers =
    parts[0].reader === conlluReader
      ? undefined
      : await Promise.all([languages.from, languages.to].map(textParser));
  const shared = remembered((label) => label);
  const pairs: TreePair[] = [];
  const units: Treebank['units'][number][] = [];
  let [unitCount, nodes] = [0, 0];
  for (const [i, part] of parts.entries()) {
    await readPart(
      part,
      job.reading ?? {},
      report,
      (read) => {
        const { variants, line, id } = read;
        const unit = unitCount++;
        const picked = pick(variants, languages);
        if (picked.some((each) => each?.isOverlong))
          return report.skip(SKIPPED_UNITS.overlong, line);
        const { pair, skipped } = parsers ? pairOf(read, languages, false) : {};
        if (skipped) return report.skip(skipped, line);
        if (pair?.some(({ length }) => length > LONGEST_PARSED))
          return report.skip(SKIPPED_UNITS.unaligned, line);
        const [source, target] =
          parsers?.map((parse, side) => ({
            words: joinSentences(parse(pair?.[side] ?? '')),
            line,
          })) ?? picked.map((variant) => variant?.parsed);
        if (!source || !target) return report.skip(whyLacking(read, languages), line);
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
        if ((nodes += sourceTree.length + targetTree.length) > MOST_NODES)
          throw new InputError(
            `over the limit of ${formatCount(MOST_NODES)} nodes, which are all held in memory`,
          );
        pairs.push([sourceTree, targetTree]);
        units.push({ texts, id: id && detached(id), line, unit });
      },
      (done) => onProgress?.((READING * (i + done)) / parts.length),
      { languages, isOneOfSeveral: parts.length > 1 },
    );
  }

  return { pairs, units, unitCount };
}
