/** “My words” is an ordinary item, in which a hidden translation is a forbidden one. Each edit makes it anew. */
import { languagesOfSide, type Item } from '../../item/item';
import type { OwnPair, OwnWord } from '../../item/my-words';
import type { Languages } from '../../ptd/languages';
import { forbiddenPairs, NotesBuilder, noteOn, pairKey, statusesOn } from '../../ptd/notes';
import { glossaryItem } from '../../terminology/glossary';
import { pairsOf } from '../terms/term-bases';

/** By `keyOf`. */
export type OwnPairs = Map<string, OwnPair>;

export const keyOf = ({ word, translation }: Pick<OwnPair, 'word' | 'translation'>): string =>
  pairKey(word, translation);

export const isSamePair = (a?: OwnPair, b?: OwnPair): boolean =>
  a?.isAdded === b?.isAdded &&
  a?.note === b?.note &&
  [0, 1].every((end) => a?.statuses[end] === b?.statuses[end]);

/** As the item's first direction runs. */
export function ownPairsIn(item?: Item): OwnPairs {
  if (!item) return new Map();
  const { dictionaries, notes } = item;
  const pairOf = (word: string, translation: string, isAdded: boolean): OwnPair => ({
    word,
    translation,
    isAdded,
    note: noteOn(notes, word, translation),
    statuses: statusesOn(notes, word, translation),
  });
  const pairs = [
    ...pairsOf(dictionaries[0]).map(([word, translation]) => pairOf(word, translation, true)),
    ...forbiddenPairs(notes).map(({ word, translation }) => pairOf(word, translation, false)),
  ];
  return new Map(pairs.map((pair) => [keyOf(pair), pair]));
}

/** What holds for the item's first direction. */
export function ownWordsIn(item: Item): OwnWord[] {
  return [...ownPairsIn(item).values()]
    .filter(({ isAdded, statuses }) => isAdded || statuses[1] === 'forbidden')
    .map(({ word, translation, isAdded, note }) => ({
      word,
      translation,
      verdict: isAdded ? 'added' : 'hidden',
      note,
    }));
}

export function itemOfPairs(pairs: OwnPairs, languages: Languages, name = 'My words'): Item {
  const added = [...pairs.values()].filter(({ isAdded }) => isAdded);
  const dictionaries = [0, 1].map((side) => {
    const entries = added.map(({ word, translation }) => ({
      source: side ? translation : word,
      target: side ? word : translation,
      note: '',
    }));
    return glossaryItem(entries, languagesOfSide(languages, side), name).dictionaries[0];
  });
  const notes = new NotesBuilder();
  for (const pair of pairs.values())
    notes.addPair({ ...pair, comments: pair.note ? [pair.note] : [] });
  return {
    about: { name, origin: 'Your own additions and corrections', isGlossary: true },
    dictionaries,
    notes: notes.finish(),
  };
}
