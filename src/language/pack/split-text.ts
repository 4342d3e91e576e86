/** From raw text to sentences of words. A token is what is written, and may be several words: do = de + o. */
import { remembered } from '../../text/remembered';
import { parseFeats } from '../feats';
import type { TextToken } from '../language';
import { tokenizerFor } from '../tokenize';
import { capitalised, plainWord, type Morphology } from './morphology';
import type { Contraction } from './words-file';

const ADDRESS = /^(\w+:\/\/|www\.|[\w.+-]{1,64}@\w)\S*[\w/]/;
const STOP = /^[.!?…]+$/;
const CLOSER = /^[.!?…"'”’»“)\]]+$/;
const OPENER = /^[\p{Lu}\p{N}¿¡"„“«‘(–—-]/u;
const MOST_CLITICS = 2;

export function textSplitter(morphology: Morphology): {
  sentences: (text: string) => TextToken[][];
  wordsOf: (token: string, before?: string) => string[];
} {
  const { spelling, contractions, abbreviations } = morphology.file;
  const tokenize = tokenizerFor(null);
  const shortened = new Set(abbreviations);
  const joins = spelling.joins && new RegExp(spelling.joins, 'iu');
  const hosts = (spelling.hosts ?? []).map(
    ([ending, was]) => [new RegExp(ending, 'u'), was] as const,
  );
  const isKnown = (word: string): boolean => morphology.readings(word).length > 0;

  const isKnownVerb = (word: string): boolean =>
    morphology
      .readings(word)
      .some(
        ({ wordClass, lemma }) =>
          wordClass === 'VERB' &&
          morphology
            .tables(lemma)
            .some(({ forms }) => forms.some(({ form }) => form === plainWord(word))),
      );

  /** The verb form that a clitic has changed: dá-, fazê-, aver-. */
  function hostIn(start: string, fits: (feats: string) => boolean): string | undefined {
    return [...hosts.map(([ending, was]) => start.replace(ending, was)), start].find(
      (host, i) =>
        (host !== start || i === hosts.length) &&
        morphology
          .readings(host)
          .some(({ wordClass, feats }) => wordClass === 'VERB' && fits(feats)),
    );
  }

  function withClitics(word: string, most: number): string[] | undefined {
    for (const clitic of most > 0 ? (spelling.clitics ?? []) : []) {
      if (!word.endsWith(clitic) || word.length < clitic.length + 2) continue;
      const start = word.slice(0, -clitic.length);
      const host = hostIn(start, takesClitics);
      const before = host ? [host] : withClitics(start, most - 1);
      if (before) return [...before, clitic];
    }
  }

  const contractionOf = (word: string): Contraction | undefined =>
    Object.hasOwn(contractions, word) ? contractions[word] : undefined;

  function wordsOf(token: string, before = ''): string[] {
    const unlessAfter = contractionOf(plainWord(token))?.unlessAfter;
    return unlessAfter?.includes(morphology.readings(before).at(0)?.wordClass ?? '')
      ? [token]
      : split(token);
  }

  const split = remembered((token): string[] => {
    const word = plainWord(token);
    const words =
      contractionOf(word)?.words ?? (isKnown(word) ? undefined : withClitics(word, MOST_CLITICS));
    if (words)
      return token === token.toLowerCase() ? [...words] : words.with(0, capitalised(words[0]));
    const [first, ...rest] = joins && !isKnown(word) ? token.split(joins) : [token];
    if (rest.length === 0) return [token];
    const host =
      rest[0].startsWith('-') && !isKnownVerb(first) ? hostIn(first, () => true) : undefined;
    return [host ?? first, ...rest.map((each) => each.replace(/^-(t-)?/, ''))].flatMap((each, i) =>
      i > 0 && rest[i - 1].startsWith('-') ? each : split(each),
    );
  });

  function tokensIn(chunk: string): string[] {
    const address = ADDRESS.exec(chunk)?.[0] ?? '';
    const tokens = [...(address ? [address] : []), ...tokenize(chunk.slice(address.length))];
    return tokens.flatMap((token, i) => {
      const keepsStop = (at: number): boolean =>
        tokens[at + 1] === '.' &&
        (shortened.has(`${plainWord(tokens[at])}.`) || /^\p{Lu}$/u.test(tokens[at]));
      return i > 0 && keepsStop(i - 1) ? [] : keepsStop(i) ? `${token}.` : token;
    });
  }

  function sentences(text: string): TextToken[][] {
    const found: TextToken[][] = [];
    for (const line of text.normalize().split(/[\n\r\u2028\u2029]/)) {
      const sentence: TextToken[] = [];
      let hasEnded = false;
      for (const chunk of line.split(/[\s\p{Cc}]+/u).filter(Boolean)) {
        if (hasEnded && OPENER.test(chunk)) found.push(sentence.splice(0));
        const tokens = tokensIn(chunk);
        tokens.forEach((token, i) => {
          sentence.push({
            text: token,
            words: wordsOf(token, sentence.at(-1)?.text),
            isSpacedAfter: i === tokens.length - 1,
          });
          // A number with a full stop is an ordinal in German and Czech.
          const isOrdinal = token === '.' && /^\d{1,2}$/.test(tokens[i - 1] ?? '');
          hasEnded = (STOP.test(token) && !isOrdinal) || (hasEnded && CLOSER.test(token));
        });
      }
      if (sentence.length) found.push(sentence);
    }
    return found;
  }

  return { sentences, wordsOf };
}

function takesClitics(feats: string): boolean {
  const { VerbForm, Mood } = parseFeats(feats);
  return VerbForm === 'Inf' || VerbForm === 'Ger' || Mood === 'Imp';
}
