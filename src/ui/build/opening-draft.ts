import { libraryWorker } from '../../../workers/client.svelte';
import { parseRecipe } from '../../algebra/recipe/parse';
import type { Draft } from '../../store/records';
import { library } from '../state/library.svelte';
import { reportFailure } from '../state/notices.svelte';
import { href, replace, route } from '../state/router.svelte';
import { bindingsOf, catalogueOf } from './catalogue';

function parses(text: string): boolean {
  try {
    return Boolean(parseRecipe(text));
  } catch (error) {
    reportFailure(error);
    return false;
  }
}

/** What the address asks for, or else what was on the bench last time, or else a clean-up of the first dictionary. */
export async function openingDraft(): Promise<{ draft: Draft; word: string }> {
  const saved = await libraryWorker.call('readDraft').catch(reportFailure);
  const [recipeOf, itemId, side, word] = ['recipe', 'item', 'side', 'word'].map(route.param);
  // From here on the saved draft is the truth, so a reload must not start again from the address.
  if (route.screen === 'build' && (recipeOf || itemId)) replace(href('build'));

  const built = library.items.find(({ id }) => id === recipeOf);
  if (built?.about.recipe && parses(built.about.recipe.text)) {
    return {
      draft: {
        text: built.about.recipe.text,
        bindings: bindingsOf(built, library.items),
        rebuilds: built.id,
      },
      word: word ?? '',
    };
  }
  const catalogue = catalogueOf(library.items, []);
  const asked = catalogue.find(
    (listed) => listed.itemId === itemId && listed.side === Number(side),
  );
  if (!asked && saved && parses(saved.text)) return { draft: saved, word: '' };
  const start = asked ?? catalogue[0];
  return { draft: { text: `filter(${start.name})`, bindings: [start], rebuilds: null }, word: '' };
}
