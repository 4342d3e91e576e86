import { parseRecipe } from '../../algebra/recipe/parse';
import { keptText } from '../../algebra/recipe/recipe-file';
import type { Draft } from '../../store/records';
import { openingOf } from '../../text/opening';
import type { Typed } from '../shared/field.svelte';
import { library } from '../state/library.svelte';
import { TabDraft } from '../state/tab-draft.svelte';
import { keyOf } from './catalogue';
import { cleanUpOf } from './starts';

/** A recipe, with all else that was typed on the bench. */
export interface BenchDraft extends Draft {
  /** To follow through the steps. */
  readonly word: string;
  /** The result's, once typed. */
  readonly name: string | null;
  /** Text that its field could not take, by the field's name, then its step's and its input's number. */
  readonly unfinished: Readonly<Partial<Record<string, Typed>>>;
  /** Tells each step from the others, wherever it moves. */
  readonly stepIds: readonly number[];
}

export const UNTOUCHED = { word: '', name: null, unfinished: {}, stepIds: [] };

/** Whether replacing the draft would lose work: it is half-typed, or neither a bare clean-up nor a saved dictionary's recipe. */
export function isUnsavedWork({ text, unfinished }: BenchDraft): boolean {
  if (Object.keys(unfinished).length) return true;
  const kept = keptText(parseRecipe(text), text);
  const name = /^filter\((\w+)/.exec(kept)?.[1] ?? '';
  const isBare = [true, false].some((isStarter) => kept === cleanUpOf({ name, isStarter }));
  return !isBare && !library.items.some(({ about }) => about.recipe?.text === kept);
}

/** A backup's recipe may have been edited by hand. One that does not parse opens as half-typed text. */
function readable(draft: BenchDraft): BenchDraft {
  try {
    parseRecipe(draft.text);
    return draft;
  } catch {
    const text = `filter(${draft.bindings.at(0)?.name ?? 'dict'})`;
    return { ...draft, text, unfinished: { recipe: { typed: draft.text, over: text } } };
  }
}

export const benchDraft = new TabDraft<BenchDraft>('draft', {
  titleOf: (draft) =>
    draft.name?.trim() ||
    (isUnsavedWork(draft) ? openingOf(draft.unfinished.recipe?.typed ?? draft.text) : undefined),
  workIn: ({ text, name, unfinished, bindings }) => [
    text,
    name,
    unfinished,
    bindings.filter((each) => text.includes(each.name)).map(keyOf),
  ],
  // A restart ends the rebuilding.
  revive: (stored) => readable({ ...UNTOUCHED, ...stored, rebuilds: null }),
});
