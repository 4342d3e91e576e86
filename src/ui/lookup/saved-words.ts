import { libraryWorker } from '../../../workers/client.svelte';
import { withShortcut } from '../../../workers/shortcut';
import type { Phrase } from '../../engine/starters/phrasebook';
import type { Origin, ShownEntry } from '../../lookup/answer';
import { NONE } from '../../ptd/dictionary';
import { languagesFit } from '../../ptd/languages';
import type { SavedWord } from '../../store/records';
import { sidesFor } from '../../store/searched';
import { spreadsheetLine } from '../../text/spreadsheet';
import { localDate } from '../shared/local-date';
import { library } from '../state/library.svelte';

/** An answer left on screen this long was read, not just passed while typing. */
export const DWELL_MS = 2500;

export function savedAs(origin: Origin, word: string, translation: string): SavedWord {
  const { itemId, itemName, side, from, to } = origin;
  return { itemId, itemName, side, from, to, word, translation, time: Date.now() };
}

export const savedPhrase = (origin: Origin, source: string, { inFull }: Phrase): SavedWord =>
  savedAs(origin, source, `${inFull} (model-written)`);

export const toSavedWord = ({ origin, word, translations }: ShownEntry): SavedWord =>
  savedAs(origin, word, translations.find((each) => each.word !== NONE)?.word ?? '');

const isSame = (a: SavedWord, b: SavedWord): boolean =>
  a.word === b.word && a.itemId === b.itemId && a.side === b.side;

/** After an item's new edition. A word that it no longer has keeps its last translation. */
export async function renewSavedWords(itemIds: readonly string[]): Promise<void> {
  for (const list of ['stars', 'history'] as const)
    for (const saved of library[list]) {
      if (!itemIds.includes(saved.itemId)) continue;
      // With the others of its direction, since My words may hide a translation.
      const searched = sidesFor(saved, library.items, saved.side === 1);
      const { result } = await withShortcut((ticket) =>
        libraryWorker.call('lookUp', saved.word, searched, ticket),
      );
      const entry = result?.entries.find((each) => isSame(toSavedWord(each), saved));
      const translation = entry && toSavedWord(entry).translation;
      if (translation && translation !== saved.translation)
        await library.change('renewWord', list, { ...saved, translation });
    }
}

export const starOf = (saved: SavedWord): SavedWord | undefined =>
  library.stars.find((each) => isSame(each, saved));

/** All the dictionaries of a direction translate a sentence, so it does not matter which came first when it was starred. */
export const starOfSentence = (sentence: string, origin: Origin): SavedWord | undefined =>
  library.stars.find((each) => each.word === sentence && languagesFit(each, origin));

/** The byte order mark makes Excel read it as UTF-8. */
export function savedWordsTsv(words: readonly SavedWord[]): Blob {
  const header = ['word', 'translation', 'from', 'to', 'dictionary', 'saved', 'sentence'];
  const rows = words.map(({ word, translation, from, to, itemName, time, sentence }) => [
    word,
    translation,
    from ?? '',
    to ?? '',
    itemName,
    localDate(time),
    sentence ?? '',
  ]);
  return new Blob(['\ufeff', ...[header, ...rows].map((row) => spreadsheetLine(row, '\t'))], {
    type: 'text/tab-separated-values',
  });
}
