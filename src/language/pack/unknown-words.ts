/** Reads and inflects words that the lexicon lacks: as compounds where they are, and otherwise by their endings. */
import { capitalised } from '../../text/capitalised';
import { sharedStart } from '../../text/shared-start';
import type { FormTable, Reading } from '../language';
import { splitCompound } from './compounds';
import { bestForm, lexicalClass, type Morphology } from './morphology';
import { plainWord } from '../spelling';

/** `part` is the last part's form, and has a capital if the whole has. */
function joined(start: string, part: string): string {
  const word = start + (start.endsWith('-') ? part : part.toLowerCase());
  return part === part.toLowerCase() ? word : capitalised(word);
}

export function guessReadings(morphology: Morphology, word: string): readonly Reading[] {
  const { start = '', head = '' } = splitCompound(morphology, word) ?? {};
  const asCompound = morphology
    .readings(head)
    .filter(({ wordClass }) => head && ['NOUN', 'ADJ', 'VERB'].includes(wordClass))
    .map((reading): Reading => ({
      ...reading,
      lemma: joined(start, reading.lemma),
      isGuess: true,
    }));
  return [...asCompound, ...morphology.guesses(word)];
}

export function guessTables(morphology: Morphology, lemma: string): FormTable[] {
  const { start = '', head = '' } = splitCompound(morphology, lemma) ?? {};
  const asCompound = (head ? morphology.tables(head) : []).map((table) => ({
    ...table,
    lemma: joined(start, table.lemma),
    forms: table.forms.map(({ form, feats }) => ({ form: joined(start, form), feats })),
    isGuess: true,
  }));
  return [...asCompound, ...morphology.guessedTables(lemma)];
}

export function inflect(
  morphology: Morphology,
  lemma: string,
  wordClass: string,
  feats: string,
): string {
  const ofClass = (table: FormTable): boolean => table.wordClass === lexicalClass(wordClass);
  const known = morphology.tables(lemma).filter(ofClass);
  const isGuessable = ['NOUN', 'ADJ', 'VERB'].includes(wordClass) && /\p{L}$/u.test(lemma);
  const tables =
    known.length || !isGuessable ? known : guessTables(morphology, lemma).filter(ofClass);
  const form = (feats && feats !== '_' && bestForm(tables, feats)) || lemma;
  // The lemma's own capitals stay, as in “iPhones”.
  const kept = sharedStart(plainWord(form), plainWord(lemma));
  return kept ? lemma.slice(0, kept) + form.slice(kept) : form;
}
