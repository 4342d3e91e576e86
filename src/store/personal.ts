import { change, keysUnder, type Change, readFrom } from './database';
import {
  DEFAULT_SETTINGS,
  type Personal,
  type SavedWord,
  type Settings,
  type WordListName,
} from './records';

const SETTINGS_KEY = ['settings'];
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

/** A word that has been forgotten meanwhile stays so. */
export function renewWord(list: WordListName, word: SavedWord): Promise<void> {
  return change(async (transaction) => {
    const [store, key] = [transaction.objectStore('personal'), keyOf(list, word)];
    const saved = (await store.get(key)) as SavedWord | undefined;
    if (saved) await store.put({ ...saved, translation: word.translation }, key);
  });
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

/** Takes in a backup's words, and its choices wherever this device has made none of its own. */
export async function mergePersonal(transaction: Change, backup: Personal): Promise<void> {
  const store = transaction.objectStore('personal');
  const own = await ownSettings(transaction);
  const hasHistory = (await store.count(keysUnder('history'))) > 0;
  await store.put(
    { ...backup.settings, ...(hasHistory && { keepsHistory: true }), ...own },
    SETTINGS_KEY,
  );
  await putWords(transaction, 'stars', backup.stars);
  await putWords(transaction, 'history', backup.history);
}
