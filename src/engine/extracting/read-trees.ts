import type { TreePair } from '../../align/align-trees';
import { MAX_TOKENS } from '../../align/kernel/limits';
import { conlluReader, textOf } from '../../formats/corpus/conllu';
import { inOtherVarieties, pairOf, pick } from '../../formats/corpus/pairs';
import { readCorpus } from '../../formats/corpus/read-corpus';
import { SKIPPED_UNITS, type Corpus, type Unit } from '../../formats/corpus/unit';
import type { Reason } from '../../formats/report';
import type { Progress } from '../../io/input-file';
import { joinSentences, textParser } from '../../language/parse-text';
import type { Word } from '../../language/trees/conllu';
import { deepTree, type DeepTree } from '../../language/trees/deep-tree';
import { beyondCleaned, packLemmas, plainText, type SegmentPair } from '../../memory/segment';
import { InputError } from '../../ptd/errors';
import { formatCount } from '../../text/numbers';
import { remembered } from '../../text/remembered';
import type { Extraction } from './extraction-job';

/** In characters, which keeps a segment within the words that a sentence may have. */
const LONGEST_PARSED = 2000;
/** All the trees are held in memory. */
const MOST_NODES = 2_500_000;

export interface ParsedPair {
  readonly pair: Omit<SegmentPair, 'links'>;
  /** Without them, the pair is only kept as an example. */
  readonly trees?: TreePair;
  /** The number of the unit that it is the first pair of. */
  readonly unit?: number;
}

/** Every pair of segments as it was written, with its deep trees. */
export async function readTrees(
  corpus: Corpus,
  { languages, reading = {} }: Extraction,
  onProgress: Progress,
): Promise<{ pairs: ParsedPair[]; units: number; remarks: string[] }> {
  const tags = [languages.from, languages.to];
  const parsers =
    corpus.parts[0].reader === conlluReader ? undefined : await Promise.all(tags.map(textParser));
  const shared = remembered((label) => label);
  const pairs: ParsedPair[] = [];
  let [units, nodes] = [0, 0];

  function treeOf(words: readonly Word[], side: number): DeepTree {
    const tree = deepTree(words, tags[side]);
    if ((nodes += tree.length) > MOST_NODES)
      throw new InputError(
        `over the limit of ${formatCount(MOST_NODES)} nodes, which are all held in memory`,
      );
    return tree.map((node) => ({
      ...node,
      lemma: shared(node.lemma),
      formeme: shared(node.formeme),
    }));
  }

  function add(read: Unit, unit?: number): Reason | undefined {
    const { pair: cleaned, segments, skipped } = pairOf(read, languages, !parsers);
    if (skipped) return skipped;
    const keep = (texts: SegmentPair['texts'], trees?: TreePair): void => {
      const written = beyondCleaned(segments, texts.map(plainText));
      const lemmas = trees?.map((tree, side) => packLemmas(texts[side], lemmasByWord(tree)));
      // The copy lets go of the file's text, which its strings are slices of.
      pairs.push({ pair: structuredClone({ texts, id: read.id, written, lemmas }), trees, unit });
    };
    if (parsers && cleaned.some(({ length }) => length > LONGEST_PARSED))
      return (keep(cleaned), SKIPPED_UNITS.unaligned);
    const sides =
      parsers?.map((parse, side) => joinSentences(parse(cleaned[side]))) ??
      pick(read.variants, languages).map((variant) => variant?.parsed?.words ?? []);
    const [source, target] = sides.map(treeOf);
    const isAligned = [source, target].every(({ length }) => length > 0 && length <= MAX_TOKENS);
    keep([textOf(sides[0]), textOf(sides[1])], isAligned ? [source, target] : undefined);
    return isAligned || !source.length || !target.length ? undefined : SKIPPED_UNITS.unaligned;
  }

  const { remarks } = await readCorpus(
    corpus,
    { options: reading, languages, onProgress },
    (unit) => {
      const skipped = add(unit, units++);
      for (const other of inOtherVarieties(unit, languages)) add(other);
      return skipped;
    },
  );
  return { pairs, units, remarks };
}

function lemmasByWord(tree: DeepTree): string[] {
  const lemmas: string[] = [];
  for (const { position, lemma } of tree) lemmas[position] = lemma;
  return lemmas;
}
