/** Which of a direction's items are glossaries, and what they say together. */
import { isMyWords } from '../item/my-words';
import QuickLRU from 'quick-lru';
import { acceptedTerms } from '../item/term-work';
import { capitalisesNouns } from '../language/capitals';
import { loadLanguage } from '../language/load';
import { wordsFrom } from '../lookup/browse';
import { entryAt, NONE, type Dictionary } from '../ptd/dictionary';
import type { LanguageTag } from '../ptd/languages';
import { forbiddenPairs, turnPair } from '../ptd/notes';
import { termFinder, type RuledPair, type TermFinder } from '../terminology/term-base';
import type { OpenSide } from './open-item';
import { inOneLanguage } from './unlabelled';

/** A list that people wrote, of a size that they could have checked. */
const LARGEST_GLOSSARY = 50_000;

export async function isGlossary({ item, side }: OpenSide): Promise<boolean> {
  if (item.memory || item.legs || item.wordCount > LARGEST_GLOSSARY) return false;
  const lexicon = item.lexicon(side);
  const word = (await wordsFrom(lexicon, '', 1)).at(0);
  return (
    !lexicon.hasSenses && (word === undefined || (await lexicon.entry(word, 1))?.count === null)
  );
}

export function pairsOf(dictionary: Dictionary): [word: string, translation: string][] {
  return dictionary.words.flatMap((word, row) =>
    entryAt(dictionary, row).translations.flatMap((each): [string, string][] =>
      each.word === NONE ? [] : [[word, each.word]],
    ),
  );
}

async function ruledPairsOf({ item, side }: OpenSide): Promise<RuledPair[]> {
  const { dictionaries, notes } = await item.load({});
  const forbidden = forbiddenPairs(notes)
    .map((pair) => (side ? turnPair(pair) : pair))
    .filter(({ statuses }) => statuses[1] === 'forbidden');
  return [
    ...pairsOf(dictionaries[0]).map((pair) => ({
      source: pair[side],
      target: pair[1 - side],
      status: 'allowed' as const,
      listedIn: item.about.name,
    })),
    ...forbidden.map(({ word, translation }) => ({
      source: word,
      target: translation,
      status: isMyWords(item.id) ? ('hidden' as const) : ('forbidden' as const),
      listedIn: item.about.name,
    })),
  ];
}

const finders = new QuickLRU<string, TermFinder>({ maxSize: 1 });

/** The terms of these glossaries, and those that were accepted in the review of these items. Undefined if there are none. */
export async function termFinderFor(
  glossaries: readonly OpenSide[],
  reviewed: readonly OpenSide[],
  tag: LanguageTag,
): Promise<TermFinder | undefined> {
  const work = await Promise.all(
    reviewed.map(async ({ item, side }) =>
      acceptedTerms(await item.termWork(), side).map(({ source, target }): RuledPair => ({
        source,
        target,
        status: 'allowed',
        listedIn: item.about.name,
      })),
    ),
  );
  const accepted = work.flat();
  if (glossaries.length + accepted.length === 0) return undefined;
  const language = await loadLanguage(tag);
  const key = JSON.stringify([
    glossaries.map(({ item, side }) => [item.contentId, item.about.name, side]),
    accepted,
    language.id,
  ]);
  const finder =
    finders.get(key) ??
    termFinder(
      [...(await Promise.all(glossaries.map(ruledPairsOf))), accepted],
      language,
      capitalisesNouns(tag),
    );
  finders.set(key, finder);
  return finder;
}

/** The same, for whatever is being searched. */
export async function termFinderAmong(
  searched: readonly OpenSide[],
  tag: LanguageTag,
): Promise<TermFinder | undefined> {
  const sides = await inOneLanguage(searched);
  const flags = await Promise.all(sides.map(isGlossary));
  return termFinderFor(
    sides.filter((_, i) => flags[i]),
    sides,
    tag,
  );
}
