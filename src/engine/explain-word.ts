/** What grammar and guessing add to a word's own entries. */
import { isMyWords } from '../item/my-words';
import { capitalisesNouns } from '../language/capitals';
import { notesOnForm, type FormNote } from '../language/describe-form';
import type { Reading } from '../language/language';
import { loadLanguage } from '../language/load';
import { withAccents } from '../lookup/accents';
import type { Hint, Origin, ShownEntry } from '../lookup/answer';
import { findCompoundParts } from '../lookup/compound';
import { distinct, gather, type From } from '../lookup/found';
import { findForms, likelyReadings, type FormOf } from '../lookup/inflected';
import { Closeness, findMatches, likeliestMatches, withoutPunctuation } from '../lookup/matches';
import { showEntry } from '../lookup/show-entry';
import { NONE, type Translation } from '../ptd/dictionary';
import type { LanguageTag } from '../ptd/languages';
import { normalized } from '../translate/combine';
import { isGuessable, SURE_GUESS } from '../translate/derive/derived';
import type { TranslationCandidate } from '../translate/translator';
import { CHOSEN_DIRECTION_BIAS } from './fitting-direction';
import type { ItemSource } from './sources';
import { guesserOf, type Assembly } from './translators';

export interface ShownPart extends Hint {
  readonly translations: readonly Translation[];
}

export interface WordExplanation {
  /** Which form of what it is. */
  readonly notes: readonly FormNote[];
  /** The word that `notes` are about, without punctuation and with its accents. */
  readonly spelling?: string;
  /** Of the words in `notes`. */
  readonly language?: LanguageTag;
  readonly readings: readonly Reading[];
  /** The entries of its dictionary forms. */
  readonly inflected: readonly ShownEntry[];
  /** They answer better than the entry that is spelled like the word. */
  readonly lemmaLeads?: boolean;
  /** Of a compound or a contraction. One that no dictionary has is without translations. */
  readonly parts: readonly ShownPart[];
  /** Only when nothing else answers. */
  readonly guess?: {
    readonly origin: Origin;
    readonly candidates: readonly TranslationCandidate[];
    /** Nine in ten such guesses are right, so it is worth showing unasked. */
    readonly isSure: boolean;
  };
}

export const UNEXPLAINED: WordExplanation = { notes: [], readings: [], inflected: [], parts: [] };

/** A dictionary form against a word that is spelled like one of its forms. */
const FAR_COMMONER = 300;
const PART_TRANSLATIONS = 3;
/** A guess this confident makes it needless to ask the other direction. */
const CONFIDENT = 0.25;

const isSure = ({ readings }: FormOf): boolean => readings.some(({ isGuess }) => !isGuess);

/** `directions` are those that the word may belong to, the likelier first. */
export async function explainWord(
  typed: string,
  directions: readonly (readonly ItemSource[])[],
  { mayGuess, ...assembly }: Assembly & { readonly mayGuess: () => Promise<boolean> | boolean },
): Promise<WordExplanation> {
  const query = withoutPunctuation(typed);
  const all = directions.flat();
  const asTyped = await gather(all, (lexicon) => findForms(lexicon, query));
  const accented = asTyped.some(isSure) ? [] : await formsWithAccents(query, all);
  const found = accented.length ? accented : asTyped;
  // What a lexicon says outranks what is only guessed in the other language.
  const sureWays = new Set(found.filter(isSure).map(({ source }) => source.origin.isOpposite));
  const own = await gather(all, async (lexicon) => (await findMatches(lexicon, query)).slice(0, 1));
  const forms = distinct(found, ({ source, headword }) =>
    [source.origin.itemId, source.origin.side, headword].join(),
  ).filter(
    ({ source, headword }) =>
      (sureWays.size === 0 || sureWays.has(source.origin.isOpposite)) &&
      !own.some((each) => each.source === source && each.word === headword),
  );
  const shown = forms.map(({ source, headword }) =>
    showEntry(source, { word: headword, closeness: Closeness.Exact, count: 0 }, all),
  );
  const inflected = (await Promise.all(shown)).filter((entry) => entry !== null);
  const readings = distinct(
    forms.flatMap((each) => each.readings),
    ({ lemma, wordClass, feats }) => [lemma, wordClass, feats].join(),
  );
  const bare = [...new Set(forms.flatMap((each) => (each.readings.length ? [] : each.headword)))];
  const spelling = forms.at(0)?.spelling ?? query;
  const language = inflected.at(0)?.origin.from;
  const isAside = language !== undefined && (await isDictionaryForm(spelling, language));
  const notes = (
    readings.length || !bare.length ? notesOnForm(readings) : [{ form: '', lemmas: bare }]
  ).map((note): FormNote => (isAside ? { ...note, hedge: 'also' } : note));
  const parts = await partsIn(query, all);
  const isAnswered =
    inflected.length > 0 || parts.length > 0 || !isGuessable(typed) || !(await mayGuess());
  // A word of the chosen language is never outranked by a form of the other's.
  const isTaken =
    forms.at(0)?.source.origin.isOpposite && own.some(({ source }) => !source.origin.isOpposite);
  const isMine = ({ source }: From<unknown>): boolean => isMyWords(source.origin.itemId);
  // The reader's translation of a word holds for its forms.
  const isCorrected = !isAside && forms.some(isMine) && !own.some(isMine);
  const rival = forms.find((form) => !isMine(form));
  const lemmaLeads =
    !isTaken && (isCorrected || (!!rival && (await outranksOwnEntry(query, rival, isAside))));
  const explained = { notes, spelling, language, readings, inflected, lemmaLeads, parts };
  if (isAnswered) return explained;
  // Guessing would take a known form for some other word's, so its dictionary form is guessed instead.
  const unlisted = await knownForm(query, directions);
  const guess = await bestGuess(unlisted?.readings[0].lemma ?? query, directions, assembly);
  return {
    ...explained,
    ...(unlisted && { ...unlisted, notes: notesOnForm(unlisted.readings) }),
    guess,
  };
}

/** Whether a word is likelier a form of this headword than the headword that it is spelled like. */
async function outranksOwnEntry(
  query: string,
  form: From<FormOf>,
  isAside: boolean,
): Promise<boolean> {
  const { lexicon } = form.source;
  const own = (await likeliestMatches(lexicon, query)).at(0);
  if (!own) return false;
  const isKnown = (isSure(form) && form.spelling === query) || form.readings.length === 0;
  if (own.closeness === Closeness.Accents)
    return isKnown && (isSure(form) || lexicon.forms !== undefined);
  const hasCapital = (word: string): boolean => word !== word.toLowerCase();
  // The name Domingos is not what “domingos” means.
  if (hasCapital(own.word) && !hasCapital(query) && !capitalisesNouns(lexicon.language))
    return isKnown;
  const [senses, lemma] = await Promise.all([
    lexicon.senses(own.word),
    lexicon.entry(form.headword, 1),
  ]);
  if (!senses || !isKnown) return false;
  const isMeantAsNoun = hasCapital(query) && !hasCapital(own.word) && hasCapital(form.headword);
  const isFarRarer =
    !isAside && senses.kind === 'listed' && (lemma?.count ?? 0) > FAR_COMMONER * own.count;
  return isMeantAsNoun || senses.kind === 'form' || isFarRarer;
}

/** Only for what is no word of either language as it is typed. */
async function formsWithAccents(
  query: string,
  sources: readonly ItemSource[],
): Promise<From<FormOf>[]> {
  for (const { lexicon } of sources) {
    const { grammar } = await loadLanguage(lexicon.language);
    if (grammar?.readings(query).length || (await findMatches(lexicon, query)).length) return [];
  }
  return gather(sources, async (lexicon) => {
    const { grammar } = await loadLanguage(lexicon.language);
    const spelling = grammar && withAccents(grammar, query);
    return spelling ? findForms(lexicon, spelling) : [];
  });
}

/** Whether that is the likeliest thing for it to be, as for casa, which is also a form of casar. */
async function isDictionaryForm(word: string, language: LanguageTag): Promise<boolean> {
  const { grammar } = await loadLanguage(language);
  const likeliest = grammar && likelyReadings(grammar, word).at(0);
  return likeliest?.lemma.toLowerCase() === word.toLowerCase();
}

/** What a pack says of a word that is no dictionary form. */
async function knownForm(
  word: string,
  directions: readonly (readonly ItemSource[])[],
): Promise<{ language: LanguageTag; readings: Reading[] } | undefined> {
  for (const { origin } of directions.flatMap((sources) => sources.slice(0, 1))) {
    const { grammar } = await loadLanguage(origin.from);
    const readings = grammar ? likelyReadings(grammar, word) : [];
    if (readings.some(({ lemma }) => lemma.toLowerCase() === word.toLowerCase())) return;
    if (readings.length) return { language: origin.from, readings };
  }
}

/** From the dictionary that has the most of them. */
async function partsIn(query: string, sources: readonly ItemSource[]): Promise<ShownPart[]> {
  const found = await Promise.all(sources.map(({ lexicon }) => findCompoundParts(lexicon, query)));
  const known = found.map(
    (parts) => parts.filter(({ headword }) => headword).length / (parts.length || 1),
  );
  const best = known.indexOf(Math.max(...known));
  const shown = (found[best] ?? []).map(async ({ lemma, headword }) => {
    const { origin, lexicon } = sources[best];
    const entry = headword ? await lexicon.entry(headword, PART_TRANSLATIONS + 1) : null;
    const translations = (entry?.translations ?? [])
      .filter(({ word }) => word !== NONE)
      .slice(0, PART_TRANSLATIONS);
    return {
      origin,
      word: lemma,
      translations,
      gloss: translations.map(({ word }) => word).join(', ') || null,
    };
  });
  return Promise.all(shown);
}

async function bestGuess(
  word: string,
  directions: readonly (readonly ItemSource[])[],
  assembly: Assembly,
): Promise<WordExplanation['guess']> {
  let best: { origin: Origin; candidates: TranslationCandidate[]; confidence: number } | undefined;
  for (const sources of directions) {
    for (const source of sources) {
      const { origin } = source;
      const candidates = await guesserOf(source, sources, assembly)({ word, features: [] });
      const confidence =
        (candidates.at(0)?.p ?? 0) / (origin.isOpposite ? CHOSEN_DIRECTION_BIAS : 1);
      if (confidence > (best?.confidence ?? 0)) best = { origin, candidates, confidence };
    }
    if (best && best.confidence >= CONFIDENT) break;
  }
  return (
    best && {
      origin: best.origin,
      candidates: normalized(best.candidates),
      isSure: best.candidates[0].p >= SURE_GUESS,
    }
  );
}
