import { parseRecipe } from '../../algebra/recipe/parse';
import { bindingsOf } from '../../engine/building/bindings';
import type { Draft } from '../../store/records';
import { library } from '../state/library.svelte';
import { readLocal, writeLocal } from '../state/local';
import { reportFailure } from '../state/notices.svelte';
import { href, replace, route } from '../state/router.svelte';
import { benchDraft, UNTOUCHED, type BenchDraft } from './bench-draft';
import { catalogueOf, type Listed } from './catalogue';
import { cleanUpOf } from './starts';
import { offered } from './visit.svelte';

function parses(text: string): boolean {
  try {
    return Boolean(parseRecipe(text));
  } catch (error) {
    reportFailure(error);
    return false;
  }
}

const cleanUp = (start: Listed): Draft => ({
  text: cleanUpOf(start),
  bindings: [start],
  rebuilds: null,
});

export interface Opening {
  /** What was on the bench last time, or else a clean-up of the first dictionary. */
  readonly draft: BenchDraft;
  /** What the address asks for in its place. */
  readonly asked?: Draft;
}

/** Earlier releases kept these apart from the recipe. */
async function withFormerFields(draft: BenchDraft): Promise<BenchDraft> {
  const former = readLocal('bench') as Partial<BenchDraft> | null;
  if (!former) return draft;
  const { word, name, unfinished } = { ...draft, ...former };
  const joined = { ...draft, word, name, unfinished };
  await benchDraft.set(joined);
  writeLocal('bench', null);
  return joined;
}

export async function openingDraft(): Promise<Opening> {
  await benchDraft.open();
  const saved = benchDraft.value;
  const catalogue = catalogueOf(library.items, saved?.bindings ?? []);
  const draft = await withFormerFields(saved ?? { ...UNTOUCHED, ...cleanUp(catalogue[0]) });

  const [recipeOf, itemId, side] = ['recipe', 'item', 'side'].map(route.param);
  // From here on the saved draft is the truth, so a reload must not start again from the address.
  if (route.screen === 'build' && (recipeOf || itemId)) replace(href('build'));

  const made = offered.draft;
  offered.draft = undefined;
  if (made) return { draft, asked: made };
  const built = library.items.find(({ id }) => id === recipeOf);
  if (built?.about.recipe && parses(built.about.recipe.text)) {
    const bindings = bindingsOf(built, library.items);
    // A site's next edition would replace what was rebuilt in its place.
    const rebuilds = built.edition ? null : built.id;
    return { draft, asked: { text: built.about.recipe.text, bindings, rebuilds } };
  }
  const start = catalogue.find(
    (listed) => listed.itemId === itemId && listed.side === Number(side),
  );
  return { draft, asked: start && cleanUp(start) };
}
