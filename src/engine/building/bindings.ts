import type { About } from '../../item/item';

interface Binding {
  readonly name: string;
  readonly itemId: string;
  readonly side: number;
}

/** What this needs of an item in the library. */
interface Kept {
  readonly id: string;
  readonly about: About;
  readonly bindings?: readonly Binding[];
  readonly directions: readonly { readonly hash: string }[];
}

/** What a built item's names stand for here. An input that came in a file of its own is known by its hash. */
export function bindingsOf(built: Kept, items: readonly Kept[]): Binding[] {
  return (built.about.recipe?.inputs ?? []).map(({ name, hash }) => {
    const own = built.bindings?.find((binding) => binding.name === name);
    if (own && items.some(({ id }) => id === own.itemId)) return own;
    const sideOf = ({ directions }: Kept): number =>
      directions.findIndex((direction) => direction.hash === hash);
    const same = items.find((item) => item !== built && sideOf(item) >= 0);
    return { name, itemId: same?.id ?? '', side: same ? sideOf(same) : 0 };
  });
}
