import type { ShownEntry } from '../../lookup/answer';
import { NONE } from '../../ptd/dictionary';
import type { SavedWord } from '../../store/records';
import { spreadsheetLine } from '../../text/spreadsheet';
import { localDate } from '../shared/local-date';

export function toSavedWord({ origin, word, translations }: ShownEntry): SavedWord {
  const { itemId, itemName, side, from, to } = origin;
  const translation = translations.find((each) => each.word !== NONE)?.word ?? '';
  return { itemId, itemName, side, from, to, word, translation, time: Date.now() };
}

export function isEntryOf(saved: SavedWord, { origin, word }: ShownEntry): boolean {
  return saved.word === word && saved.itemId === origin.itemId && saved.side === origin.side;
}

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
