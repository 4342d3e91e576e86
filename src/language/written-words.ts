/** The words of running text, as a reader takes them: a separable verb is one, and so is a Japanese word with its endings. */
import { HAS_UNSPACED } from '../text/units';
import { closedWords } from './closed-classes';
import type { Grammar, Language } from './language';
import { plainWord } from './spelling';
import { lettersOf, type Token } from './tokenize';

export interface WrittenWord extends Token {
  /** For either half of a separable verb. */
  readonly verb?: string;
}

/** A segmenter cuts a word from its endings, into this many tokens at most. */
const MOST_JOINED = 6;
const LONGEST_CLAUSE = 30;

function withEndings(
  tokens: readonly Token[],
  grammar: Grammar,
  closed: ReadonlySet<string>,
): Token[] {
  const words: Token[] = [];
  for (let first = 0, size; first < tokens.length; first += size) {
    let [text, longest] = [tokens[first].text, tokens[first].text];
    size = 1;
    for (const [i, next] of tokens.slice(first + 1, first + MOST_JOINED).entries()) {
      // A particle and the word after it may spell another word by chance.
      if (closed.has(tokens[first].text)) break;
      if (next.isSpaced || !HAS_UNSPACED.test(text) || !HAS_UNSPACED.test(next.text)) break;
      text += next.text;
      if (grammar.readings(text).length) [longest, size] = [text, i + 2];
    }
    words.push({ ...tokens[first], text: longest });
  }
  return words;
}

/** A verb's first part stands at the end of its clause. */
function withSeparatedVerbs(tokens: readonly Token[], grammar: Grammar): WrittenWord[] {
  const words: WrittenWord[] = [...tokens];
  const isVerb = (lemma: string): boolean =>
    grammar.readings(lemma).some((each) => each.wordClass === 'VERB' && each.lemma === lemma);
  const isFinite = (text: string): boolean =>
    grammar.readings(text).at(0)?.feats.includes('VerbForm=Fin') ?? false;
  const endsClause = (text = '.'): boolean =>
    !/[\p{L}\p{N}"„“]/u.test(text) || grammar.readings(text).at(0)?.wordClass === 'CCONJ';
  const classAt = (at: number): string =>
    (at >= 0 && grammar.readings(lettersOf(tokens[at].text)).at(0)?.wordClass) || '';
  // Many nouns are spelt like a verb's command.
  const isNoun = (at: number): boolean =>
    classAt(at) === 'NOUN' && ['DET', 'ADJ', 'ADP', 'NUM'].includes(classAt(at - 1));
  for (const [last, { text }] of tokens.entries()) {
    if (!/^\p{L}+$/u.test(text) || !endsClause(tokens.at(last + 1)?.text)) continue;
    for (let at = last - 1; at >= Math.max(0, last - LONGEST_CLAUSE); at--) {
      if (/^[.!?;:]/.test(tokens[at].text) || words[at].verb) break;
      if (isNoun(at)) continue;
      const verb = grammar
        .readings(lettersOf(tokens[at].text))
        .filter(({ wordClass, feats }) => wordClass === 'VERB' && !feats.includes('VerbForm=Part'))
        .map(({ lemma }) => plainWord(text) + lemma)
        .find(isVerb);
      // The clause's own verb stands between them.
      if (
        !verb &&
        isFinite(tokens[at].text) &&
        !tokens.slice(at, last).some((each) => each.text === ',')
      )
        break;
      if (!verb) continue;
      for (const half of [at, last]) words[half] = { ...tokens[half], verb };
      break;
    }
  }
  return words;
}

export function writtenWords(
  tokens: readonly Token[],
  { grammar, descriptor }: Language,
): readonly WrittenWord[] {
  if (!grammar) return tokens;
  if (descriptor.hasSeparableVerbs) return withSeparatedVerbs(tokens, grammar);
  return tokens.some(({ text }) => HAS_UNSPACED.test(text))
    ? withEndings(tokens, grammar, closedWords(descriptor.tag))
    : tokens;
}
