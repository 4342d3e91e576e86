import type { TextDocument } from '../formats/documents/document';
import { change, keysUnder, type Change, readFrom } from './database';
import {
  DEFAULT_SETTINGS,
  type Draft,
  type Personal,
  type SavedWord,
  type Settings,
  type WordListName,
} from './records';

const SETTINGS_KEY = ['settings'];
const DRAFT_KEY = ['draft'];
const TEXT_KEY = ['text'];
const HISTORY_LENGTH = 500;

function keyOf(list: WordListName, { itemId, side, word }: SavedWord): IDBValidKey {
  return [list, itemId, side, word];
}

function newestFirst(words: unknown[]): SavedWord[] {
  return (words as SavedWord[]).sort((a, b) => b.time - a.time);
}

export function readPersonal(): Promise<Personal> {
  return readFrom('personal', async (store) => {
    const [settings, stars, history] = await Promise.all([
      store.get(SETTINGS_KEY),
      store.getAll(keysUnder('stars')),
      store.getAll(keysUnder('history')),
    ]);
    return {
      settings: { ...DEFAULT_SETTINGS, ...(settings as Partial<Settings> | undefined) },
      stars: newestFirst(stars),
      history: newestFirst(history),
    };
  });
}

/** Only those that were chosen on this device. */
export async function ownSettings(transaction: Change): Promise<Partial<Settings>> {
  return ((await transaction.objectStore('personal').get(SETTINGS_KEY)) ?? {}) as Partial<Settings>;
}

export async function putSettings(transaction: Change, changed: Partial<Settings>): Promise<void> {
  const store = transaction.objectStore('personal');
  await store.put({ ...(await ownSettings(transaction)), ...changed }, SETTINGS_KEY);
  if (changed.keepsHistory === false) await store.delete(keysUnder('history'));
}

async function putWords(
  transaction: Change,
  list: WordListName,
  words: readonly SavedWord[],
): Promise<void> {
  const store = transaction.objectStore('personal');
  if (list === 'history' && (await ownSettings(transaction)).keepsHistory === false) return;
  await Promise.all(words.map((word) => store.put(word, keyOf(list, word))));
  if (list !== 'history' || (await store.count(keysUnder(list))) <= HISTORY_LENGTH) return;
  const oldest = newestFirst(await store.getAll(keysUnder(list))).slice(HISTORY_LENGTH);
  await Promise.all(oldest.map((word) => store.delete(keyOf(list, word))));
}

export function changeSettings(changed: Partial<Settings>): Promise<void> {
  return change((transaction) => putSettings(transaction, changed));
}

export function saveWord(list: WordListName, word: SavedWord): Promise<void> {
  return change((transaction) => putWords(transaction, list, [word]));
}

export function forgetWord(list: WordListName, word: SavedWord): Promise<void> {
  return change((transaction) => transaction.objectStore('personal').delete(keyOf(list, word)));
}

export function clearHistory(): Promise<void> {
  return change((transaction) => transaction.objectStore('personal').delete(keysUnder('history')));
}

/** Undoes clearing the history, or switching it off. */
export function restoreHistory(words: readonly SavedWord[]): Promise<void> {
  return change(async (transaction) => {
    await putSettings(transaction, { keepsHistory: true });
    await putWords(transaction, 'history', words);
  });
}

export async function readDraft(): Promise<Draft | undefined> {
  return (await readFrom('personal', (store) => store.get(DRAFT_KEY))) as Draft | undefined;
}

export function saveDraft(draft: Draft): Promise<void> {
  return change((transaction) => transaction.objectStore('personal').put(draft, DRAFT_KEY));
}

export async function readText(): Promise<TextDocument | undefined> {
  return (await readFrom('personal', (store) => store.get(TEXT_KEY))) as TextDocument | undefined;
}

/** Without a text, the one that was kept is cleared. */
export function saveText(text?: TextDocument): Promise<void> {
  return change(async (transaction) => {
    const store = transaction.objectStore('personal');
    await (text ? store.put(text, TEXT_KEY) : store.delete(TEXT_KEY));
  });
}

/** Takes in a backup's words, and its choices wherever this device has made none of its own. */
export async function mergePersonal(
  transaction: Change,
  { draft, text, ...backup }: Personal & { draft?: Draft; text?: TextDocument },
): Promise<void> {
  const store = transaction.objectStore('personal');
  const own = await ownSettings(transaction);
  const hasHistory = (await store.count(keysUnder('history'))) > 0;
  await store.put(
    { ...backup.settings, ...(hasHistory && { keepsHistory: true }), ...own },
    SETTINGS_KEY,
  );
  await putWords(transaction, 'stars', backup.stars);
  await putWords(transaction, 'history', backup.history);
  if (draft && !(await store.count(DRAFT_KEY))) await store.put(draft, DRAFT_KEY);
  if (text && !(await store.count(TEXT_KEY))) await store.put(text, TEXT_KEY);
}
