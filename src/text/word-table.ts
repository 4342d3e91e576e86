export type WordTable<T> = Record<string, T | undefined>;

/** V8 interns an object's keys, and then compares them by address; a Map compares their letters. */
export const wordTable = <T>(): WordTable<T> => Object.create(null) as WordTable<T>;
