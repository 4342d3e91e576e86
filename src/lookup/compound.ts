import type { Grammar } from '../language/language';
import { loadLanguage } from '../language/load';
import { findInflected, headwordFor, likelyReadings } from './inflected';
import type { Lexicon } from './lexicon';

/** One of the words that a compound or a contraction is made of. */
export interface CompoundPart {
  readonly lemma: string;
  /** Missing if the dictionary lacks it. */
  readonly headword?: string;
}

function lemmasIn(grammar: Grammar, word: string): readonly string[] {
  const [first, ...rest] = grammar.wordsOf(word);
  if (rest.length === 0) return grammar.compoundParts(word).map(({ lemma }) => lemma);
  const readings = likelyReadings(grammar, first);
  const isSameWord = (form: string): boolean =>
    grammar.readings(form).some(({ lemma }) => lemma === readings.at(0)?.lemma);
  // An elided word gets its vowel back, and the dai of dammi is a verb, whatever else it may be.
  const whole = [...'eoai'].map((vowel) => first.replace(/['’]$/, vowel)).find(isSameWord);
  const isHost = rest.every((each) => grammar.readings(each).at(0)?.wordClass === 'PRON');
  const verb = isHost ? readings.find(({ wordClass }) => wordClass === 'VERB') : undefined;
  return [verb?.lemma ?? whole ?? first, ...rest];
}

/** A part that the dictionary lacks is split further, if it can be. None unless the dictionary has some part. */
export async function findCompoundParts(lexicon: Lexicon, word: string): Promise<CompoundPart[]> {
  const { grammar } = await loadLanguage(lexicon.language);
  async function partsOf(whole: string): Promise<CompoundPart[]> {
    const lemmas = grammar ? lemmasIn(grammar, whole) : [];
    const parts = lemmas.map(async (lemma) => {
      const headword = (await headwordFor(lexicon, lemma)) ?? (await findInflected(lexicon, lemma));
      const inner = headword || lemma.length >= whole.length ? [] : await partsOf(lemma);
      return inner.length ? inner : { lemma, headword };
    });
    return (await Promise.all(parts)).flat();
  }
  const parts = word.includes(' ') ? [] : await partsOf(word);
  return parts.some(({ headword }) => headword) ? parts : [];
}
