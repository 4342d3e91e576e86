import { hasModel } from '../../item/models';
import { canParse } from '../../language/pack/shipped';
import { tokensIn } from '../../language/tokenize';
import { looksLikeConllu } from '../../language/trees/looks-like-conllu';
import type { Origin, ShownEntry } from '../../lookup/answer';
import { cleanQuery, findMatches, withoutPunctuation } from '../../lookup/matches';
import { wordsReadAs } from '../../lookup/readings';
import { HAS_UNSPACED, isSentence } from '../../text/units';
import { correctedEntries } from './corrected-entries';
import { explainWord, UNEXPLAINED, type WordExplanation } from './explain-word';
import type { ShownMatch, ShownPhrases } from '../texts/find-matches';
import { byDirection, fittingDirection } from './fitting-direction';
import type { OpenSide } from '../items/open-item';
import type { Phrase } from '../starters/phrasebook';
import { languageOf, sourcesOf } from '../items/sources';
import type { Trees } from '../sentences/transfer-text';
import { type Assembly } from '../sentences/translators';

/** A text that is ready to be translated. */
export interface Passage {
  /** Of the first dictionary that takes part. */
  readonly origin: Origin;
  /** Each line's sentences. */
  readonly lines: readonly (readonly string[])[];
  /** The text goes on past these. */
  readonly isCut: boolean;
}

/** What can be said of a query beyond its own entries. */
export interface Interpretation extends WordExplanation {
  /** In place of its own entries, where the reader has corrected its dictionary form. */
  readonly entries?: readonly ShownEntry[];
  /** What the memories have for it. */
  readonly matches?: readonly ShownMatch[];
  readonly phrases?: readonly ShownPhrases[];
  readonly phrasebook?: readonly Phrase[];
  readonly passage?: Passage;
  readonly trees?: Trees;
}

/** In characters. No headword is as long as the first. */
const LONGEST = { query: 2000, passage: 20_000 };

export async function interpret(
  text: string,
  sides: readonly OpenSide[],
  assembly: Assembly = {},
): Promise<Interpretation> {
  const sources = sourcesOf(sides);
  const asTrees = async (input: string): Promise<Interpretation> => ({
    ...UNEXPLAINED,
    trees: await (
      await import('../sentences/transfer-text')
    ).transferText(input, sources, assembly),
  });
  if (looksLikeConllu(text)) return asTrees(text);
  const query = cleanQuery(text.slice(0, LONGEST.query));
  const headwords = await Promise.all(sources.map(({ lexicon }) => findMatches(lexicon, query)));
  const knowing = sources.filter((_, i) => headwords[i].length);
  // Once a direction has the word, that is its language, unless it is a stray there.
  const directions = byDirection(sources).filter(
    (direction, way) =>
      way === 0 || knowing.length === 0 || direction.some((each) => knowing.includes(each)),
  );
  // Without spaces, a few characters may be a sentence.
  const isWord = HAS_UNSPACED.test(query)
    ? tokensIn(withoutPunctuation(query), languageOf(sources)).length < 2
    : !isSentence(query);
  const isKnown =
    knowing.length > 0 || (await wordsReadAs(withoutPunctuation(query), sources)).length > 0;
  const { openPhrasebook } = await import('../starters/phrasebook');
  const books = await Promise.all(byDirection(sources).map(openPhrasebook));
  const exact = books.map((book) => book?.exact(text.trim()) ?? []);
  const phrasebook = exact.find(({ length }) => length);
  const explanation = await explainWord(query, directions, {
    ...assembly,
    mayGuess: () => isWord && !isKnown && !phrasebook,
  });
  const lemmas = [
    ...explanation.inflected.map(({ word }) => word),
    ...explanation.notes.flatMap((note) => note.lemmas),
  ];
  const explained = { ...explanation, entries: await correctedEntries(query, lemmas, sources) };
  const memories = sources.some(({ item }) => item.memory)
    ? await import('../texts/find-matches')
    : undefined;
  const phrases = await memories?.findLinkedPhrases(query, sources);
  if (isWord) return { ...explained, phrasebook, phrases };
  if (isKnown || explained.inflected.length)
    return {
      ...explained,
      phrasebook,
      phrases,
      matches: await memories?.showSegmentMatches(query, directions[0]),
    };

  const chosen =
    byDirection(sources).find((_, way) => exact[way].length) ??
    (await fittingDirection(
      tokensIn(query, null).flatMap(({ text }) => (/\p{L}/u.test(text) ? text : [])),
      sources,
    ));
  if (chosen.every(({ item }) => hasModel(item, 'tree-context')) && canParse(chosen[0].origin.from))
    return asTrees(query);
  const { sessionTranslator } = await import('../sentences/session');
  const { sentencesIn } = await sessionTranslator(
    chosen.map(({ item, origin }) => ({ item, side: origin.side })),
    assembly,
  );
  const isCut = text.length > LONGEST.passage;
  const lines = text
    .slice(0, LONGEST.passage)
    .split(/\r\n?|\n/)
    .map(sentencesIn)
    .filter(({ length }) => length);
  // The cut may have fallen inside the last sentence.
  if (isCut && lines.flat().length > 1) lines.at(-1)?.pop();
  const matches = await memories?.showSegmentMatches(query, chosen);
  return {
    ...UNEXPLAINED,
    matches,
    phrases,
    passage: { origin: chosen[0].origin, lines, isCut },
  };
}
