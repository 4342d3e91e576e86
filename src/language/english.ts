import model from 'wink-eng-lite-web-model';
import winkNLP from 'wink-nlp';
import { remembered } from '../text/remembered';
import type { Language, WordClass } from './language';

/** The tagger reads sentences, so a word alone is tried as a noun, a verb and an adjective. */
const FRAMES = ['the', 'they', 'is'];

export function english(id: string): Language {
  const nlp = winkNLP(model, ['pos']);
  const lemmaOf = nlp.its.lemma as typeof nlp.its.value;

  /** Something of the token's class that the tagger will not cut in pieces. */
  const standIn = remembered((token) => {
    const last = /^\p{L}.*[-‐](\p{L}+)$/u.exec(token)?.[1] ?? token.replaceAll('’', "'");
    if (/^[\p{L}']+$/u.test(last) && nlp.readDoc(last).tokens().length() === 1) return last;
    if (/n't$|^cannot$/i.test(last)) return 'can';
    if (last.startsWith("'") && last.length > 1) return last === "'s" ? 'its' : 'will';
    if (/^\d/.test(last)) return '12';
    return /\p{L}/u.test(last) ? 'thing' : ',';
  });

  function classes(sentences: readonly (readonly string[])[]): WordClass[][] {
    const plain: string[] = [];
    for (const tokens of sentences) {
      // A capital at the start would make any word a name.
      tokens.forEach((token, i) => plain.push(standIn(i === 0 ? token.toLowerCase() : token)));
      plain.push('.');
    }
    const tagged = nlp.readDoc(plain.join(' ')).tokens().out(nlp.its.pos);
    if (tagged.length !== plain.length)
      return sentences.map((tokens) =>
        sentences.length > 1 ? classes([tokens])[0] : tokens.map(() => null),
      );
    let end = -1;
    return sentences.map(({ length }) => tagged.slice(end + 1, (end += length + 1)));
  }

  const lemmas = remembered((word) => {
    const lower = word.toLowerCase();
    const last = /(?<=^|[-‐])\p{L}+$/u.exec(lower)?.[0];
    if (!last || standIn(last) !== last) return [lower];
    const framed = nlp.readDoc(FRAMES.map((frame) => `${frame} ${last}`).join(' . '));
    const read = framed.tokens().out(lemmaOf);
    const found = new Set(FRAMES.map((_, i) => lower.slice(0, -last.length) + read[3 * i + 1]));
    // The tagger's lexicon lacks most technical nouns, and their plurals are regular.
    if (
      found.size === 1 &&
      found.has(lower) &&
      framed.isOOV(last) &&
      /\p{L}{2}[^isua]s$/u.test(lower)
    )
      return [lower.replace(/(?<=ss|x|ch|sh)es$|s$/, '').replace(/(?<=..[^aeiou])ie$/, 'y'), lower];
    return [...found];
  });
  const root = (word: string): string => lemmas(word)[0];
  return {
    id,
    root,
    // As nouns, “setting” and “set” are two words.
    nounRoot: (word) => (/(ing|ed|er|est)$/.test(word) ? word : root(word)),
    readings: (word) => lemmas(word).map((lemma) => ({ lemma })),
    analyse: classes,
  };
}
