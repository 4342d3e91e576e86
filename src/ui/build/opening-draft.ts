import { libraryWorker } from '../../../workers/client.svelte';
import { parseRecipe } from '../../algebra/recipe/parse';
import { keptText } from '../../algebra/recipe/recipe-file';
import type { Draft } from '../../store/records';
import { library } from '../state/library.svelte';
import { reportFailure } from '../state/notices.svelte';
import { href, replace, route } from '../state/router.svelte';
import { bindingsOf, catalogueOf, type Listed } from './catalogue';
import { offered, visit } from './visit.svelte';

function parses(text: string): boolean {
  try {
    return Boolean(parseRecipe(text));
  } catch (error) {
    reportFailure(error);
    return false;
  }
}

export interface Opening {
  /** What was on the bench last time, or else a clean-up of the first dictionary. */
  readonly draft: Draft;
  /** What the address asks for in its place. */
  readonly asked?: Draft;
}

export async function openingDraft(): Promise<Opening> {
  const saved = await libraryWorker.call('readDraft').catch(reportFailure);
  const [recipeOf, itemId, side] = ['recipe', 'item', 'side'].map(route.param);
  // From here on the saved draft is the truth, so a reload must not start again from the address.
  if (route.screen === 'build' && (recipeOf || itemId)) replace(href('build'));

  const catalogue = catalogueOf(library.items, saved?.bindings ?? []);
  const cleanUp = (start: Listed): Draft => ({
    text: `filter(${start.name})`,
    bindings: [start],
    rebuilds: null,
  });
  const draft =
    saved && parses(saved.text) ? { ...saved, rebuilds: visit.rebuilds } : cleanUp(catalogue[0]);

  const made = offered.draft;
  offered.draft = undefined;
  if (made) return { draft, asked: made };
  const built = library.items.find(({ id }) => id === recipeOf);
  if (built?.about.recipe && parses(built.about.recipe.text)) {
    const bindings = bindingsOf(built, library.items);
    return { draft, asked: { text: built.about.recipe.text, bindings, rebuilds: built.id } };
  }
  const start = catalogue.find(
    (listed) => listed.itemId === itemId && listed.side === Number(side),
  );
  return { draft, asked: start && cleanUp(start) };
}

/** Whether replacing the draft would lose work: it is neither a bare clean-up nor a saved dictionary's recipe. */
export function isUnsavedWork({ text }: Draft): boolean {
  const kept = keptText(parseRecipe(text), text);
  return (
    !/^filter\(\w+\)$/.test(kept) && !library.items.some(({ about }) => about.recipe?.text === kept)
  );
}
