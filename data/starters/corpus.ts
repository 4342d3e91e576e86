/** Aligned sentences, with every token's dictionary form and class. */
import { extract } from '../../src/engine/extracting/extract';
import type { Corpus } from '../../src/formats/corpus/unit';
import type { Language } from '../../src/language/language';
import { requireLanguage } from '../../src/language/load';
import { writtenWords } from '../../src/language/written-words';
import { alignedPairs } from '../../src/memory/pages';
import { tokensOf } from '../../src/memory/segment';
import { lowerCase } from '../../src/text/fold';
import { HAS_UNSPACED } from '../../src/text/units';
import { cached, type Folders } from './folders';
import { SOURCES } from './languages';
import { debianText } from './sources/debian-text';
import { everydayText } from './sources/everyday';

export interface Token {
  /** In lower case. */
  readonly form: string;
  readonly lemma: string;
  /** Empty where it is not known. */
  readonly wordClass: string;
}

export interface LinkedPair {
  /** English first. */
  readonly sides: readonly (readonly Token[])[];
  /** An English position and the other side's, then the next link's. */
  readonly links: readonly number[];
}

/** For each token, the word that it is part of: the aligner cuts a Japanese verb from its endings. */
function wholeWords(tokens: readonly string[], language: Language): readonly string[] {
  if (!tokens.some((token) => HAS_UNSPACED.test(token))) return tokens;
  const words = writtenWords(
    tokens.map((text) => ({ text, isSpaced: false, start: 0 })),
    language,
  );
  let [at, length] = [0, 0];
  return tokens.map((token) => {
    if (length === words[at].text.length) [at, length] = [at + 1, 0];
    length += token.length;
    return words[at].text;
  });
}

function reader(tag: string, language: Language): (text: string) => Token[] {
  const { grammar, readTokens } = language;
  const shared = new Map<string, Token>();
  return (text) => {
    const tokens = tokensOf(text.replaceAll('’', "'"));
    const words = wholeWords(tokens, language);
    const readings = readTokens?.(words) ?? words.map((word) => grammar?.readings(word).at(0));
    return words.map((token, i) => {
      const form = lowerCase(token, tag);
      const { lemma = form, wordClass = '' } = readings[i] ?? {};
      const key = [form, lemma, wordClass].join('\t');
      if (!shared.has(key)) shared.set(key, { form, lemma, wordClass });
      return shared.get(key) as Token;
    });
  };
}

async function linked(
  corpus: Corpus,
  language: string,
  needs: 'words' | 'tagger',
): Promise<LinkedPair[]> {
  const { memory } = await extract(corpus, { name: '', languages: { from: 'en', to: language } });
  const readers = await Promise.all(
    ['en', language].map(async (tag) => reader(tag, await requireLanguage(tag, needs))),
  );
  return [...(memory ? alignedPairs(memory) : [])]
    .flat()

    .map(({ texts, links }) => ({ sides: readers.map((read, side) => read(texts[side])), links }));
}

export function everydayPairs(folders: Folders, language: string): Promise<LinkedPair[]> {
  return cached(folders, `everyday-${language}`, async () =>
    linked(await everydayText(folders, language), language, 'tagger'),
  );
}

/** Its labels and fragments would only confuse a tagger, so each word gets its likeliest reading. */
export function debianPairs(folders: Folders, language: string): Promise<LinkedPair[]> {
  return cached(folders, `debian-${language}`, async () => {
    return linked(
      await debianText(folders.packages, language, SOURCES[language]),
      language,
      'words',
    );
  });
}
