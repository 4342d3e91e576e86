/** What a person's glossaries say together: for each term, what to use and what not to. */
import type { Language } from '../language/language';
import { isAcronym, TermMatcher, type Term } from '../language/term-matcher';

export interface RuledPair {
  readonly source: string;
  readonly target: string;
  /** A hidden translation is only taken away, where a forbidden one is also warned of. */
  readonly status: 'allowed' | 'forbidden' | 'hidden';
  /** The name of the glossary, or of the memory in whose review it was accepted. */
  readonly listedIn: string;
}

/** A term where a text has it. */
export interface TermUse {
  /** As the glossary has it. */
  readonly term: string;
  readonly start: number;
  readonly end: number;
  readonly targets: readonly string[];
  readonly forbidden: readonly string[];
  readonly isCased: boolean;
  readonly listedIn: readonly string[];
}

export type TermFinder = (text: string) => TermUse[];

/** A glossary with more of its terms in capitals than this has them from habit. */
const BY_HABIT = 0.9;
/** In letters, where a whole glossary is in capitals. */
const LONGEST_ACRONYM = 3;

function spottable(
  glossary: readonly RuledPair[],
  capitalisesNouns: boolean,
): (RuledPair & Term)[] {
  const plain = glossary.filter(({ source }) => !isAcronym(source));
  const isHabit =
    capitalisesNouns ||
    plain.filter(({ source }) => /^\p{Lu}/u.test(source)).length > BY_HABIT * plain.length;
  const isShouted = plain.length === 0;
  return glossary.map((pair) => ({
    ...pair,
    text: pair.source,
    isCased: isAcronym(pair.source)
      ? !isShouted || pair.source.length <= LONGEST_ACRONYM
      : !isHabit && /^\p{Lu}/u.test(pair.source),
  }));
}

/** What one glossary forbids, another cannot offer. */
export function termFinder(
  glossaries: readonly (readonly RuledPair[])[],
  language: Language,
): TermFinder {
  const { capitalisesNouns = false } = language.descriptor;
  const matcher = new TermMatcher(
    glossaries.flatMap((each) => spottable(each, capitalisesNouns)),
    language,
  );
  return (text) =>
    matcher
      .in(text)
      .map(({ start, end, terms: pairs }) => {
        const [targets, forbidden, hidden] = ['allowed', 'forbidden', 'hidden'].map((wanted) => [
          ...new Set(pairs.flatMap(({ target, status }) => (status === wanted ? target : []))),
        ]);
        return {
          term: (pairs.find(({ source }) => source === text.slice(start, end)) ?? pairs[0]).source,
          start,
          end,
          targets: targets.filter((each) => !forbidden.includes(each) && !hidden.includes(each)),
          forbidden,
          isCased: pairs.every(({ isCased }) => isCased),
          listedIn: [...new Set(pairs.map(({ listedIn }) => listedIn))],
        };
      })
      .filter(({ targets, forbidden }) => targets.length + forbidden.length);
}
