import { descriptorOf } from '../language/languages';
import type { Answer, Hint, Origin, ShownEntry, Source } from './answer';
import { distinct, gather, showHints, type From } from './found';
import type { Lexicon } from './lexicon';
import {
  Closeness,
  findMatches,
  findSpellings,
  likeliestMatches,
  withoutPunctuation,
  type Match,
} from './matches';
import { wordsReadAs } from './readings';
import { showEntry } from './show-entry';

const FORMS_IN_FULL = 3;
const OTHER_FORMS = 8;
const FAR_COMMONER = 5;
const OVERWHELMING = 100;
const DOUBTFUL_COUNT = 10;

const isSameWord = (a: string, b: string): boolean => a.toLowerCase() === b.toLowerCase();

/** A learner's list has “der Hund” and “to eat”. */
async function afterArticle(lexicon: Lexicon, query: string): Promise<Match[]> {
  const { articles, sentences } = descriptorOf(lexicon.language);
  const leaders = new Set([
    ...(articles?.shown ?? []).map(([, word]) => word),
    sentences?.infinitiveMark,
  ]);
  const found = await Promise.all(
    Array.from(leaders, (word) =>
      word ? findMatches(lexicon, `${word}${word.endsWith('’') ? '' : ' '}${query}`) : [],
    ),
  );
  return found
    .flat()
    .map((match) => ({ ...match, closeness: Math.max(match.closeness, Closeness.Case) }));
}

/**
 * Each source's matches, or else those of the query without the punctuation around it. Words that are
 * only read so follow, unless the chosen direction has a word that is spelled so.
 */
export async function findHeadwords(
  query: string,
  sources: readonly Source[],
): Promise<From<Match>[]> {
  const spelled = await gather(sources, (lexicon) => likeliestMatches(lexicon, query));
  const lists = sources.filter(
    (source) => source.isGlossary && !spelled.some((match) => match.source === source),
  );
  const matches = [...spelled, ...(await gather(lists, (lexicon) => afterArticle(lexicon, query)))];
  const bare = withoutPunctuation(query);
  if (matches.length === 0 && bare && bare !== query) return findHeadwords(bare, sources);
  if (matches.some(({ source }) => !source.origin.isOpposite)) return matches;
  const read = await wordsReadAs(query, sources);
  return [...matches, ...read.filter(({ source }) => !matches.some((m) => m.source === source))];
}

/** Each source's closest headword is shown in full, and its other forms as hints. */
export async function showMatches(
  query: string,
  sources: readonly Source[],
): Promise<Pick<Answer, 'entries' | 'likelier' | 'forms'>> {
  const matches = await findHeadwords(query, sources);
  const leading = sources
    .map((source) => closest(matches.filter((match) => match.source === source)))
    .filter(({ length }) => length)
    .sort(([a], [b]) => a.closeness - b.closeness)
    .flat();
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
    [
      ...matches,
      ...(await gather(sources, (lexicon) => findSpellings(lexicon, query))),
      ...(await wordsReadAs(query, sources)),
    ],
    ({ source, word }) => keyOf(source.origin, word),
    inFull,
  );
  const isNews = ({ word, gloss }: Hint): boolean =>
    !isSameWord(word, gloss ?? '') &&
    !entries.some(
      (each) =>
        isSameWord(each.word, word) &&
        each.translations.some((other) => isSameWord(other.word, gloss ?? '')),
    );
  return {
    entries,
    likelier: likelierThanFirst(entries),
    forms: (await showHints(forms.slice(0, OTHER_FORMS))).filter(isNews),
  };
}

/** Typed without accents, a word may be several: avo is avó and avô. */
function closest<T extends From<Match>>(matches: readonly T[]): T[] {
  const [first] = matches;
  const isByLemma = matches.at(0)?.source.lexicon.hasSenses ?? false;
  // An exact match may be no more than a typing slip in the corpus: voce, beside você.
  const isWanted = (match: T): boolean =>
    match === first ||
    first.closeness === Closeness.Accents ||
    first.closeness === Closeness.Reading ||
    match.count > first.count * FAR_COMMONER ||
    (isByLemma && match.closeness <= Closeness.Case);
  // A starter's “essen” and “Essen” are two words, where a corpus's are one.
  return distinct(matches.filter(isWanted), ({ word }) =>
    isByLemma ? word : word.toLowerCase(),
  ).slice(0, FORMS_IN_FULL);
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
    .map(({ origin, word, latin, translations: [best] }) => ({
      origin,
      word,
      latin,
      gloss: best.word,
      glossLatin: best.latin,
    }));
}

const STRAY_RATIO = 20;

function echoes({ word, translations }: ShownEntry): boolean {
  return isSameWord(translations[0].word, word);
}

/** A word of the other language that a corpus left untranslated: "house" among the Portuguese headwords. */
function isStray(entry: ShownEntry, entries: readonly ShownEntry[]): boolean {
  // A starter has no strays: “hotel” is a word of both its languages.
  const count = (entry.kind ? null : entry.count) ?? Infinity;
  return entries.some(
    (other) =>
      other.origin.isOpposite !== entry.origin.isOpposite &&
      other.origin.itemId === entry.origin.itemId &&
      other.isExact >= entry.isExact &&
      (other.count ?? 0) > count * (echoes(entry) ? 2 : STRAY_RATIO),
  );
}
