/** A noun is mostly linked to a noun. How much so, for each pair of word classes, is learned with the links. */
import { CLASS_COUNT } from './limits';

export const CLASS_PAIRS = CLASS_COUNT * CLASS_COUNT;
/** Added to each pair's links, so that a rare class tells little. */
const SMOOTHING: f64 = 5;

/** How much likelier than by chance each pair is to be linked. Without packs all words have one class, and this is 1. */
export function affinitiesOf(links: StaticArray<f32>): StaticArray<f64> {
  const rows = new StaticArray<f64>(CLASS_COUNT),
    columns = new StaticArray<f64>(CLASS_COUNT);
  let total: f64 = 1;
  for (let pair = 0; pair < CLASS_PAIRS; pair++) {
    rows[pair / CLASS_COUNT] += links[pair];
    columns[pair % CLASS_COUNT] += links[pair];
    total += links[pair];
  }
  const affinities = new StaticArray<f64>(CLASS_PAIRS);
  for (let pair = 0; pair < CLASS_PAIRS; pair++) {
    const byChance = (rows[pair / CLASS_COUNT] * columns[pair % CLASS_COUNT]) / total;
    affinities[pair] = (links[pair] + SMOOTHING) / (byChance + SMOOTHING);
  }
  return affinities;
}
