/**
 * What one language says by a verb's ending, another says by a word: “iré” is “I will go”. Phrases
 * easily lose or invent such a word, wherever it stands, so the search keeps count of them.
 */
import type { Grammar } from '../language/language';
import { baseLanguage, type LanguageTag } from '../ptd/languages';
import { remembered } from '../text/remembered';
import type { ReadToken } from './read-sentence';

/** A set of these is the sum of its bits. */
export const Said = { Speaker: 1, Future: 2, Conditional: 4 } as const;

/** For the languages where it nearly always takes a word. */
const WORDS: Readonly<Record<string, readonly (readonly [number, RegExp])[] | undefined>> = {
  en: [
    [Said.Speaker, /^(i|me|my|mine|myself|we|us|ours?|ourselves|let)('|$)/],
    [Said.Future, /^(will|wo|won't|shall|going|gonna)$|'ll$/],
    [Said.Conditional, /^(would|could|should|might)|'d$/],
  ],
  de: [[Said.Speaker, /^(ich|mich|mir|mein(e[mnrs]?|s)?|wir|uns|unser(e[mnrs]?)?)$/]],
  fr: [[Said.Speaker, /^-?(je|j'|me|m'|moi|mon|ma|mes|mien(ne)?s?|nous|notre|nos|on)$/]],
};
/** “My” and “our” in the other languages, whose packs give most of them no person. */
const OWNER =
  /^(meus?|minhas?|noss[oa]s?|gente|mis?|mí[oa]s?|nuestr[oa]s?|mi[oae]i?|nostr[oaie]|ci|můj|m[oéýáí].{0,3}|n[aá]š.{0,3})$/;

/** The set that a word says. */
export function saidBy(language: LanguageTag): (word: string) => number {
  const patterns = WORDS[baseLanguage(language) ?? ''] ?? [];
  return remembered((word) =>
    patterns.reduce(
      (set, [bit, pattern]) => (pattern.test(word.toLowerCase()) ? set | bit : set),
      0,
    ),
  );
}

export interface Owed {
  /** The set that the sentence's verbs say beyond doubt. */
  readonly owed: number;
  /** No word of it can be about its speaker. */
  readonly lacksSpeaker: boolean;
}

export function owedBy(
  tokens: readonly ReadToken[],
  grammar: Grammar | undefined,
  language: LanguageTag,
): Owed {
  const [[, speaker] = []] = WORDS[baseLanguage(language) ?? ''] ?? [];
  const featsOf = ({ lower }: ReadToken): string[] =>
    grammar?.wordsOf(lower).flatMap((word) => grammar.readings(word).map(({ feats }) => feats)) ??
    [];
  // “Quería” is “I wanted” and “he wanted”.
  const isSure = (token: ReadToken, name: string, value: string): boolean =>
    /VERB|AUX/.test(token.wordClass) &&
    token.feats[name] === value &&
    featsOf(token).every(
      (feats) => feats.includes(`${name}=${value}`) || !feats.includes(`${name}=`),
    );
  // In “quando arriverà”, English has no future.
  const mainClause = tokens.filter(
    ({ verb }) => verb === undefined || tokens[verb].verb === undefined,
  );
  const mayBeSpeaker = (token: ReadToken): boolean =>
    speaker?.test(token.lower) === true ||
    token.feats.Person === '1' ||
    (!speaker &&
      (OWNER.test(token.lower) ||
        (!token.isKnown && token.wordClass === 'VERB') ||
        featsOf(token).some((feats) => feats.includes('Person=1'))));
  const has = (some: readonly ReadToken[], name: string, value: string): number =>
    Number(some.some((token) => isSure(token, name, value)));
  return {
    owed:
      Said.Speaker * has(tokens, 'Person', '1') +
      Said.Future * has(mainClause, 'Tense', 'Fut') +
      Said.Conditional * has(mainClause, 'Mood', 'Cnd'),
    lacksSpeaker: grammar !== undefined && !tokens.some(mayBeSpeaker),
  };
}
