/** What a direction's glossaries say together. */
import { isMyWords } from '../../item/my-words';
import QuickLRU from 'quick-lru';
import { acceptedTerms } from '../../item/term-work';
import { loadLanguage } from '../../language/load';
import { entryAt, NONE, type Dictionary } from '../../ptd/dictionary';
import type { LanguageTag } from '../../ptd/languages';
import { forbiddenPairs, turnPair } from '../../ptd/notes';
import { termFinder, type RuledPair, type TermFinder } from '../../terminology/term-base';
import type { OpenSide } from '../items/open-item';
import { inOneLanguage } from '../items/unlabelled';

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
    termFinder([...(await Promise.all(glossaries.map(ruledPairsOf))), accepted], language);
  finders.set(key, finder);
  return finder;
}

/** The same, for whatever is being searched. */
export async function termFinderAmong(
  searched: readonly OpenSide[],
  tag: LanguageTag,
): Promise<TermFinder | undefined> {
  const sides = await inOneLanguage(searched);
  return termFinderFor(
    sides.filter(({ item }) => item.isGlossary),
    sides,
    tag,
  );
}
