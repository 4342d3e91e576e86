/** From raw text to sentences of words. A token is what is written, and may be several words: do = de + o. */
import { capitalised } from '../../text/capitalised';
import { remembered } from '../../text/remembered';
import { parseFeats } from '../feats';
import type { TextToken } from '../language';
import { wordsOfList } from '../languages';
import { plainMark } from '../notation';
import { tokenizerFor } from '../tokenize';
import { type Morphology } from './morphology';
import { plainWord } from '../spelling';
import type { Contraction } from './words-file';

const INITIAL = /^\p{Lu}$/u;
/** After a full stop, these have a capital only because they start a sentence. */
const STARTERS = ['PRON', 'DET', 'ADP', 'ADV', 'CCONJ', 'SCONJ', 'AUX', 'INTJ'];
const STOP = /^[.!?…]+$/;
/** U+FFFC stands for a tag, a placeholder or the like. */
const CLOSER = /^[.!?…"'”’»“)\]」』）\ufffc]+$/;
const OPENER = /^[\ufffc\p{Lu}\p{Lo}\p{N}¿¡"„“«‘(「『（–—-]/u;
/** Where there are no spaces, a sentence may end without one. */
const AFTER_WIDE_STOP = /(?<=[。！？])(?=[\p{L}\p{N}「『（“])/u;
const MOST_CLITICS = 2;

export function textSplitter(morphology: Morphology): {
  sentences: (text: string) => TextToken[][];
  wordsOf: (token: string, before?: string) => string[];
} {
  const { file, descriptor } = morphology;
  const { hosts = [], contractions: listed = {} } = descriptor;
  const clitics = wordsOfList(descriptor.clitics);
  const tokenize = tokenizerFor(null);
  const shortened = new Set([...file.abbreviations, ...wordsOfList(descriptor.abbreviations)]);
  const marks = [descriptor.joins, descriptor.innerJoins].flatMap((each) => each?.source ?? []);
  const joins = marks.length ? new RegExp(marks.join('|'), 'iu') : undefined;
  const contractions = new Map<string, Contraction | undefined>([
    ...Object.entries(file.contractions),
    ...Object.entries(listed).map(([form, words]) => [form, { words: words.split(' ') }] as const),
  ]);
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
    for (const clitic of most > 0 ? clitics : []) {
      if (!word.endsWith(clitic) || word.length < clitic.length + 2) continue;
      const start = word.slice(0, -clitic.length);
      const host = hostIn(start, takesClitics);
      const before = host ? [host] : withClitics(start, most - 1);
      if (before) return [...before, clitic];
    }
  }

  const splitOf = remembered((token) => ({
    words: split(token),
    unlessAfter: contractions.get(plainWord(token))?.unlessAfter,
  }));

  function wordsOf(token: string, before = ''): string[] {
    const { words, unlessAfter } = splitOf(token);
    return unlessAfter?.includes(morphology.readings(before).at(0)?.wordClass ?? '')
      ? [token]
      : words;
  }

  function split(token: string): string[] {
    const word = plainWord(token);
    const words =
      contractions.get(word)?.words ??
      (isKnown(word) ? undefined : withClitics(word, MOST_CLITICS));
    if (words)
      return token === token.toLowerCase() ? [...words] : words.with(0, capitalised(words[0]));
    const [first, ...rest] = joins && !isKnown(word) ? token.split(joins) : [token];
    if (rest.length === 0) return [token];
    const host =
      rest[0].startsWith('-') && !isKnownVerb(first) ? hostIn(first, () => true) : undefined;
    return [host ?? first, ...rest.map((each) => each.replace(/^-(t-)?/, ''))].flatMap((each, i) =>
      i > 0 && rest[i - 1].startsWith('-') ? each : split(each),
    );
  }

  function startsSentence(chunk = ''): boolean {
    const word = /^[¿¡"„“«‘(]*(\p{Lu}[\p{L}'’]*)(?![.\p{L}])/u.exec(chunk)?.[1];
    const reading = word ? morphology.readings(split(word)[0]).at(0) : undefined;
    return STARTERS.includes(reading?.wordClass ?? '');
  }

  function tokensOf(chunk: string, next = ''): string[] {
    const tokens = tokenize(chunk);
    function keepsStop(at: number): boolean {
      if (tokens[at + 1] !== '.') return false;
      if (shortened.has(`${plainWord(tokens[at])}.`)) return true;
      const following = at + 2 === tokens.length ? next : '';
      // As in Jan. 3 and p. 12.
      if (/^\d/.test(following) && /^(\p{L}|\p{Lu}\p{Ll}{1,2})$/u.test(tokens[at])) return true;
      return INITIAL.test(tokens[at]) && !startsSentence(following);
    }
    return tokens.flatMap((token, i) =>
      i > 0 && keepsStop(i - 1) ? [] : keepsStop(i) ? `${token}.` : token,
    );
  }

  function sentences(text: string): TextToken[][] {
    const found: TextToken[][] = [];
    for (const line of text.normalize().split(/[\n\r\u2028\u2029]/)) {
      const sentence: TextToken[] = [];
      const chunks = line
        .split(/[\s\p{Cc}]+/u)
        .flatMap((chunk) => (chunk ? chunk.split(AFTER_WIDE_STOP) : []));
      let hasEnded = false;
      for (const [at, chunk] of chunks.entries()) {
        if (hasEnded && OPENER.test(chunk)) found.push(sentence.splice(0));
        const next = chunks.at(at + 1);
        const tokens = tokensOf(chunk, next);
        tokens.forEach((token, i) => {
          sentence.push({
            text: token,
            words: wordsOf(token, sentence.at(-1)?.text),
            isSpacedAfter: i === tokens.length - 1,
          });
          // A number with a full stop may number a list, or be a German or Czech ordinal.
          const isAfterNumber = token === '.' && /^\d{1,2}$/.test(tokens[i - 1] ?? '');
          hasEnded = isAfterNumber
            ? sentence.length > 2 && startsSentence(next)
            : STOP.test(plainMark(token, descriptor)) || (hasEnded && CLOSER.test(token));
        });
      }
      if (sentence.length) found.push(sentence);
    }
    return found;
  }

  return { sentences, wordsOf };
}

export function takesClitics(feats: string): boolean {
  const { VerbForm, Mood } = parseFeats(feats);
  return VerbForm === 'Inf' || VerbForm === 'Ger' || Mood === 'Imp';
}
