import { packId, stemsId } from '../language/pack/shipped';
import type { Dictionary } from '../ptd/dictionary';
import { reversed, type Languages } from '../ptd/languages';

interface TableModel {
  readonly table: Dictionary;
  /** The same, packed. Then `table` is unpacked only if it is asked for. */
  readonly pages?: readonly ArrayBuffer[];
}

/** Something learned for translating in context. */
export type Model = {
  /** The id of the analyser that made its features. With another's it would silently choose wrong. */
  readonly analyser: string;
} & (TableModel | { readonly bytes: Uint8Array });

/** By `modelName`. */
export type Models = Readonly<Record<string, Model>>;

/** A starter's classes and genders. They come and go with its entries. */
type EntryKind = 'senses';
export const NO_ANALYSER = 'none';

/** The deep route's: its static, context and target models, and its decisions. */
type DeepKind = 'deep' | 'deep-context' | 'deep-target' | 'deep-choices';

/** The `tree-` kinds are those of an item that was extracted from trees. */
export type ModelKind =
  'context' | 'phrases' | DeepKind | 'tree-context' | 'tree-target' | EntryKind;

/** It is bytes that are read whole, where the others are tables. */
export const isBytesModel = (name: string): boolean => name.startsWith('phrases/');

/** Trees come analysed, and are the same whatever the item's languages are called. */
export const TREE_ANALYSER = 'conllu/1';

export function modelName(kind: ModelKind, side: number): string {
  return `${kind}/${side}`;
}

/** An item, with the analyser of each of its models. */
export interface Modelled {
  readonly languages: Languages;
  readonly analysers: Readonly<Record<string, string>>;
}

/** Whether the item has this model, from an analyser that its languages have now. */
export function hasModel({ languages, analysers }: Modelled, kind: ModelKind, side = 0): boolean {
  const { from } = side ? reversed(languages) : languages;
  const fitting = kind.startsWith('tree-') ? [TREE_ANALYSER] : [packId(from), stemsId(from)];
  return fitting.some((id) => id && id === analysers[modelName(kind, side)]);
}

/** It learned context for plain text, but before there were phrases, or with an analyser that is gone or is another language's. */
export function hasStaleContext(item: Modelled): boolean {
  return [0, 1].some(
    (side) => item.analysers[modelName('context', side)] && !hasModel(item, 'phrases', side),
  );
}

/** Whether any of its models is for sentences. */
export function hasSentenceModels({ analysers }: Pick<Modelled, 'analysers'>): boolean {
  return Object.values(analysers).some((analyser) => analyser !== NO_ANALYSER);
}

/** Those that stay when the sentence models are replaced. */
export function entryModels(models: Models = {}): Models {
  return Object.fromEntries(
    Object.entries(models).filter(([, { analyser }]) => analyser === NO_ANALYSER),
  );
}

export function analysersOf(models: Models = {}): Modelled['analysers'] {
  return Object.fromEntries(Object.entries(models).map(([name, { analyser }]) => [name, analyser]));
}

export function turnModels(models: Models): Models {
  const turned = (name: string): string =>
    name.replace(/[01]$/, (side) => String(1 - Number(side)));
  return Object.fromEntries(Object.entries(models).map(([name, model]) => [turned(name), model]));
}
