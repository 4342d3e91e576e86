import { languagesOfSide, withSideFirst, type Item } from '../../item/item';
import type { OwnEdit, OwnPair, Reversal, WordEdit } from '../../item/my-words';
import { cleanQuery } from '../../lookup/matches';
import { InputError } from '../../ptd/errors';
import type { Languages } from '../../ptd/languages';
import { isSamePair, itemOfPairs, keyOf, ownPairsIn, type OwnPairs } from './own-pairs';

const cleaned = (text: string): string => cleanQuery(text.replace(/\p{Cc}/gu, ' '));

/** Each pair that an edit changes, and what it becomes. */
type Changes = (readonly [key: string, pair: OwnPair | undefined])[];

/** What the way back has hidden stays hidden there. */
function withVerdict(pair: OwnPair, verdict: WordEdit['verdict']): OwnPair | undefined {
  const back = pair.isAdded ? undefined : pair.statuses[0];
  if (verdict === 'added') return pair.isAdded ? pair : { ...pair, isAdded: true, statuses: [] };
  if (verdict === 'hidden') return { ...pair, isAdded: false, statuses: [back, 'forbidden'] };
  return back && { ...pair, statuses: [back] };
}

function changesFor(edit: WordEdit, pairs: OwnPairs): Changes {
  const word = cleaned(edit.word);
  const pairWith = (translation: string): OwnPair => {
    const blank: OwnPair = { word, translation, isAdded: false, note: '', statuses: [] };
    return pairs.get(keyOf(blank)) ?? blank;
  };
  const present = pairWith(cleaned(edit.translation));
  if (!word || !present.translation) throw new InputError('A word needs a translation.');
  const replaced = edit.replaces ? pairWith(edit.replaces) : undefined;
  const isRewritten = replaced?.translation === present.translation;
  const given = cleaned(edit.note ?? replaced?.note ?? '');
  // Only a change of this very pair clears its note, and one that is handed on does not oust it.
  const note = isRewritten ? given : (edit.note && given) || present.note || given;
  const pair = withVerdict({ ...present, note }, edit.verdict);
  if (!replaced || isRewritten) return [[keyOf(present), pair]];
  const heir =
    pair && replaced.isAdded && replaced.statuses[1]
      ? { ...pair, statuses: [pair.statuses[0], 'preferred'] as const }
      : pair;
  return [
    [keyOf(replaced), withVerdict(replaced, replaced.isAdded ? undefined : 'hidden')],
    [keyOf(present), heir],
  ];
}

function changesBack({ key, before, after }: Reversal, pairs: OwnPairs): Changes {
  const now = pairs.get(key);
  if (isSamePair(now, after) || isSamePair(now, before)) return [[key, before]];
  const { translation } = (now ?? after) as OwnPair;
  throw new InputError(`“${translation}” has been changed since, so nothing was undone.`);
}

/** `edits` run as that `side` does, and so do those that would `undo` them. `languages` are the item's. */
export function editMyWords(
  before: Item | undefined,
  { languages, side }: { languages: Languages; side: number },
  edits: readonly OwnEdit[],
): { item: Item; undo: Reversal[] } {
  const pairs = ownPairsIn(before && withSideFirst(before, side));
  const undo: Reversal[] = [];
  for (const edit of edits) {
    for (const [key, after] of 'key' in edit ? changesBack(edit, pairs) : changesFor(edit, pairs)) {
      undo.unshift({ key, before: pairs.get(key), after });
      if (after) pairs.set(key, after);
      else pairs.delete(key);
    }
  }
  const item = itemOfPairs(pairs, languagesOfSide(languages, side), before?.about.name);
  return { item: withSideFirst(item, side), undo };
}
