import { isConsistent, type Block, type RuleMatcher } from '../blocks';
import type { TaggedSide } from '../tagged-pairs';
import type { Rule, RuleSide } from './rule';

/** A term ends in a content word, so no other block is tried. */
export function matcherOf(rule: Rule): RuleMatcher {
  const [left, right] = rule.sides;
  const partners = [partnersOf(left, right), partnersOf(right, left)];
  const anchor = partners[0].findIndex((slots) => slots.length > 0);
  return (pair, start) => {
    const source = pair[0];
    const target = pair[1];
    const end = start + left.slots.length;
    if (end > source.words.length || !source.isContent[end - 1] || !hasWords(left, source, start))
      return undefined;
    for (const linked of source.links[start + anchor]) {
      for (const slot of partners[0][anchor]) {
        const other = linked - slot;
        const otherEnd = other + right.slots.length;
        if (other < 0 || otherEnd > target.words.length) continue;
        if (!isLinked(partners[0], source, start, other) || !hasWords(right, target, other))
          continue;
        if (!isLinked(partners[1], target, other, start)) continue;
        if (!meetsConditions(left, source, start) || !meetsConditions(right, target, other))
          continue;
        const block: Block = { starts: [start, other], ends: [end, otherEnd], rule };
        if (isConsistent(pair, block)) return block;
      }
    }
    return undefined;
  };
}

/** For each slot, the slots of the other side that have its variable. */
function partnersOf(own: RuleSide, other: RuleSide): number[][] {
  return own.slots.map((slot) =>
    other.slots.flatMap((each, i) =>
      'variable' in slot && 'variable' in each && slot.variable === each.variable ? [i] : [],
    ),
  );
}

function hasWords({ slots }: RuleSide, { words }: TaggedSide, start: number): boolean {
  for (let i = 0; i < slots.length; i++) {
    const slot = slots[i];
    if ('words' in slot && !slot.words.includes(words[start + i])) return false;
  }
  return true;
}

function isLinked(
  partners: readonly (readonly number[])[],
  { links }: TaggedSide,
  start: number,
  otherStart: number,
): boolean {
  for (let i = 0; i < partners.length; i++) {
    let isFound = partners[i].length === 0;
    for (const slot of partners[i]) isFound ||= links[start + i].includes(otherStart + slot);
    if (!isFound) return false;
  }
  return true;
}

function meetsConditions({ conditions }: RuleSide, side: TaggedSide, offset: number): boolean {
  return conditions.every(({ start, end, holds }) => {
    const within = <T>(list: readonly T[]): T[] => list.slice(offset + start, offset + end);
    return holds({
      text: within(side.words).join(' '),
      lemma: () => within(side.lemmas).join(' '),
      classes: within(side.classes),
    });
  });
}
