/** A noun is mostly linked to a noun. How much so, for each pair of word classes, is learned with the links. */
import { CLASSES } from './bitext';

export const CLASS_PAIRS = CLASSES.length ** 2;
/** Added to each pair's links, so that a rare class tells little. */
const SMOOTHING = 5;

/** How much likelier than by chance each pair is to be linked. Without packs all words have one class, and this is 1. */
export function affinitiesOf(links: Float32Array): Float64Array {
  const [rows, columns] = [0, 1].map(() => new Float64Array(CLASSES.length));
  const placeOf = (pair: number): number[] => [
    Math.floor(pair / CLASSES.length),
    pair % CLASSES.length,
  ];
  links.forEach((count, pair) => {
    const [row, column] = placeOf(pair);
    rows[row] += count;
    columns[column] += count;
  });
  const total = rows.reduce((sum, count) => sum + count, 1);
  return Float64Array.from(links, (count, pair) => {
    const [row, column] = placeOf(pair);
    return (count + SMOOTHING) / ((rows[row] * columns[column]) / total + SMOOTHING);
  });
}
