/** Everything that the sources say of one language and English. */
import { requireLanguage } from '../../src/language/load';
import { formPairs, participlePairs } from './common-forms';
import { debianPairs, everydayPairs } from './corpus';
import { termCounter, type Use } from './count-terms';
import type { Folders } from './folders';
import { FORM_SHARE, frequenciesOf } from './frequencies';
import { gendersInUse } from './genders';
import { SOURCES } from './languages';
import { listedPairs } from './listed';
import { Lists } from './lists';
import { readInventory, type Inventory } from './meanings/inventory';
import { senseLinker, type Link } from './meanings/link';
import { readParallels, witnessesOf, type Parallels } from './meanings/parallels';
import { borrowedPairs, routeTrust } from './meanings/routes';
import { usagesOf, type Usages } from './meanings/usage';
import { PairTable, type Pair } from './pair-table';
import { attestedPairs, credible, fitted, pool, type Witnesses } from './pool';
import { frequentForms } from './sources/everyday';
import { isKnownPlace } from './sources/sense-tables';
import { Words } from './words';

/** Each list has English first. */
export interface Evidence {
  readonly words: readonly Words[];
  /** Per million words. */
  readonly frequencies: readonly ReadonlyMap<string, number>[];
  /** The same, of words as they are written. */
  readonly forms: readonly ReadonlyMap<string, number>[];
  readonly witnesses: Witnesses;
  readonly inflected: PairTable;
  /** In the everyday sentences. */
  usesOf(pair: Pair): readonly Use[];
  readonly inventory: Inventory;
  /** The pairs that name a country, a city or the like. */
  readonly places: PairTable;
  readonly usages: Usages;
  /** The likeliest first. */
  linksOf(pair: Pair): readonly Link[];
}

function tally(uses: readonly Use[]): PairTable {
  const table = new PairTable();
  for (const { pair } of uses) table.add(pair, 1);
  return table;
}

function placesIn(inventory: Inventory, language: string): PairTable {
  const places = new PairTable();
  for (const { english, words } of [...inventory.senses.values()].flat().filter(isKnownPlace))
    places.add([english, words[language]?.at(0)?.word ?? english], 1);
  return places;
}

function byPair<T extends { readonly pair: Pair }>(
  all: readonly T[],
  keyOf = (pair: Pair): string => pair.join('\t'),
): (pair: Pair) => T[] {
  const byKey = new Map<string, T[]>();
  for (const each of all)
    if (!byKey.get(keyOf(each.pair))?.push(each)) byKey.set(keyOf(each.pair), [each]);
  return (pair) => byKey.get(keyOf(pair)) ?? [];
}

/** What every starter is built with. */
export interface Shared {
  readonly lists: Lists;
  readonly inventory: Inventory;
  readonly english: Words;
  readonly parallels: Parallels;
}

export async function readShared(folders: Folders): Promise<Shared> {
  const lists = new Lists(folders);
  const english = new Words('en', await requireLanguage('en'), (await lists.about('eng')).labels);
  return {
    lists,
    inventory: await readInventory(folders),
    english,
    parallels: await readParallels(folders),
  };
}

export async function gatherEvidence(
  folders: Folders,
  { lists, inventory, english, parallels }: Shared,
  language: string,
): Promise<Evidence> {
  const tags = ['en', language];
  const { labels, remarks } = await lists.about(SOURCES[language].code);
  const words = [english, new Words(language, await requireLanguage(language), labels)];
  const forms = tags.map((tag) => frequentForms(folders, tag));
  const [listed, places] = [
    await listedPairs(folders, lists, words),
    placesIn(inventory, language),
  ];
  for (const [pair, weight] of borrowedPairs(inventory, language))
    if (!listed.direct.get(listed.spelled(pair))) listed.direct.add(listed.spelled(pair), weight);
  const attested = attestedPairs(listed, words, forms[1], places);
  const corpora = [await everydayPairs(folders, language), await debianPairs(folders, language)];
  if (words[1].grammar) words[1].usedGenders = gendersInUse(corpora[0], words[1].grammar);
  const usesIn = termCounter(words, attested);
  const uses = corpora.map((corpus) =>
    corpus.flatMap(usesIn).map((use) => ({ ...use, pair: listed.spelled(use.pair) })),
  );
  const [everyday, debian] = uses.map((each) => credible(tally(each), attested, words));
  const inflected = formPairs(uses.flat(), words, everyday, forms[0]);

  const usesOf = byPair(uses[0]);
  const onPair = byPair(remarks);
  const onWord = byPair(remarks, ([, word]) => word);
  const linksOf = senseLinker(inventory, words, {
    abroad: listed.abroad,
    attested,
    witnesses: (pair) =>
      attested.get(pair) ? usesOf(pair).flatMap((use) => witnessesOf(use, parallels)) : [],
    remarks: onPair,
  });
  const usages = usagesOf(inventory, linksOf, { onPair, onWord });

  const frequencies = frequenciesOf(words, forms, { attested, everyday, debian, inflected });
  const trust = routeTrust(listed, inventory);
  const usual = attested.map((pair, weight) => weight * usages.weight(pair) * trust(pair));
  // One language's sentences may dwell on a rare sense, as chess problems do on “square”.
  const tempered = everyday.map((pair, uses) => uses * Math.sqrt(usages.weight(pair)));
  const witnesses = { lists: fitted(usual, frequencies), everyday: tempered, debian };
  for (const [pair, p] of participlePairs(pool(witnesses, 1), words, forms[1])) {
    if (!attested.get(pair)) inflected.add(pair, p);
    pair.forEach((form, side) =>
      frequencies[side].set(
        form,
        Math.max(frequencies[side].get(form) ?? 0, FORM_SHARE * (forms[side].get(form) ?? 0)),
      ),
    );
  }
  return {
    words,
    frequencies,
    forms,
    witnesses,
    inflected,
    usesOf,
    inventory,
    places,
    usages,
    linksOf,
  };
}
