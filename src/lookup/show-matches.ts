import type { Answer, Hint, Origin, ShownEntry, Source } from './answer';
import { distinct, gather, showHints, type From } from './found';
import { Closeness, findMatches, findSpellings, withoutPunctuation, type Match } from './matches';
import { showEntry } from './show-entry';

const FORMS_IN_FULL = 3;
const OTHER_FORMS = 8;
const FAR_COMMONER = 5;
const OVERWHELMING = 100;
const DOUBTFUL_COUNT = 10;

/** Each source's matches, or else those of the query without the punctuation around it. */
export async function findHeadwords(
  query: string,
  sources: readonly Source[],
): Promise<From<Match>[]> {
  const matches = await gather(sources, (lexicon) => findMatches(lexicon, query));
  const bare = withoutPunctuation(query);
  return matches.length === 0 && bare && bare !== query
    ? gather(sources, (lexicon) => findMatches(lexicon, bare))
    : matches;
}

/** Each source's closest headword is shown in full, and its other forms as hints. */
export async function showMatches(
  query: string,
  sources: readonly Source[],
): Promise<Pick<Answer, 'entries' | 'likelier' | 'forms'>> {
  const matches = await findHeadwords(query, sources);
  const leading = sources
    .flatMap((source) => closest(matches.filter((match) => match.source === source)))
    .sort((a, b) => a.closeness - b.closeness);
  const shown = await Promise.all(leading.map((match) => showEntry(match.source, match, sources)));
  const found = shown.filter((entry) => entry !== null);
  const strays = found.filter((entry) => isStray(entry, found));
  // A rare word may still be the one meant, but one that only repeats itself is not worth a card.
  const entries = [
    ...found.filter((entry) => !strays.includes(entry)),
    ...strays.filter((entry) => !echoes(entry)),
  ];
  const keyOf = (origin: Origin, word: string): string => `${origin.isOpposite} ${word}`;
  const inFull = new Set(entries.map(({ origin, word }) => keyOf(origin, word)));
  const forms = distinct(
    [...matches, ...(await gather(sources, (lexicon) => findSpellings(lexicon, query)))],
    ({ source, word }) => keyOf(source.origin, word),
    inFull,
  );
  return {
    entries,
    likelier: likelierThanFirst(entries),
    forms: await showHints(forms.slice(0, OTHER_FORMS)),
  };
}

/** Typed without accents, a word may be several: avo is avó and avô. */
function closest<T extends Match>(matches: readonly T[]): T[] {
  const [first] = matches;
  // An exact match may be no more than a typing slip in the corpus: voce, beside você.
  const isWanted = (match: T): boolean =>
    match === first ||
    first.closeness === Closeness.Accents ||
    match.count > first.count * FAR_COMMONER;
  return distinct(matches.filter(isWanted), ({ word }) => word.toLowerCase()).slice(
    0,
    FORMS_IN_FULL,
  );
}

function likelierThanFirst([first, ...rest]: readonly ShownEntry[]): Hint[] {
  const own = first?.count ?? Infinity;
  return rest
    .filter(
      ({ word, origin }) =>
        origin.itemId === first.origin.itemId &&
        (word !== first.word || origin.side !== first.origin.side),
    )
    .filter(
      ({ count }) => (count ?? 0) > own * (own < DOUBTFUL_COUNT ? FAR_COMMONER : OVERWHELMING),
    )
    .slice(0, 1)
    .map(({ origin, word, translations }) => ({ origin, word, gloss: translations[0].word }));
}

const STRAY_RATIO = 20;

function echoes({ word, translations }: ShownEntry): boolean {
  return translations[0].word.toLowerCase() === word.toLowerCase();
}

/** A word of the other language that a corpus left untranslated: "house" among the Portuguese headwords. */
function isStray(entry: ShownEntry, entries: readonly ShownEntry[]): boolean {
  const count = entry.count ?? Infinity;
  return entries.some(
    (other) =>
      other.origin.isOpposite !== entry.origin.isOpposite &&
      other.origin.itemId === entry.origin.itemId &&
      other.isExact >= entry.isExact &&
      (other.count ?? 0) > count * (echoes(entry) ? 2 : STRAY_RATIO),
  );
}
