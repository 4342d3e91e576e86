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

/** Those of the item's first direction. A word that was hidden in the other one is hidden here too. */
export function ownWordsIn({ dictionaries, notes }: Item): OwnWord[] {
  return [
    ...pairsOf(dictionaries[0]).map(([word, translation]) => ({
      word,
      translation,
      verdict: 'added' as const,
      note: noteOn(notes, word, translation),
    })),
    ...forbiddenPairs(notes).map(({ word, translation, comments }) => ({
      word,
      translation,
      verdict: 'hidden' as const,
      note: comments.join('; '),
    })),
  ];
}

function itemOf(words: readonly OwnWord[], languages: Languages, name: string): Item {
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
      statuses: verdict === 'hidden' ? ['forbidden', 'forbidden'] : [],
    });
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
  const known = before ? ownWordsIn(withSideFirst(before, side)) : [];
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
  const item = itemOf(
    [...words.values()],
    languagesOfSide(languages, side),
    before?.about.name ?? NAME,
  );
  return { item: withSideFirst(item, side), undo };
}
