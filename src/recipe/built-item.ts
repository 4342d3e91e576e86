import type { Dictionary } from '../ptd/dictionary';
import type { About, Item, RecipeRecord } from '../ptd/item';
import { notesOnPairsOf } from '../ptd/notes';

/** The item that a recipe makes. It inherits its sources' credits, and their notes on the pairs it still has. */
export function builtItem(
  name: string,
  dictionaries: readonly Dictionary[],
  sources: readonly Item[],
  recipe?: RecipeRecord,
): Item {
  const credits = [...new Set(sources.flatMap(({ about }) => about.credits ?? []))].join('\n\n');
  const about: About = {
    name,
    origin: 'Built from a recipe',
    ...(credits && { credits }),
    ...(recipe && { recipe }),
  };
  const notes = notesOnPairsOf(
    dictionaries,
    sources.flatMap((source) => source.notes ?? []),
  );
  return { about, dictionaries, ...(notes && { notes }) };
}
