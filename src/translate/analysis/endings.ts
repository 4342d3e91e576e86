/**
 * What one language says by a verb's ending, another says by a word: “iré” is “I will go”. Phrases
 * easily lose or invent such a word, wherever it stands, so the search keeps count of them.
 */
import type { Language } from '../../language/language';
import type { Block, SourceToken } from '../sentence';

/** A set of these is the sum of its bits. */
export const Said = { speaker: 1, future: 2, conditional: 4 } as const;

/** The set that a word says. */
export function saidBy({ descriptor }: Language): (word: string) => number {
  const patterns = Object.entries(descriptor.sentences?.inWords ?? {});
  return (word) =>
    patterns.reduce(
      (set, [name, pattern]) =>
        pattern.test(word.toLowerCase()) ? set | Said[name as keyof typeof Said] : set,
      0,
    );
}

export const findEndings: Block = ({ source: { grammar, descriptor } }) => {
  if (!grammar) return undefined;
  const { inWords, owners } = descriptor.sentences ?? {};
  const featsOf = ({ lower }: SourceToken): string[] =>
    grammar.wordsOf(lower).flatMap((word) => grammar.readings(word).map(({ feats }) => feats));
  // “Quería” is “I wanted” and “he wanted”.
  const isSure = (token: SourceToken, name: string, value: string): boolean =>
    /VERB|AUX/.test(token.wordClass) &&
    token.feats[name] === value &&
    featsOf(token).every(
      (feats) => feats.includes(`${name}=${value}`) || !feats.includes(`${name}=`),
    );
  const mayBeSpeaker = (token: SourceToken): boolean =>
    token.feats.Person === '1' ||
    (inWords?.speaker?.test(token.lower) ??
      ((owners?.test(token.lower) ?? true) ||
        (!token.isKnown && token.wordClass === 'VERB') ||
        featsOf(token).some((feats) => feats.includes('Person=1'))));
  const has = (some: readonly SourceToken[], name: string, value: string): number =>
    Number(some.some((token) => isSure(token, name, value)));

  return (sentence) => {
    const { tokens } = sentence;
    // In “quando arriverà”, English has no future.
    const mainClause = tokens.filter(
      ({ verb }) => verb === undefined || tokens[verb].verb === undefined,
    );
    sentence.owed =
      Said.speaker * has(tokens, 'Person', '1') +
      Said.future * has(mainClause, 'Tense', 'Fut') +
      Said.conditional * has(mainClause, 'Mood', 'Cnd');
    sentence.lacksSpeaker = !tokens.some(mayBeSpeaker);
  };
};
