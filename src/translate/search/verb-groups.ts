/** “Er hat … wissen” reads well in every n-gram. The deep route knows how many finite verbs some tokens need, and where they stand. */
import type { DeepToken } from '../sentence';
import type { Features } from './features';
import type { Option } from './option';
import { byWord, type WordFacts } from './word-facts';

const finiteness = byWord(({ text, lower, readings }) =>
  (text === lower ? readings : [])
    .filter(({ wordClass }) => wordClass !== 'NOUN')
    .map(({ feats }) => feats.includes('VerbForm=Fin')),
);

/** `linked` is what the deep route has for the option's tokens. */
export function verbGroupsOf(
  { start, end, words }: Option,
  facts: readonly WordFacts[],
  linked: readonly DeepToken[],
): Features {
  // A word's first source is its own, and the others are auxiliaries that it stands for too.
  const owed = linked.filter(
    ({ verbForm, sources: [own] }) => verbForm === 'Fin' && own >= start && own < end,
  );
  const possible = facts.filter((word) => finiteness(word).includes(true));
  const sure = possible.filter((word) => !finiteness(word).includes(false));
  const shared = linked.filter(({ text }) => words.includes(text));
  const turned = shared.flatMap((first, i) =>
    shared
      .slice(i + 1)
      .filter(
        (second) =>
          (first.verbForm ?? second.verbForm) &&
          words.indexOf(first.text) > words.lastIndexOf(second.text),
      ),
  );
  return {
    lostFinite: Math.max(0, owed.length - possible.length),
    addedFinite: Math.max(0, sure.length - owed.length),
    turnedVerb: turned.length,
  };
}
