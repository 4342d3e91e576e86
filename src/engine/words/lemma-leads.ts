/** Whether a dictionary form’s entry comes before that of the word which is spelled or read like the query. */
import { capitalisesNouns } from '../../language/capitals';
import { Certainty, isCapitalised } from '../../language/read-word';
import type { From } from '../../lookup/found';
import type { FormOf } from '../../lookup/inflected';
import { Closeness, likeliestMatches, type Match } from '../../lookup/matches';

/** A dictionary form against a word that is spelled like one of its forms. */
const FAR_COMMONER = 300;

/** Whether a word is likelier a form of this headword than the headword that it is spelled like. */
export async function outranksOwnEntry(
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
export async function outranksReadings(
  { source, headword }: From<FormOf>,
  read: readonly From<Match>[],
): Promise<boolean> {
  const count = (await source.lexicon.entry(headword, 1))?.count ?? 0;
  return read.every((each) => each.source !== source || each.count < count);
}
