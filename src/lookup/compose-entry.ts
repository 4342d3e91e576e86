/** One word's row of `compose`, for two dictionaries that share a language. */
import type { Entry, Translation } from '../ptd/dictionary';
import { isAsLikely } from '../ptd/ties';
import { compareWords } from '../ptd/word-order';
import type { Lexicon } from './lexicon';
import type { Sense, Senses } from './senses';

const MOST_TRANSLATIONS = 6;
/** Against the best translation. */
const LEAST_RATIO = 0.06;
/** For a step that changes class, as from the noun “train” to the verb. */
const OTHER_CLASS = 0.002;
/** For a translation whose own entry lacks the pivot. */
const NO_WAY_BACK = 0.01;

async function withSenses(lexicon: Lexicon, word: string): Promise<(Translation & Sense)[]> {
  const [entry, senses] = await Promise.all([lexicon.entry(word), lexicon.senses(word)]);
  return entry?.translations.map((each, i) => ({ ...each, ...senses?.senses[i] })) ?? [];
}

/** A pivot's translations in the class that it was reached in. One that mostly means something else is the wrong sense. */
async function stepOn(
  pivot: Translation & Sense,
  onward: Lexicon,
  back: Lexicon,
): Promise<(Translation & Sense)[]> {
  const steps = (await withSenses(onward, pivot.word)).map((each) => {
    const isOther = pivot.wordClass && each.wordClass && pivot.wordClass !== each.wordClass;
    return { ...each, p: isOther ? OTHER_CLASS * each.p : each.p };
  });
  const total = steps.reduce((sum, { p }) => sum + p, OTHER_CLASS);
  return Promise.all(
    steps.map(async (each) => {
      const way = (await back.entry(each.word))?.translations.find(
        ({ word }) => word === pivot.word,
      );
      const p = ((pivot.p * each.p) / total) * Math.sqrt(way?.p ?? NO_WAY_BACK);
      return { ...each, p, goesWith: pivot.goesWith, via: pivot.word };
    }),
  );
}

/** `back` is the other direction of `onward`. */
export async function composeEntry(
  word: string,
  [first, onward, back]: readonly Lexicon[],
): Promise<{ entry: Entry; senses: Senses } | undefined> {
  const [own, senses, pivots] = await Promise.all([
    first.entry(word, 1),
    first.senses(word),
    withSenses(first, word),
  ]);
  const steps = await Promise.all(pivots.map((pivot) => stepOn(pivot, onward, back)));
  const sums = new Map<string, Translation & Sense>();
  for (const step of steps.flat().sort((a, b) => b.p - a.p)) {
    const known = sums.get(step.word);
    sums.set(step.word, known ? { ...known, p: known.p + step.p } : step);
  }
  const best = [...sums.values()]
    .sort((a, b) => b.p - a.p || compareWords(a.word, b.word))
    .filter(({ p }, _, all) => isAsLikely(p, all[MOST_TRANSLATIONS - 1]?.p ?? 0))
    .filter(({ p }, _, all) => p >= LEAST_RATIO * all[0].p);
  const total = best.reduce((sum, { p }) => sum + p, 0);
  if (!own || !total) return undefined;
  return {
    entry: { ...own, translations: best.map((each) => ({ word: each.word, p: each.p / total })) },
    senses: {
      ...senses,
      kind: senses?.kind === 'form' ? 'form' : 'listed',
      senses: best.map(({ wordClass, gender, goesWith, via }) => ({
        wordClass,
        gender,
        goesWith,
        via,
      })),
    },
  };
}
