import { lexiconOf } from '../lookup/lexicon';
import { withLanguages } from '../ptd/dictionary';
import { languagesOfSide, modelName, type ModelKind } from '../ptd/item';
import { unpack } from '../ptd/pack';
import type { PagedTable } from '../ptd/paged-table';
import { glossaryItem } from '../terminology/glossary';
import { derivedTranslator } from '../translate/derive/derived';
import type { Dictionaries } from '../translate/dictionaries';
import type { TranslatingSource } from '../translate/interpret';
import type { Translator } from '../translate/translator';
import { allPages } from './pages';
import type { Searched, StoredItem } from './records';
import { readReviews } from './reviews';
import { entriesTable, namedTable, sourceOf } from './sources';
import { TABLES } from './table-names';

/** Rules are learned from about this many pages, which is the whole of most dictionaries. */
const SAMPLED_PAGES = 150;
const KEPT_RULE_SETS = 6;

/** Most recently made last. */
const ruleSets = new Map<string, Translator>();

function derivedOf(item: StoredItem, side: number, entries: PagedTable): Translator {
  const languages = languagesOfSide(item.languages, side);
  const key = JSON.stringify([item.contentId, side, languages]);
  const translator =
    ruleSets.get(key) ??
    derivedTranslator(entries, async () =>
      withLanguages(
        await unpack(allPages(item.contentId, entriesTable(item, side), SAMPLED_PAGES)),
        languages,
      ),
    );
  ruleSets.set(key, translator);
  if (ruleSets.size > KEPT_RULE_SETS) ruleSets.delete(ruleSets.keys().next().value ?? '');
  return translator;
}

/** An item's accepted terms, in whichever direction they were reviewed. */
async function acceptedTerms(item: StoredItem, side: number): Promise<Dictionaries[]> {
  if (!item.sentences) return [];
  const reviews = await Promise.all(
    [0, 1].map((each) => readReviews({ itemId: item.id, side: each })),
  );
  const entries = reviews
    .flat()
    .filter(({ status }) => status === 'accepted')
    .map((each) =>
      each.side === side ? each : { ...each, source: each.target, target: each.source },
    );
  if (entries.length === 0) return [];
  const { dictionaries } = glossaryItem(entries, languagesOfSide(item.languages, side), item.about);
  return [{ lexicon: lexiconOf(dictionaries[0]) }];
}

export function modelOf(item: StoredItem, kind: ModelKind, side: number): PagedTable | undefined {
  const name = modelName(kind, side);
  return item.models?.includes(name) ? namedTable(item, TABLES.model(name)) : undefined;
}

/** Both directions of each item. Without `guesses` nothing has to be learned first. */
export function translatingSources(
  searched: readonly Searched[],
  guesses: boolean,
): Promise<TranslatingSource[]> {
  const sources = searched.flatMap(({ item, side: asked }) =>
    [asked, 1 - asked].map(async (side) => {
      const source = sourceOf(item, side, side !== asked);
      const own: Dictionaries = {
        lexicon: source.lexicon,
        context: modelOf(item, 'context', side),
        target: modelOf(item, 'target', side),
        derived: guesses ? derivedOf(item, side, source.lexicon.entries) : undefined,
      };
      return { ...source, dictionaries: [...(await acceptedTerms(item, side)), own] };
    }),
  );
  return Promise.all(sources);
}
