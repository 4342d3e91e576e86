import { DESCRIPTORS, wordsOfList } from '../language/languages';
import type { WordClass } from '../language/language';
import type { Rule } from './patterns/rule';
import type { TaggedPair, TaggedSide } from './tagged-pairs';

/** A run of words on each side of a sentence pair. */
export interface Block {
  readonly starts: readonly [number, number];
  readonly ends: readonly [number, number];
  readonly rule?: Rule;
}

/** Finds a rule's block at a position of the source sentence. */
export type RuleMatcher = (pair: TaggedPair, start: number) => Block | undefined;

/** Without patterns, a term has this many words at most. */
const LONGEST_BLOCK = 4;
const IN_NOUN_PHRASE = new Set<WordClass>(['ADJ', 'ADP', 'DET']);
const JOINERS = new Set(DESCRIPTORS.flatMap(({ termJoiners }) => wordsOfList(termJoiners)));

/** No content word in the block is linked to one outside it. Function words link too loosely to count. */
export function isConsistent(pair: TaggedPair, { starts, ends }: Block): boolean {
  return pair.every(({ links, isContent }, side) => {
    const other = 1 - side;
    for (let i = starts[side]; i < ends[side]; i++) {
      if (!isContent[i]) continue;
      for (const j of links[i])
        if ((j < starts[other] || j >= ends[other]) && pair[other].isContent[j]) return false;
    }
    return true;
  });
}

/** Words only, with content words at both ends. */
function isTermShaped(pair: TaggedPair, { starts, ends }: Block): boolean {
  return pair.every(
    ({ isContent, isWord }, side) =>
      isContent[starts[side]] &&
      isContent[ends[side] - 1] &&
      !isWord.slice(starts[side], ends[side]).includes(false),
  );
}

/** These source words and what they are linked to, if that is a consistent block that reads as a noun phrase. */
function linkBlock(pair: TaggedPair, start: number, end: number): Block | undefined {
  const [source, target] = pair;
  if (end > source.words.length || !source.isContent[end - 1]) return undefined;
  let [first, last] = [Infinity, -1];
  for (let i = start; i < end; i++) {
    if (!source.isContent[i]) continue;
    for (const j of source.links[i])
      if (target.isContent[j]) [first, last] = [Math.min(first, j), Math.max(last, j)];
  }
  if (last < 0 || last - first > LONGEST_BLOCK) return undefined;
  const block: Block = { starts: [start, first], ends: [end, last + 1] };
  const isNominal = pair.every((side, i) => isNounPhrase(side, block.starts[i], block.ends[i]));
  return isNominal && isConsistent(pair, block) ? block : undefined;
}

/** Where classes are not known, any run of linked words passes. */
function isNounPhrase(side: TaggedSide, start: number, end: number): boolean {
  const { isTagged, classes, isContent, links } = side;
  const isNoun = (i: number): boolean => classes[i] === 'NOUN' || classes[i] === 'PROPN';
  for (let i = start; i < end; i++) {
    if (isContent[i] && links[i].length === 0) return false;
    if (isTagged && !isNoun(i) && !IN_NOUN_PHRASE.has(classes[i])) return false;
  }
  return !isTagged || isNoun(end - 1) || (isNoun(start) && classes[end - 1] === 'ADJ');
}

/** Patterns give the phrases, or link blocks where there are none. Single words always count. */
export function blocksIn(pair: TaggedPair, matchers: readonly RuleMatcher[]): Block[] {
  const blocks: Block[] = [];
  const { isContent, links } = pair[0];
  let first = 0;
  const offer = (block?: Block): void => {
    if (!block || !isTermShaped(pair, block)) return;
    if (!blocks.some(({ ends }, i) => i >= first && ends[0] === block.ends[0])) blocks.push(block);
  };
  for (let start = 0; start < isContent.length; start++) {
    if (!isContent[start]) continue;
    first = blocks.length;
    for (const match of matchers) offer(match(pair, start));
    const word = links[start].length ? linkBlock(pair, start, start + 1) : undefined;
    if (word && (matchers.length === 0 || word.ends[1] === word.starts[1] + 1))
      offer(completed(pair, word));
    for (let size = 2; matchers.length === 0 && size <= LONGEST_BLOCK; size++)
      offer(linkBlock(pair, start, start + size));
  }
  return blocks;
}

/** An aligner often links “dialog” to only the end of “caixa de diálogo”. Takes in such an unlinked start. */
function completed(pair: TaggedPair, block: Block): Block {
  const side = pair.findIndex(({ words }, i) => JOINERS.has(words[block.starts[i] - 1]));
  if (side < 0 || !pair[1 - side].isTagged) return block;
  const { isContent, links, words } = pair[side];
  const start = block.starts[side] - 2;
  const isLoose =
    start >= 0 &&
    isContent[start] &&
    JOINERS.has(words[start + 1]) &&
    links[start].length + links[start + 1].length === 0;
  return isLoose
    ? { ...block, starts: side ? [block.starts[0], start] : [start, block.starts[1]] }
    : block;
}
