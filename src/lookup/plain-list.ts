import { TOLERANCE, type Entry } from '../ptd/dictionary';

/** A word list gives its translations equal shares, for want of anything better, and those are not worth showing. */
export const isPlainList = ({ count, translations }: Entry): boolean =>
  count === null &&
  translations.every(({ p }) => Math.abs(p - 1 / translations.length) < TOLERANCE);
