/**
 * Games and desktops translate "ticket" and "train" in their own ways, and a word list knows every
 * sense but not which is usual. So several witnesses are pooled: the corpus, CLDR's names, FreeDict,
 * and FreeDict through other languages. What the corpus says counts far more where a word list confirms it.
 */
import { compose } from '../../src/algebra/compose';
import { DEFAULT_RULES, filter } from '../../src/algebra/filter';
import { lowercase } from '../../src/algebra/lowercase';
import { totalize } from '../../src/algebra/totalize';
import { union } from '../../src/algebra/union';
import { rowSums } from '../../src/formats/tables/values';
import { DictionaryBuilder } from '../../src/ptd/builder';
import { entryAt, withLanguages, type Dictionary } from '../../src/ptd/dictionary';
import { indexOfWord } from '../../src/ptd/word-order';
import { confirm } from './confirm';
import type { WordPair } from './freedict';

const WEIGHTS = { named: 1.5, corpus: 1.5, confirmed: 2.2, listed: 1, triangulated: 2 };
/** The corpus has half its weight for a word seen this often. */
const HALF_TRUST = 3;
const COMMONNESS = 0.4;
const MUTUALITY = 0.15;
const USE_OVER_MENTION = 15;
const PHRASE_NAME = 0.3;
const HEADWORDS = 34_000;

export interface Witnesses {
  readonly corpus: Dictionary;
  readonly listed: readonly WordPair[];
  /** What CLDR calls everyday things. */
  readonly named: readonly WordPair[];
  /** For each other language, the pairs into it and out of it. */
  readonly pivots: readonly (readonly [readonly WordPair[], readonly WordPair[]])[];
}

function fromPairs(
  pairs: readonly WordPair[],
  spell = (word: string): string => word.toLowerCase(),
): Dictionary {
  const builder = new DictionaryBuilder();
  for (const [word, translation, weight] of pairs)
    builder.add(builder.words.idOf(spell(word)), builder.targets.idOf(spell(translation)), weight);
  return builder.finish((kept, more) => kept + more);
}

const weighing = (table: Dictionary, weight: (row: number) => number): Dictionary => ({
  ...table,
  counts: table.counts.map((_, row) => weight(row)),
});

function countIn(table: Dictionary, word: string): number {
  return table.counts[indexOfWord(table.words, word)] ?? 0;
}

function isPhraseForWord(table: Dictionary, row: number): boolean {
  const { word, translations } = entryAt(table, row, 1);
  return !word.includes(' ') && translations[0].word.includes(' ');
}

function tally(words: Iterable<string>): Map<string, number> {
  const counts = new Map<string, number>();
  for (const word of words) counts.set(word, (counts.get(word) ?? 0) + 1);
  return counts;
}

/** How word lists write each word, or else how the corpus does. */
function usualCase(listed: readonly string[], seen: readonly string[]): (word: string) => string {
  const byUse = [...tally(listed)].sort((a, b) => a[1] - b[1]).map(([word]) => word);
  const spellings = new Map([...seen, ...byUse].map((word) => [word.toLowerCase(), word]));
  return (word) => spellings.get(word) ?? word;
}

/** `reverseCorpus` tells how common each translation is. */
export function combine(
  { corpus: cased, listed: pairs, named, pivots }: Witnesses,
  reverseCorpus: Dictionary,
): Dictionary {
  const corpus = withLanguages(filter(lowercase(cased), { ...DEFAULT_RULES, occs: 1 }), {
    from: null,
    to: null,
  });
  const reverse = lowercase(reverseCorpus);
  const spelled = [
    [...pairs, ...pivots.flatMap(([into]) => into)].map(([word]) => word),
    [...pairs, ...pivots.flatMap(([, out]) => out)].map(([, translation]) => translation),
  ];
  const listings = spelled.map((words) => tally(words.map((word) => word.toLowerCase())));

  /** Of a word's senses, the usual one tends to have the commoner translation. */
  function favourCommon(table: Dictionary): Dictionary {
    const commonness = table.targets.map(
      (target) => (1 + countIn(reverse, target) + (listings[1].get(target) ?? 0)) ** COMMONNESS,
    );
    // And a good translation has few other meanings: the word takes a large share of it.
    const totals = new Float64Array(table.targets.length);
    table.targetIds.forEach((id, pair) => (totals[id] += table.probabilities[pair]));
    const weigh = (p: number, pair: number): number =>
      p * commonness[table.targetIds[pair]] * (p / totals[table.targetIds[pair]]) ** MUTUALITY;
    return totalize({ ...table, probabilities: table.probabilities.map(weigh) });
  }

  const names = totalize(fromPairs(named));
  const mentions = fromPairs(pairs);
  const listed = favourCommon(mentions);
  const strengths = rowSums(mentions);
  const routes = pivots.map((legs) =>
    weighing(
      totalize(
        compose(
          legs.map((leg) => totalize(fromPairs(leg))),
          { top: 8 },
        ),
      ),
      () => 1,
    ),
  );
  const routed = union(routes, { pooled: true });
  const triangulated = favourCommon(routed);
  const known = weighing(union([listed, triangulated]), () => Infinity);
  const trust = (table: Dictionary, weight: number): Dictionary =>
    weighing(table, (row) => (weight * table.counts[row]) / (table.counts[row] + HALF_TRUST));
  const pooled = union(
    [
      trust(corpus, WEIGHTS.corpus),
      trust(confirm(corpus, known), WEIGHTS.confirmed),
      weighing(listed, (row) => (WEIGHTS.listed * strengths[row]) / (strengths[row] + 1)),
      // A phrase names the picture ("toilet bowl") more often than it translates the word.
      weighing(names, (row) => WEIGHTS.named * (isPhraseForWord(names, row) ? PHRASE_NAME : 1)),
      // One route alone often changes the sense on the way; several seldom agree by chance.
      weighing(
        triangulated,
        (row) => WEIGHTS.triangulated * (triangulated.counts[row] / pivots.length) ** 0.7,
      ),
    ],
    { pooled: true },
  );

  // A word's count is its occurrences in the corpus and its mentions in the word lists.
  const counted = weighing(
    pooled,
    (row) => countIn(corpus, pooled.words[row]) + (listings[0].get(pooled.words[row]) ?? 0),
  );
  const isWitnessed = (word: string): boolean =>
    countIn(corpus, word) > 0 || indexOfWord(listed.words, word) >= 0 || countIn(routed, word) > 1;
  // Word lists have no inflected forms, and a use in real text says more of a word's worth than a mention.
  const worth = counted.counts.map(
    (count, row) => count + USE_OVER_MENTION * countIn(corpus, counted.words[row]),
  );
  const rows = [...counted.words.keys()]
    .filter((row) => worth[row] > 1 && isWitnessed(counted.words[row]))
    .sort((a, b) => worth[b] - worth[a] || a - b)
    .slice(0, HEADWORDS);
  const [spellWord, spellTarget] = [
    usualCase(spelled[0], cased.words),
    usualCase(spelled[1], cased.targets),
  ];
  const builder = new DictionaryBuilder();
  const whole = totalize(counted);
  for (const row of rows) {
    const { word, count, translations } = entryAt(
      whole,
      indexOfWord(whole.words, counted.words[row]),
      4,
    );
    const id = builder.words.idOf(spellWord(word));
    builder.setCount(id, count ?? NaN);
    // Steps of 1/512 are all that the evidence supports, and they compress.
    for (const { word: target, p } of translations) {
      if (p >= 0.05 || target === translations[0].word)
        builder.add(id, builder.targets.idOf(spellTarget(target)), Math.floor(p * 512) / 512);
    }
  }
  return withLanguages(
    builder.finish((kept) => kept),
    cased,
  );
}
