import { lexiconOf, type Lexicon } from '../lookup/lexicon';
import { withLanguages, type Dictionary } from '../ptd/dictionary';
import { languagesOfSide, modelName, type ModelKind } from '../ptd/item';
import { unpack } from '../ptd/pack';
import type { PagedTable } from '../ptd/paged-table';
import { glossaryItem } from '../terminology/glossary';
import { derivedTranslator, isGuessable } from '../translate/derive/derived';
import type { TranslatingSource } from '../interpret/sources';
import type { Translator } from '../translate/translator';
import { reading } from './damage';
import { allPages } from './pages';
import type { Searched, StoredItem } from './records';
import { readReviews } from './reviews';
import { entriesTable, namedTable, sourceOf } from './sources';
import { TABLES } from './table-names';

/** Rules are learned from about this many pages, which is the whole of most dictionaries. */
const SAMPLED_PAGES = 150;
/** Each costs the learning of its rules, and the largest guess best. */
const GUESSING_ITEMS = 2;

/** Most recently used last, and enough for both directions of two pairs. */
const ruleSets = new Map<string, Translator>();
const KEPT_RULE_SETS = 4 * GUESSING_ITEMS;

/** `onUnlearned`, if given, is told of a word that would need rules to be learned, which then gets no guess. */
function guesser(
  item: StoredItem,
  side: number,
  lexicon: Lexicon,
  onUnlearned?: () => void,
): Translator {
  const languages = languagesOfSide(item.languages, side);
  const key = JSON.stringify([item.contentId, side, languages]);
  const sample = async (): Promise<Dictionary> =>
    withLanguages(
      await reading(item, () =>
        unpack(allPages(item.contentId, entriesTable(item, side), SAMPLED_PAGES)),
      ),
      languages,
    );
  return async (occurrence) => {
    if (!isGuessable(occurrence.word)) return [];
    if (onUnlearned && !ruleSets.has(key)) return (onUnlearned(), []);
    const translate = ruleSets.get(key) ?? derivedTranslator(lexicon, sample);
    ruleSets.delete(key);
    ruleSets.set(key, translate);
    if (ruleSets.size > KEPT_RULE_SETS) ruleSets.delete(ruleSets.keys().next().value ?? '');
    return translate(occurrence);
  };
}

/** In whichever direction they were reviewed. */
async function acceptedTerms(item: StoredItem, side: number): Promise<Lexicon | undefined> {
  const reviews = await Promise.all(
    [0, 1].map((each) => readReviews({ itemId: item.id, side: each })),
  );
  const entries = reviews
    .flat()
    .filter(({ status }) => status === 'accepted')
    .map((each) =>
      each.side === side ? each : { ...each, source: each.target, target: each.source },
    );
  if (entries.length === 0) return undefined;
  return lexiconOf(
    glossaryItem(entries, languagesOfSide(item.languages, side), item.about).dictionaries[0],
  );
}

/** Both directions of each item. */
export function translatingSources(
  searched: readonly Searched[],
  onUnlearned?: () => void,
): TranslatingSource[] {
  const size = ({ item }: Searched): number => item.directions[0].statistics.words;
  const guessing = [...searched].sort((a, b) => size(b) - size(a)).slice(0, GUESSING_ITEMS);
  return searched.flatMap((each) =>
    [each.side, 1 - each.side].map((side) => {
      const { item } = each;
      const source = sourceOf(item, side, side !== each.side);
      const model = (kind: ModelKind): PagedTable | undefined =>
        item.models?.includes(modelName(kind, side))
          ? namedTable(item, TABLES.model(modelName(kind, side)))
          : undefined;
      const derived: Translator = guessing.includes(each)
        ? guesser(item, side, source.lexicon, onUnlearned)
        : async () => [];
      const shared = { lexicon: source.lexicon, derived };
      return {
        ...source,
        forText: { ...shared, context: model('context'), target: model('target') },
        forTrees: { ...shared, context: model('tree-context'), target: model('tree-target') },
        acceptedTerms: async () => item.sentences && acceptedTerms(item, side),
      };
    }),
  );
}
