/** “My words” is an ordinary item, in which a hidden translation is a forbidden one. Each edit makes it anew. */
import { languagesOfSide, withSideFirst, type Item } from '../item/item';
import type { OwnWord } from '../item/my-words';
import { cleanQuery } from '../lookup/matches';
import { InputError } from '../ptd/errors';
import type { Languages } from '../ptd/languages';
import { forbiddenPairs, NotesBuilder, noteOn, pairKey } from '../ptd/notes';
import { glossaryItem } from '../terminology/glossary';
import { pairsOf } from './term-bases';

const NAME = 'My words';

/** Those of the item's first direction. An added pair serves both directions, and a hidden translation only its own. */
export function ownWordsIn({ dictionaries, notes }: Item): OwnWord[] {
  return [
    ...pairsOf(dictionaries[0]).map(([word, translation]) => ({
      word,
      translation,
      verdict: 'added' as const,
      note: noteOn(notes, word, translation),
    })),
    ...forbiddenPairs(notes)
      .filter(({ statuses }) => statuses[1] === 'forbidden')
      .map(({ word, translation, comments }) => ({
        word,
        translation,
        verdict: 'hidden' as const,
        note: comments.join('; '),
      })),
  ];
}

function itemOf(words: readonly OwnWord[], languages: Languages, before?: Item): Item {
  const name = before?.about.name ?? NAME;
  const added = words.filter(({ verdict }) => verdict === 'added');
  const dictionaries = [0, 1].map((side) => {
    const entries = added.map(({ word, translation }) => ({
      source: side ? translation : word,
      target: side ? word : translation,
      note: '',
    }));
    return glossaryItem(entries, languagesOfSide(languages, side), name).dictionaries[0];
  });
  const notes = new NotesBuilder();
  for (const { word, translation, verdict, note } of words)
    notes.addPair({
      word,
      translation,
      comments: note ? [note] : [],
      statuses: verdict === 'hidden' ? [undefined, 'forbidden'] : [],
    });
  for (const { word, translation, statuses } of forbiddenPairs(before?.notes))
    if (
      statuses[0] &&
      !added.some((each) => each.word === word && each.translation === translation)
    )
      notes.mark(word, translation, [statuses[0]]);
  return {
    about: { name, origin: 'Your own additions and corrections' },
    dictionaries,
    notes: notes.finish(),
  };
}

/** `edits` run as that `side` does, and so do those that would `undo` them. `languages` are the item's. */
export function editMyWords(
  before: Item | undefined,
  { languages, side }: { languages: Languages; side: number },
  edits: readonly OwnWord[],
): { item: Item; undo: OwnWord[] } {
  const turned = before && withSideFirst(before, side);
  const known = turned ? ownWordsIn(turned) : [];
  const words = new Map(known.map((each) => [pairKey(each.word, each.translation), each]));
  const undo: OwnWord[] = [];
  for (const edit of edits) {
    const [word, translation, note] = [edit.word, edit.translation, edit.note].map((text) =>
      cleanQuery(text.replace(/\p{Cc}/gu, ' ')),
    );
    if (!word || !translation) throw new InputError('A word needs a translation.');
    const key = pairKey(word, translation);
    undo.unshift(words.get(key) ?? { word, translation, note: '' });
    if (edit.verdict) words.set(key, { word, translation, note, verdict: edit.verdict });
    else words.delete(key);
  }
  const item = itemOf([...words.values()], languagesOfSide(languages, side), turned);
  return { item: withSideFirst(item, side), undo };
}

/** `own` with whatever `other` has decided and it has not. Undefined if there is nothing to add. */
export function mergeMyWords(own: Item, other: Item): Item | undefined {
  const { from, to } = own.dictionaries[0];
  let merged: Item | undefined;
  for (const side of [0, 1]) {
    const [known, offered] = [merged ?? own, other].map((item) =>
      ownWordsIn(withSideFirst(item, side)),
    );
    const keys = new Set(known.map(({ word, translation }) => pairKey(word, translation)));
    const back = new Set(
      forbiddenPairs(withSideFirst(merged ?? own, side).notes).map(({ word, translation }) =>
        pairKey(word, translation),
      ),
    );
    const edits = offered.filter(
      ({ word, translation, verdict }) =>
        !keys.has(pairKey(word, translation)) &&
        (verdict === 'hidden' || !back.has(pairKey(word, translation))),
    );
    if (edits.length)
      merged = editMyWords(merged ?? own, { languages: { from, to }, side }, edits).item;
  }
  return merged;
}
