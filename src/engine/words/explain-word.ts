/** What grammar and guessing add to a word's own entries. */
import { isMyWords } from '../../item/my-words';
import { capitalisesNouns } from '../../language/capitals';
import { changeOf } from '../../language/changes';
import { notesOnForm, type FormNote } from '../../language/describe-form';
import { readingsOrGuesses, type Reading } from '../../language/language';
import { loadLanguage } from '../../language/load';
import { Certainty, isCapitalised, isSameWord, likelyReadings } from '../../language/read-word';
import type { Hint, Origin, ShownEntry } from '../../lookup/answer';
import { findCompoundParts } from '../../lookup/compound';
import { distinct, gather, showHints, type From } from '../../lookup/found';
import { findForms, type FormOf } from '../../lookup/inflected';
import { glossOf, latinOf } from '../../lookup/latin';
import {
  Closeness,
  findMatches,
  likeliestMatches,
  withoutPunctuation,
  type Match,
} from '../../lookup/matches';
import { findReadings } from '../../lookup/readings';
import { wordsWithStem } from '../../lookup/same-stem';
import { showForm } from '../../lookup/show-form';
import { NONE, type Translation } from '../../ptd/dictionary';
import type { LanguageTag } from '../../ptd/languages';
import { normalized } from '../../translate/transfer/combine';
import { isGuessable, SURE_GUESS } from '../../translate/transfer/derive/derived';
import type { TranslationCandidate } from '../../translate/transfer/translator';
import { CHOSEN_DIRECTION_BIAS } from './fitting-direction';
import type { ItemSource } from '../items/sources';
import { guesserOf, type Assembly } from '../sentences/translators';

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
  /** Where there is no grammar, headwords with its stem. They are no answer. */
  readonly alike?: readonly Hint[];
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

/** `directions` are those that the word may belong to, the likelier first. */
export async function explainWord(
  typed: string,
  directions: readonly (readonly ItemSource[])[],
  { mayGuess, ...assembly }: Assembly & { readonly mayGuess: () => Promise<boolean> | boolean },
): Promise<WordExplanation> {
  const query = withoutPunctuation(typed);
  const all = directions.flat();
  const own = await gather(all, async (lexicon) => (await findMatches(lexicon, query)).slice(0, 1));
  // What is read so has its entry already.
  const read = own.length ? [] : await gather(all, (lexicon) => findReadings(lexicon, query));
  const forms = surestOf(await gather(all, (lexicon) => findForms(lexicon, query)), [
    ...own,
    ...read,
  ]);
  const shown = await Promise.all(forms.map((form) => showForm(form, all)));
  const inflected = shown.filter((entry) => entry !== null);
  // The parts of “sugarless” would bring the sugar back.
  const parts = forms.at(0)?.change ? [] : await partsIn(query, all);
  const readings = distinct(
    forms.length || own.length
      ? forms.flatMap((each) => each.readings)
      : await compoundReadings(query, parts),
    ({ lemma, wordClass, feats, affixes }) => [lemma, wordClass, feats, affixes].join(),
  );
  const bare = [...new Set(forms.flatMap((each) => (each.readings.length ? [] : each.headword)))];
  const spelling = forms.at(0)?.spelling ?? query;
  const language = (inflected.at(0) ?? (readings.length ? parts.at(0) : undefined))?.origin.from;
  const isOnlyNegated = own.length === 0 && forms.at(0)?.change !== undefined;
  const isAside =
    language !== undefined && !isOnlyNegated && (await isDictionaryForm(spelling, language));
  const notes = (
    readings.length || !bare.length ? notesOnForm(readings) : [{ form: '', lemmas: bare }]
  ).map((note): FormNote => (isAside ? { ...note, hedge: 'also' } : note));
  const isAnswered =
    inflected.length > 0 || parts.length > 0 || !isGuessable(typed) || !(await mayGuess());
  // A word of the chosen language is never outranked by a form of the other's.
  const isTaken =
    forms.at(0)?.source.origin.isOpposite && own.some(({ source }) => !source.origin.isOpposite);
  const isMine = ({ source }: From<unknown>): boolean => isMyWords(source.origin.itemId);
  // The reader's translation of a word holds for its forms.
  const isCorrected =
    !isAside && forms.some((form) => isMine(form) && !form.change) && !own.some(isMine);
  const rival = forms.find((form) => !isMine(form));
  const outranks = (form: From<FormOf>): Promise<boolean> =>
    read.length ? outranksReadings(form, read) : outranksOwnEntry(query, form, isAside);
  const lemmaLeads = !isTaken && (isCorrected || (!!rival && (await outranks(rival))));
  const related = own.length
    ? []
    : await gather(all, async (lexicon) =>
        (await wordsWithStem(lexicon, query)).map((word) => ({ word })),
      );
  const explained = {
    alike: await showHints(related),
    notes,
    spelling,
    language,
    readings,
    inflected,
    lemmaLeads,
    parts,
  };
  if (isAnswered) return explained;
  // Guessing would take a known form for some other word's, so its dictionary form is guessed instead.
  const unlisted = await knownForm(query, directions);
  const isNegated = await mayBeNegated(query, directions);
  const guess = isNegated
    ? undefined
    : await bestGuess(unlisted?.readings[0].lemma ?? query, directions, assembly);
  return {
    ...explained,
    ...(unlisted && { ...unlisted, notes: notesOnForm(unlisted.readings) }),
    guess,
  };
}

/** What one language or dictionary surely has outranks what only may be another's. */
function surestOf(found: readonly From<FormOf>[], own: readonly From<Match>[]): From<FormOf>[] {
  const spelledSo = own
    .filter(({ closeness }) => closeness <= Closeness.Case)
    .map(({ source }) => ({ source, certainty: Certainty.AsWritten }));
  const bestOf = (isOpposite: boolean): number =>
    Math.min(
      ...[...found, ...spelledSo]
        .filter(({ source }) => source.origin.isOpposite === isOpposite)
        .map(({ certainty }) => certainty),
    );
  return distinct(found, ({ source, headword, change }) =>
    [source.origin.itemId, source.origin.side, headword, change].join(),
  ).filter(
    ({ source, headword, certainty }) =>
      certainty <= bestOf(!source.origin.isOpposite) &&
      (certainty < Certainty.Negated || certainty <= bestOf(source.origin.isOpposite)) &&
      !own.some((each) => each.source === source && each.word === headword),
  );
}

/** A guess from a word's base would not carry its negation. */
async function mayBeNegated(
  word: string,
  directions: readonly (readonly ItemSource[])[],
): Promise<boolean> {
  const languages = await Promise.all(
    directions
      .flatMap((sources) => sources.slice(0, 1))
      .map(({ origin }) => loadLanguage(origin.from)),
  );
  return languages.some(
    ({ grammar }) =>
      grammar && [...grammar.readings(word), ...grammar.negatedReadings(word)].some(changeOf),
  );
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
  const isKnown = form.certainty === Certainty.AsWritten;
  if (own.closeness === Closeness.Accents) return isKnown;
  if (form.change) return false;
  // The name Domingos is not what “domingos” means.
  if (
    own.word !== own.word.toLowerCase() &&
    query === query.toLowerCase() &&
    !capitalisesNouns(lexicon.language)
  )
    return isKnown;
  const [senses, lemma] = await Promise.all([
    lexicon.senses(own.word),
    lexicon.entry(form.headword, 1),
  ]);
  // On a door, “encerrado” means “closed”, whatever else it is a form of.
  if (!senses || !isKnown || senses.senses.at(0)?.isSign) return false;
  const isMeantAsNoun =
    isCapitalised(query) && !isCapitalised(own.word) && isCapitalised(form.headword);
  const isFarRarer =
    !isAside && senses.kind === 'listed' && (lemma?.count ?? 0) > FAR_COMMONER * own.count;
  return isMeantAsNoun || senses.kind === 'form' || isFarRarer;
}

/** Whether it is likelier a form of this headword than how one of its language's words is read: して, 仕手. */
async function outranksReadings(
  { source, headword }: From<FormOf>,
  read: readonly From<Match>[],
): Promise<boolean> {
  const count = (await source.lexicon.entry(headword, 1))?.count ?? 0;
  return read.every((each) => each.source !== source || each.count < count);
}

/** Whether that is the likeliest thing for it to be, as for casa, which is also a form of casar. */
async function isDictionaryForm(word: string, language: LanguageTag): Promise<boolean> {
  const loaded = await loadLanguage(language);
  const likeliest = loaded.grammar && likelyReadings(loaded.grammar, word).at(0);
  return likeliest !== undefined && isSameWord(likeliest.lemma, word, loaded);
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

/** A compound that no dictionary has is whichever form its last part is. */
async function compoundReadings(word: string, parts: readonly ShownPart[]): Promise<Reading[]> {
  const head = parts.at(-1);
  const language = head && (await loadLanguage(head.origin.from));
  if (!language?.descriptor.compounds) return [];
  return readingsOrGuesses(language.grammar, word).filter(
    ({ lemma }) =>
      lemma.toLowerCase().endsWith(head?.word.toLowerCase() ?? '') &&
      !isSameWord(lemma, word, language),
  );
}

/** From the dictionary that has the most of them. */
async function partsIn(query: string, sources: readonly ItemSource[]): Promise<ShownPart[]> {
  const found = await Promise.all(sources.map(({ lexicon }) => findCompoundParts(lexicon, query)));
  const known = found.map(
    (parts) => parts.filter(({ headword }) => headword).length / (parts.length || 1),
  );
  const best = known.indexOf(Math.max(...known));
  const shown = (found[best] ?? []).map(async ({ lemma, headword }) => {
    const source = sources[best];
    const entry = headword ? await source.lexicon.entry(headword, PART_TRANSLATIONS + 1) : null;
    const all = entry?.translations ?? [];
    const translations = all.filter(({ word }) => word !== NONE).slice(0, PART_TRANSLATIONS);
    return {
      origin: source.origin,
      word: lemma,
      latin: await latinOf(source, lemma),
      translations,
      ...(await glossOf(source, entry?.word ?? lemma, all, translations)),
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
