/** What grammar and guessing add to a word's own entries. */
import { isMyWords } from '../../item/my-words';
import { notesOnForm, type FormNote } from '../../language/describe-form';
import type { Reading } from '../../language/language';
import { loadLanguage } from '../../language/load';
import { Certainty, isSameWord, likelyReadings } from '../../language/read-word';
import type { Hint, ShownEntry } from '../../lookup/answer';
import { distinct, gather, showHints, type From } from '../../lookup/found';
import { findForms, type FormOf } from '../../lookup/inflected';
import { Closeness, findMatches, withoutPunctuation, type Match } from '../../lookup/matches';
import { findReadings } from '../../lookup/readings';
import { wordsWithStem } from '../../lookup/same-stem';
import { showForm } from '../../lookup/show-form';
import type { LanguageTag } from '../../ptd/languages';
import { isGuessable } from '../../translate/transfer/derive/derived';
import type { ItemSource } from '../items/sources';
import type { Assembly } from '../sentences/translators';
import { compoundReadings, partsIn, type ShownPart } from './word-parts';
import { outranksOwnEntry, outranksReadings } from './lemma-leads';
import { bestGuess, knownForm, mayBeNegated, type WordGuess } from './guess-word';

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
  readonly guess?: WordGuess;
}

export const UNEXPLAINED: WordExplanation = { notes: [], readings: [], inflected: [], parts: [] };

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

/** Whether that is the likeliest thing for it to be, as for casa, which is also a form of casar. */
async function isDictionaryForm(word: string, language: LanguageTag): Promise<boolean> {
  const loaded = await loadLanguage(language);
  const likeliest = loaded.grammar && likelyReadings(loaded.grammar, word).at(0);
  return likeliest !== undefined && isSameWord(likeliest.lemma, word, loaded);
}
