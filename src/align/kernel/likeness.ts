import { Side } from './bitext';

/** Likeness is kept in a byte, as a level from 0 to this. */
const TOP_LIKENESS = 255;
/** Added to Dice's denominator, so that a few shared pairs count for less in short words. */
const DICE_SMOOTHING = 2;

/** How many links' worth of evidence the same spelling is. */
const SPELLING_PRIOR = 0.3;
/** Unrelated words reach lower levels, up to about 0.3, by chance. */
const LEAST_LIKENESS = 80;
/** Steep, so that only near twins get much of the prior. */
const LIKENESS_POWER: f64 = 4;

/** By level. */
export const SPELLING_WEIGHTS = new StaticArray<f64>(TOP_LIKENESS + 1);
for (let level = LEAST_LIKENESS; level <= TOP_LIKENESS; level++)
  SPELLING_WEIGHTS[level] = SPELLING_PRIOR * (f64(level) / TOP_LIKENESS) ** LIKENESS_POWER;

function signatureOf(side: Side, word: i32): i64 {
  return load<i64>(changetype<usize>(side.signatures) + 8 * word);
}

/** How alike two words are spelled: Dice's coefficient over their letter pairs. */
export function likeness(source: Side, word: i32, target: Side, other: i32): i32 {
  const own = signatureOf(source, word),
    theirs = signatureOf(target, other);
  // Short words are alike by chance, so they count only when they are the same.
  if (own === theirs && source.spellings[word] === target.spellings[other]) return TOP_LIKENESS;
  const all = i32(popcnt(own) + popcnt(theirs));
  return (2 * TOP_LIKENESS * i32(popcnt(own & theirs))) / (all + DICE_SMOOTHING);
}
