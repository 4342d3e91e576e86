/**
 * The recipe. Sentences know which translation is usual, but only for common words, and their links
 * are sometimes wrong. Word lists know every sense, but not which is usual. So the lists' pairs are
 * weighed by how common their words are, the sentences' pairs by whether a list has them, and the
 * three dictionaries are pooled as if they were one corpus.
 */
import { union } from '../../src/algebra/union';
import type { Dictionary } from '../../src/ptd/dictionary';
import { searchKey } from '../../src/text/fold';
import type { Listed } from './listed';
import { PairTable, type Pair } from './pair-table';
import { classAgreement, largest, type Words } from './words';

/** How many uses each witness's word counts for. A game's words are the least like a traveller's. */
const TRUST = {
  lists: (): number => 4,
  everyday: (uses: number): number => uses ** 0.8,
  debian: (uses: number): number => (3 * uses) / (uses + 4),
};
const ROUTE_WEIGHT = 1.5;
/** Routes seldom agree by chance, so their sum grows by this power of their number. */
const AGREEING_ROUTES = 0.25;
/** A pair that one route alone gives, and this weakly, is likelier a change of sense than a translation. */
const LEAST_LONE_ROUTE = 0.15;
const COGNATE_BONUS = 1.5;
const [SHORTEST_COGNATE, LEAST_LIKENESS] = [4, 0.6];
/** The weight of an inflected form, and how sure the lists must be of an adjective that is used as a noun. */
const [FORM, WELL_ATTESTED] = [0.4, 3];
/** A plural that is this much commoner than its singular, as “gafas” is, is the word that people know. */
const USUAL_PLURAL = 4;
/** Of words that disagree in class, and of words whose class is unknown. */
const AGREEMENT = { none: 0.08, unknown: 0.6 };
/** How far the lists are bent towards the words' frequencies, from 0 to 1. */
const FIT = { frequency: 0.45, total: 0.5, rounds: 6 };
/** For a pair that no list has. */
const UNLISTED = { weight: 0.4, leastUses: 2, leastShare: 0.06, leastBestShare: 0.3 };

export function isCognate(pair: Pair): boolean {
  const [a, b] = pair.map(searchKey);
  const letterPairs = (word: string): Set<string> =>
    new Set([...word].map((_, i) => `^${word}`.slice(i, i + 2)));
  if (a[0] !== b[0] || a.length < SHORTEST_COGNATE) return false;
  const [own, other] = [a, b].map(letterPairs);
  return (
    2 * [...own].filter((each) => other.has(each)).length >=
    LEAST_LIKENESS * (own.size + other.size)
  );
}

/** Lists also have inflected forms. Some are words in their own right, such as “thanks” and “geschlossen”. */
function formWeight(
  [english, other]: Pair,
  [own, theirs]: readonly Words[],
  listed: PairTable,
  frequent: ReadonlyMap<string, number>,
): number {
  const weight = listed.get([english, other]);
  const parts = english.split(' ');
  const isEnglishForm = [parts[0], parts[parts.length - 1]].some(
    (word) => own.asMereForm(word).length,
  );
  const readings = theirs.asMereForm(other);
  // “Run” is a participle too, but a list that has it for “gerannt” would put that among the verbs.
  if (theirs.isParticiple(other) && readings.length)
    return isEnglishForm ? FORM : largest(own.classes(english)) === 'VERB' ? 0 : 1;
  if (readings.length) {
    const isSetPhrase =
      (parts.length > 1 || own.classes(english).has('INTJ')) &&
      !isEnglishForm &&
      readings.some(({ feats }) => feats.includes('Person=1'));
    const singular = english.replace(/\S+$/, (last) => own.asMereForm(last).at(0)?.lemma ?? last);
    const hasOwnSense = readings.some(
      ({ wordClass, lemma, feats }) =>
        wordClass === 'NOUN' && feats.includes('Plur') && !listed.get([singular, lemma]),
    );
    const usesOf = (word: string): number => frequent.get(word.toLowerCase()) ?? 0;
    const isUsualForm = readings.some(
      ({ wordClass, lemma, feats }) =>
        wordClass === 'NOUN' &&
        feats.includes('Plur') &&
        usesOf(other) > USUAL_PLURAL * usesOf(lemma),
    );
    return isSetPhrase || (isUsualForm && english.endsWith('s')) ? 1 : hasOwnSense ? FORM : 0;
  }
  if (theirs.isPronounAsNoun(other) || (theirs.isAdjectiveAsNoun(other) && weight < WELL_ATTESTED))
    return 0;
  const twins: Pair[] = [
    [english.toLowerCase(), other],
    [english, theirs.tag === 'de' ? other : other.toLowerCase()],
  ];
  // One list's stray capital makes no word of its own.
  if (twins.some((twin) => listed.get(twin) > weight)) return 0;
  return isEnglishForm && !theirs.classes(other).has('ADJ') ? FORM : 1;
}

/** Links give a contraction its article alone, and lists the adjective of a phrase that it starts: “do oeste” is western. */
function misreadsContraction([english, other]: Pair, [own, theirs]: readonly Words[]): boolean {
  if (!theirs.isContraction(other) || own.classes(english.split(' ')[0]).has('ADP')) return false;
  // It may be another word too: “pelo” is hair, and “nos” is us.
  return (
    /^(the|an?)$/.test(english) || !theirs.classes(other).has(largest(own.classes(english)) ?? '')
  );
}

/** A list or a sentence may give a plain word a name, as when a capital starts a line: “Sally” for “exit”. */
function isNameForWord(pair: Pair, words: readonly Words[]): boolean {
  return pair.some(
    (term, side) =>
      /^\p{Lu}\p{Ll}+$/u.test(term) &&
      /^\p{Ll}/u.test(pair[1 - side]) &&
      (side === 0
        ? words[0].labels.get(term)?.some(({ isGivenName }) => isGivenName)
        : !words[1].language.descriptor.capitalisesNouns ||
          (words[1].classes(term).has('PROPN') && !words[1].classes(term).has('NOUN'))),
  );
}

/** How sure the lists are of each pair. */
export function attestedPairs(
  { direct, routed, routes, named, dates }: Listed,
  words: readonly Words[],
  frequent: ReadonlyMap<string, number>,
  places: PairTable,
): PairTable {
  // Ding has hundreds of thousands of technical terms, which would only cost time.
  const isObscure = (pair: Pair): boolean =>
    words[1].tag === 'de' &&
    !routes.get(pair) &&
    !frequent.has(pair[1].toLowerCase()) &&
    pair.every((term, side) => words[side].lemmasOf(term).size === 0) &&
    !words[0].labels.has(pair[0]) &&
    !words[1].labels.get(pair[1])?.some(({ isCommon }) => isCommon);
  const all = direct.map((pair, weight) => (isObscure(pair) ? 0 : weight));
  for (const [pair, p] of routed)
    if (direct.get(pair) || routes.get(pair) > 1 || p >= LEAST_LONE_ROUTE || isCognate(pair))
      all.add(pair, ROUTE_WEIGHT * p * routes.get(pair) ** AGREEING_ROUTES);
  return all.map((pair, weight) => {
    if (places.get(pair)) return weight;
    const classes = pair.map((term, side) => words[side].classes(term));
    const isBareName =
      pair[0] === pair[1] &&
      classes.every((each) => each.has('PROPN') || !each.size) &&
      /^\p{Lu}/u.test(pair[0]);
    const agreement = classAgreement(classes[0], classes[1]) ?? AGREEMENT.unknown;
    // A John is no João abroad. A country or a month may share a name with a person, and CLDR gives those.
    const isNamed = named.has(pair[0]) && /^\p{Lu}/u.test(pair[0]);
    const isPerson = words[0].labels.get(pair[0])?.some(({ isGivenName }) => isGivenName);
    const isStrayName = !isNamed && (isPerson || isNameForWord(pair, words));
    // German “September” is no mere name, and Turkish “Pazar” has no stray capital.
    const seemsStray = isBareName || all.get([pair[0], pair[1].toLowerCase()]) > weight;
    if (seemsStray && dates.get(pair)) return weight;
    return isBareName || isStrayName || misreadsContraction(pair, words)
      ? 0
      : weight *
          (AGREEMENT.none + agreement) *
          formWeight(pair, words, all, frequent) *
          (isCognate(pair) ? COGNATE_BONUS : 1);
  });
}

/**
 * Scales rows and columns in turn towards the words' frequencies (iterative proportional fitting).
 * A common word so gets the common translations, and leaves the rare ones to rare words.
 */
export function fitted(
  table: PairTable,
  frequencies: readonly ReadonlyMap<string, number>[],
): PairTable {
  const factors = [new Map<string, number>(), new Map<string, number>()];
  const factorOf = (pair: Pair, side: number): number => factors[side].get(pair[side]) ?? 1;
  for (let step = 0; step < 2 * FIT.rounds; step++) {
    const [side, totals] = [step % 2, new Map<string, number>()];
    for (const [pair, weight] of table)
      totals.set(pair[side], (totals.get(pair[side]) ?? 0) + weight * factorOf(pair, 1 - side));
    for (const [word, total] of totals)
      factors[side].set(
        word,
        (frequencies[side].get(word) ?? 0) ** FIT.frequency / total ** FIT.total,
      );
  }
  return table.map((pair, weight) => weight * factorOf(pair, 0) * factorOf(pair, 1));
}

/** Of the uses in sentences, those that a list confirms, or that are too regular to be mistakes. */
export function credible(uses: PairTable, attested: PairTable, words: readonly Words[]): PairTable {
  const totals = [0, 1].map((side) => uses.totals(side));
  return uses.map((pair, count) => {
    if (attested.get(pair)) return count;
    if (misreadsContraction(pair, words) || isNameForWord(pair, words)) return 0;
    const shares = pair.map((term, side) => count / (totals[side].get(term) ?? count));
    const isName =
      /^\p{Lu}/u.test(pair[0]) && pair[0] !== 'I' && !words[0].classes(pair[0]).has('ADJ');
    const agreement = classAgreement(words[0].classes(pair[0]), words[1].classes(pair[1])) ?? 1;
    const isRegular =
      count >= UNLISTED.leastUses &&
      Math.min(...shares) >= UNLISTED.leastShare / Math.sqrt(count) &&
      Math.max(...shares) >= UNLISTED.leastBestShare;
    // A language that drops its pronouns has them linked to its verbs, and one that drops “be” has that linked to a particle.
    const isStray =
      agreement < AGREEMENT.none &&
      pair.some((term, side) => /PRON|PART|ADP/.test(largest(words[side].classes(term)) ?? ''));
    return isRegular && !isName && !isStray && pair[0] !== pair[1].toLowerCase()
      ? UNLISTED.weight * count * Math.min(1, 0.3 + agreement)
      : 0;
  });
}

export type Witnesses = Readonly<Record<keyof typeof TRUST, PairTable>>;

/** One direction. */
export function pool(witnesses: Witnesses, side: number): Dictionary {
  const weighed = (['lists', 'everyday', 'debian'] as const).map((name) => {
    const dictionary = witnesses[name].dictionary(side);
    return { ...dictionary, counts: dictionary.counts.map(TRUST[name]) };
  });
  return union(weighed, { pooled: true });
}
