import type { Phrase } from '../../engine/starters/phrasebook';
import type { Origin, ShownEntry } from '../../lookup/answer';
import { NONE } from '../../ptd/dictionary';
import { languagesFit } from '../../ptd/languages';
import type { SavedWord } from '../../store/records';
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

export const starOf = ({ word, itemId, side }: SavedWord): SavedWord | undefined =>
  library.stars.find((each) => each.word === word && each.itemId === itemId && each.side === side);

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
