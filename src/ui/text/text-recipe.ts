import { call, named, type Expression } from '../../algebra/recipe/expression';
import { printRecipe } from '../../algebra/recipe/print';
import { isMyWords } from '../../item/my-words';
import type { Draft, Searched, StoredItem } from '../../store/records';
import { catalogueOf } from '../build/catalogue';

const COMPOSED_TRANSLATIONS = 5;

/** The searched dictionaries as one, restricted to some words. */
export function textRecipe(
  searched: readonly Searched[],
  words: readonly string[],
  items: readonly StoredItem[],
): Draft {
  const bindings = catalogueOf(items, []).map(({ name, itemId, side }) => ({ name, itemId, side }));
  function expressionOf({ item, side, onward }: Searched): Expression {
    const nameOf = (wanted: number): string | undefined =>
      bindings.find((each) => each.itemId === item.id && each.side === wanted)?.name;
    const name = nameOf(side);
    const own = name ? named(name) : call('invert', [named(nameOf(0) ?? '')]);
    return onward
      ? call('compose', [own, expressionOf(onward)], { top: COMPOSED_TRANSLATIONS })
      : own;
  }
  const united = (inputs: readonly Expression[]): Expression =>
    inputs.length > 1 ? call('union', inputs) : inputs[0];
  const [first, ...rest] = searched.map(expressionOf);
  // The user's own translations weigh as much as all others. The union drops those that they replace.
  const all =
    isMyWords(searched[0].item.id) && rest.length
      ? call('union', [united(rest), first])
      : united([first, ...rest]);
  return {
    text: printRecipe(call('restrict', [all, { kind: 'list', words: words.toSorted() }])),
    bindings,
    rebuilds: null,
  };
}
