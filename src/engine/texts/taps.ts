/** What a tap on each word of a sentence looks up. */
import { loadLanguage } from '../../language/load';
import { kindOfToken, lettersOf, tokensIn } from '../../language/tokenize';
import { writtenWords } from '../../language/written-words';
import { isFunctionWord } from '../../language/closed-classes';
import { phrasesIn } from '../../lookup/phrases-in';
import { languageOf, type ItemSource } from '../items/sources';

/** A word of a sentence, or what stands between two. */
export interface Piece {
  readonly text: string;
  /** The phrase or the separable verb that it is part of, or else itself. Only a word has one. */
  readonly query?: string;
}

export async function piecesOf(sentence: string, sources: readonly ItemSource[]): Promise<Piece[]> {
  const tag = languageOf(sources);
  const words = writtenWords(tokensIn(sentence, tag), await loadLanguage(tag));
  const phrases = await phrasesIn(
    sources.map(({ lexicon }) => lexicon),
    words,
  );
  const pieces: Piece[] = [];
  let [written, phrase, phraseEnd] = [0, '', 0];
  for (const [i, { text, start, verb }] of words.entries()) {
    const found = i >= phraseEnd ? phrases[i] : undefined;
    // “Of the” is in many sentences, and says no more than its words.
    if (found && !found.word.split(' ').every((word) => isFunctionWord(word, tag)))
      [phrase, phraseEnd] = [found.word, i + found.length];
    if (kindOfToken(lettersOf(text)) !== 'word') continue;
    const query = verb ?? (i < phraseEnd ? phrase : lettersOf(text));
    pieces.push({ text: sentence.slice(written, start) }, { text, query });
    written = start + text.length;
  }
  return [...pieces, { text: sentence.slice(written) }].filter(({ text }) => text);
}
