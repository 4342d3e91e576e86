/** What patterns are learned from: sentence pairs in which each word of content is only its class and form. */
import { parseFeats } from '../../../language/feats';
import type { Language, Reading } from '../../../language/language';
import { canParse } from '../../../language/pack/shipped';
import { remembered } from '../../../text/remembered';
import { inExactForm } from '../../synthesis/inflect-term';
import { isNumber, NUMBER_SLOT, sourceSlot, targetSlot } from '../patterns';
import { tally, type TokenPair } from './train-phrases';

/** The commonest words stay themselves, so that a pattern may have “want to” in it. */
const KEPT_WORDS = 80;
/** Without a tagger, a form's readings take turns in this many copies. The right one is the one that all words share. */
const COPIES = 3;

/** `tagged` has the readings of each pair's source, and then of each pair's target. */
export function slottedPairs(
  pairs: readonly TokenPair[],
  tagged: readonly (readonly (readonly Reading[])[])[],
  source: Language,
  { grammar, descriptor }: Language,
): TokenPair[] {
  if (!grammar || !source.grammar) return [];
  const kept = new Set(
    [...tally(pairs.map((pair) => pair.source))]
      .sort((a, b) => b[1] - a[1])
      .slice(0, KEPT_WORDS)
      .map(([word]) => word),
  );
  const isTagged = canParse(descriptor.tag);
  return pairs.flatMap((pair, at) => {
    const [own, other] = [tagged[0][at], tagged[1][at]];
    const slots = pair.source.flatMap((text, i) => {
      const { wordClass, feats } = own[i];
      const slot =
        !kept.has(text) &&
        sourceSlot({ text, wordClass, feats: parseFeats(feats) }, source.grammar);
      const linked = pair.forward[i].filter((j) => targetSlot(other[j].wordClass, {}));
      if (!slot || linked.length !== 1) return [];
      const [j] = linked;
      const readings = isTagged ? [other[j]] : grammar.readings(pair.target[j]);
      const targets = readings.flatMap((each) => {
        const isMade =
          each.wordClass === other[j].wordClass &&
          inExactForm(grammar, each.lemma, each.wordClass, each.feats)?.join(' ') ===
            pair.target[j];
        return (isMade && targetSlot(each.wordClass, parseFeats(each.feats))) || [];
      });
      return targets.length ? { i, j, slot, targets } : [];
    });
    return Array.from({ length: isTagged ? 1 : COPIES }, (_, copy) => {
      const [from, to] = [[...pair.source], [...pair.target]];
      for (const { i, j, slot, targets } of slots)
        [from[i], to[j]] = [slot, targets[copy % targets.length]];
      return { ...pair, source: from, target: to };
    });
  });
}

/** The pairs that have a number, with only that as a slot. */
export const numberedPairs = (
  pairs: readonly TokenPair[],
  source: Language,
  target: Language,
): TokenPair[] => {
  const [isSource, isTarget] = [source, target].map(({ grammar }) =>
    remembered((text) => isNumber(text, grammar)),
  );
  return pairs.flatMap((pair) =>
    pair.source.flatMap((text, i) => {
      const [j, ...others] = pair.forward[i];
      const isSlot =
        j !== undefined && others.length === 0 && isSource(text) && isTarget(pair.target[j]);
      return isSlot
        ? {
            ...pair,
            source: pair.source.with(i, NUMBER_SLOT),
            target: pair.target.with(j, NUMBER_SLOT),
          }
        : [];
    }),
  );
};
