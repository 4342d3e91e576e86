/** One word in one direction, with all that is known of it at once. */
import type { Reading } from '../../language/language';
import { loadLanguage } from '../../language/load';
import { packId } from '../../language/pack/shipped';
import type { ShownEntry, Warning } from '../../lookup/answer';
import { distinct } from '../../lookup/found';
import { findForbidden, findWarnings } from '../../lookup/forbidden';
import { frequencyOf, likelyReadings } from '../../language/read-word';
import type { Lexicon } from '../../lookup/lexicon';
import { PATTERN_MATCHES } from '../../lookup/look-up';
import {
  cleanQuery,
  Closeness,
  findMatches,
  findSpellings,
  withoutPunctuation,
} from '../../lookup/matches';
import { findNear } from '../../lookup/near';
import { wordsWithStem } from '../../lookup/same-stem';
import { showEntry } from '../../lookup/show-entry';
import { findHeadwords } from '../../lookup/show-matches';
import { hasWildcards, matchWildcards } from '../../lookup/suggest';
import { synonymsOf } from '../../lookup/synonyms';
import type { LinkedPhrases } from '../../memory/linked-phrases';
import type { Entry } from '../../ptd/dictionary';
import { merged, normalized } from '../../translate/transfer/combine';
import type { WordExplanation } from './explain-word';
import type { OpenSide } from '../items/open-item';
import { oppositeOf, sourceOf, sourcesOf } from '../items/sources';

const NEAR_WORDS = 5;
/** Of a form's uses. */
const LEAST_SHARE = 0.05;

/** One direction's answer for a word. */
export interface WordAnswer extends Omit<WordExplanation, 'inflected' | 'guess' | 'lemmaLeads'> {
  /** Without translations when only the warnings, the parts, the notes or its English answer. */
  readonly entry: Entry;
  /** Missing for a headword. */
  readonly origin?: 'inflected' | 'compound' | 'derived' | 'forbidden' | 'memory';
  /** The whole phrases that the item's sentences have for it. */
  readonly phrases?: LinkedPhrases['phrases'];
  readonly warnings: readonly Warning[];
  /** A starter's further entries for a word that may be several, such as “fomos”. */
  readonly others?: readonly Entry[];
  /** The entry and the others, as the app shows them. */
  readonly shown?: readonly ShownEntry[];
  /** For each translation of a guess. */
  readonly paths?: readonly (readonly string[])[];
}

/** The whole entry that `search` and `interpret` lead with in this direction. */
export async function answerWord(typed: string, asked: OpenSide): Promise<WordAnswer | undefined> {
  const [bare, warnings] = await Promise.all([
    withPhrases(typed, asked),
    warningsAbout(typed, asked),
  ]);
  const found =
    bare && !bare.paths && !bare.shown ? { ...bare, shown: await show([bare.entry], asked) } : bare;
  if (warnings.length === 0)
    return found && { ...found, warnings: await warningsAbout(found.entry.word, asked) };
  if (found && !found.origin) return { ...found, warnings };
  // A word that the term base rules on is not for guessing.
  const entry = { word: cleanQuery(typed), count: null, translations: [] };
  return { entry, origin: 'forbidden', warnings, notes: [], readings: [], parts: [] };
}

async function withPhrases(typed: string, asked: OpenSide): ReturnType<typeof findWord> {
  const [found, word] = [await findWord(typed, asked), cleanQuery(typed)];
  const linked =
    asked.item.memory &&
    (await (await import('../texts/find-matches')).findLinkedPhrases(word, [sourceOf(asked)])).at(
      0,
    );
  if (!linked) return found;
  const { count, phrases } = linked;
  if (found?.entry.translations.length && !found.paths) return { ...found, phrases };
  const translations = phrases.map((each) => ({ word: each.text, p: each.count / count }));
  return {
    entry: { word, count, translations },
    origin: 'memory',
    phrases,
    notes: [],
    readings: [],
    parts: [],
  };
}

/** `cards` has those of the entries that were made for a negated form. */
async function show(
  entries: readonly Entry[],
  asked: OpenSide,
  cards: readonly ShownEntry[] = [],
): Promise<ShownEntry[]> {
  const shown = entries.map(
    ({ word, translations }) =>
      cards.find((card) => card.translations === translations) ??
      showEntry(sourceOf(asked), { word, closeness: Closeness.Exact, count: 0 }, []),
  );
  const [lexicon, back] = [sourceOf(asked).lexicon, (): Lexicon => oppositeOf(asked).lexicon];
  return Promise.all(
    (await Promise.all(shown))
      .filter((each) => each !== null)
      .map(async (each) => ({ ...each, synonyms: await synonymsOf(each.word, lexicon, back) })),
  );
}

async function findWord(
  typed: string,
  asked: OpenSide,
): Promise<Omit<WordAnswer, 'warnings'> | undefined> {
  const source = sourceOf(asked);
  const { lexicon } = source;
  const { language } = lexicon;
  const query = cleanQuery(typed);
  // Some headwords have spaces or marks that cleaning would take off.
  const exact = lexicon.hasSenses ? null : await lexicon.entry(typed.normalize());
  const matches = exact ? [] : await findHeadwords(query, [source]);
  const match = matches.at(0);
  const own = exact ?? (match && (await lexicon.entry(match.word)));
  const isSpelledSo = match === undefined || match.closeness < Closeness.Accents;
  if (own && isSpelledSo && !packId(language))
    return { entry: own, notes: [], readings: [], parts: [] };

  const { explainWord } = await import('./explain-word');
  // A word of the other language is not for guessing.
  const mayGuess = async (): Promise<boolean> =>
    !own && (await findMatches(oppositeOf(asked).lexicon, query)).length === 0;
  const { inflected, guess, lemmaLeads, ...rest } = await explainWord(query, [[source]], {
    mayGuess,
  });
  const grammar = packId(language) && (await loadLanguage(language)).grammar;
  // These include the word as its own dictionary form, and lemmas that the dictionary lacks.
  const known = grammar ? likelyReadings(grammar, withoutPunctuation(query)) : [];
  const explained = {
    ...rest,
    readings: distinct([...known, ...rest.readings], ({ lemma, wordClass, feats }) =>
      [lemma, wordClass, feats].join(),
    ),
  };
  const lemmas = await Promise.all(
    inflected.map(({ word, headword, count, translations }) =>
      headword ? { word: headword, count, translations } : lexicon.entry(word),
    ),
  );
  const homophones = await Promise.all(
    matches
      .slice(1, NEAR_WORDS)
      .flatMap(({ word, closeness }) =>
        closeness === Closeness.Reading ? lexicon.entry(word) : [],
      ),
  );
  const all = [...(lemmaLeads ? [...lemmas, own] : [own, ...lemmas]), ...homophones].flatMap(
    (each) => each || [],
  );
  if (all.length) {
    const others = lexicon.hasSenses
      ? await otherMeanings(all, own, lexicon, explained.readings)
      : [];
    return {
      ...explained,
      entry: all[0],
      others,
      shown: await show([all[0], ...others], asked, inflected),
      origin: all[0] === own ? undefined : 'inflected',
    };
  }
  const word = (match ?? inflected.at(0))?.word;
  const untranslated = word ? [{ word, count: null, translations: [] }] : [];
  const inEnglish = await show(untranslated, asked);
  if (inEnglish.length) return { ...explained, entry: untranslated[0], shown: inEnglish };
  const translations = guess?.candidates ?? [];
  const bare = { ...explained, entry: { word: query, count: null, translations } };
  if (explained.parts.length) return { ...bare, origin: 'compound' };
  const paths = translations.map(({ origins }) => origins[0].path ?? []);
  if (guess) return { ...bare, origin: 'derived', paths };
  return explained.notes.length ? { ...bare, origin: 'inflected' } : undefined;
}

/** Of the entries after the first, those that a reader may well have meant. */
async function otherMeanings(
  [, ...rest]: readonly Entry[],
  own: Entry | null | undefined,
  lexicon: Lexicon,
  readings: readonly Reading[],
): Promise<Entry[]> {
  const isParticiple = readings.some(({ feats }) => feats.includes('VerbForm=Part'));
  const isMereForm = own && (await lexicon.senses(own.word))?.kind === 'form';
  return rest.filter((each) =>
    each === own
      ? isParticiple || !isMereForm
      : isParticiple ||
        frequencyOf(readings.filter(({ lemma }) => lemma === each.word)) >=
          LEAST_SHARE * frequencyOf(readings),
  );
}

/** The translations of a word that may be several headwords. Each weighs half as much as the one before it. */
export function pooledEntry({ entry, others = [] }: WordAnswer): Entry {
  const all = [entry, ...others].flatMap(({ translations }, i) =>
    translations.map(({ word, p }) => ({ word, p: p / 2 ** i, origins: [] })),
  );
  return others.length ? { ...entry, translations: normalized(merged(all)) } : entry;
}

/** What an item forbids about a word of either language. */
async function warningsAbout(typed: string, asked: OpenSide): Promise<Warning[]> {
  const query = cleanQuery(typed);
  // The other direction may have to be estimated, so it is opened only when there is something to say.
  const found = await findForbidden(asked.item.notes, query);
  return found.length ? findWarnings(query, sourcesOf([asked])) : [];
}

/** For a word with no entry: the headwords that fit it as a pattern, or else those spelled almost like it. */
export async function wordsLike(
  typed: string,
  { item, side }: OpenSide,
): Promise<{ fitting: string[]; near: string[] }> {
  const [query, lexicon] = [cleanQuery(typed), item.lexicon(side)];
  const fitting = hasWildcards(query) ? await matchWildcards(lexicon, query, PATTERN_MATCHES) : [];
  const near = fitting.length
    ? []
    : [
        ...(await findSpellings(lexicon, query)),
        ...(await wordsWithStem(lexicon, query)).map((word) => ({ word })),
        ...(await findNear(lexicon, query, NEAR_WORDS)),
      ].slice(0, NEAR_WORDS);
  return {
    fitting: fitting.map(({ word }) => word),
    near: [...new Set(near.map(({ word }) => word))],
  };
}
