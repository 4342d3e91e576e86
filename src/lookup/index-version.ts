/** Raise it when `searchKey` or the tables of lexicon.ts change: stored items are then indexed again. */
export const INDEX_VERSION = 3;
