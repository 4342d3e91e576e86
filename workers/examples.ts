import { phrasesToShow, type Phrase } from '../src/engine/starters/phrasebook';
import * as examples from '../src/memory/examples';
import { openSide, storedMemory } from '../src/store/open-stored';
import type { Searched, StoredItem } from '../src/store/records';

export const findExamples = (
  item: StoredItem,
  query: examples.ExampleQuery,
  limit: number,
  from?: examples.Cursor,
): Promise<examples.ExamplePage> => examples.findExamples(storedMemory(item), query, limit, from);

export const countExamples = (
  item: StoredItem,
  query: examples.ExampleQuery,
  fromPage: number,
): Promise<examples.ExampleCount> => examples.countExamples(storedMemory(item), query, fromPage);

export const phrasebook = (searched: readonly Searched[], own: string): Promise<Phrase[]> =>
  phrasesToShow(
    searched.map((each) => openSide(each)),
    own,
  );
