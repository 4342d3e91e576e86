/**
 * Follows what starters say of their words (`senses.ts`) through a recipe. A word keeps it as long
 * as a starter has a part in its figures, so that an estimate never passes for a count.
 */
import type { Evaluation } from '../../algebra/recipe/evaluate';
import type { Expression } from '../../algebra/recipe/expression';
import type { Item } from '../../item/item';
import { modelName, NO_ANALYSER, type Models } from '../../item/models';
import { estimateReverse } from '../../lookup/lexicon';
import { parseSenses, printSenses, type Sense, type Senses } from '../../lookup/senses';
import { DictionaryBuilder } from '../../ptd/builder';
import { findEntry, type Dictionary } from '../../ptd/dictionary';
import { lowerCase } from '../../text/fold';

/** By translation, since every step may drop and reorder them. */
export type Known = Omit<Senses, 'senses'> & { readonly senses: ReadonlyMap<string, Sense> };
export type Reader = (word: string) => Known | undefined;

const translationsOf = (dictionary: Dictionary, word: string): string[] =>
  findEntry(dictionary, word)?.translations.map((each) => each.word) ?? [];

function remembering(read: Reader): Reader {
  const known = new Map<string, Known | undefined>();
  return (word) => (known.has(word) ? known : known.set(word, read(word))).get(word);
}

function stored({ dictionaries: [dictionary], models }: Item): Reader | undefined {
  const model = models?.[modelName('senses', 0)];
  if (!model || !('table' in model)) return undefined;
  return remembering((word) => {
    const [line] = translationsOf(model.table, word);
    if (!line) return undefined;
    const { senses, ...head } = parseSenses(line);
    const pairs = translationsOf(dictionary, word).map((each, i) => [each, senses[i]] as const);
    return { ...head, senses: new Map(pairs) };
  });
}

/** The first names the meanings, since the others number theirs in another way. */
function pooled(all: readonly (Known | undefined)[]): Known | undefined {
  const [first, ...rest] = all.flatMap((each) => each ?? []);
  if (!rest.length) return first;
  const others = rest.flatMap(({ senses }) =>
    [...senses].map(([word, sense]) => [word, { ...sense, meanings: [] }] as const),
  );
  const kind = rest.every((each) => each.kind === first.kind) ? first.kind : 'listed';
  return { ...first, kind, senses: new Map<string, Sense>([...others, ...first.senses]) };
}

/** A translation has the meanings of the headword that it shares with the word between them. */
function composed(first: Dictionary, there?: Reader, onward?: Reader): Reader {
  return (word) => {
    const own = there?.(word);
    const senses = new Map<string, Sense>();
    for (const pivot of translationsOf(first, word)) {
      const { meanings = [], goesWith, isSign } = own?.senses.get(pivot) ?? {};
      for (const [translation, sense] of onward?.(pivot)?.senses ?? []) {
        const links = sense?.meanings?.flatMap((each) => each.links) ?? [];
        const shared = meanings.filter((each) => each.links.some((link) => links.includes(link)));
        const earlier = senses.get(translation);
        if (earlier && (earlier.meanings?.length || !shared.length)) continue;
        const placed = shared.map((each) => ({ ...each, links: [] }));
        senses.set(translation, {
          ...sense,
          goesWith,
          isSign: isSign ?? sense?.isSign,
          meanings: placed,
        });
      }
    }
    return own || senses.size
      ? { ...own, kind: own?.kind === 'form' ? 'form' : 'listed', senses }
      : undefined;
  };
}

/** A headword and its translation change places. */
function inverted(made: Dictionary, read: Reader): Reader {
  return (word) => {
    const pairs = translationsOf(made, word).flatMap((translation) => {
      const known = read(translation);
      return known ? { translation, known, sense: known.senses.get(word) } : [];
    });
    if (!pairs.length) return undefined;
    const { gender, latin, reading } = pairs[0].sense ?? {};
    const senses = pairs.map(({ translation, known, sense }): [string, Sense] => [
      translation,
      {
        wordClass: sense?.wordClass,
        isSign: sense?.isSign,
        gender: known.gender,
        latin: known.latin,
        reading: known.reading,
      },
    ]);
    return { kind: 'listed', gender, latin, reading, senses: new Map(senses) };
  };
}

function lowercased({ words, from, to }: Dictionary, read: Reader): Reader {
  const spellings = new Map<string, string[]>();
  for (const word of words) {
    const key = lowerCase(word, from).normalize();
    spellings.set(key, [word, ...(spellings.get(key) ?? [])]);
  }
  return (word) => {
    const known = pooled(spellings.get(word)?.map(read) ?? []);
    const senses = [...(known?.senses ?? [])].map(
      ([each, sense]) => [lowerCase(each, to).normalize(), sense] as const,
    );
    return known && { ...known, senses: new Map(senses) };
  };
}

/** What is known of each word of a recipe's result. Undefined if no starter has a part in it. */
export function sensesReader(
  recipe: Expression,
  sources: ReadonlyMap<string, Item>,
  evaluation: Evaluation,
): Reader | undefined {
  if (recipe.kind !== 'call') {
    const source = recipe.kind === 'name' ? sources.get(recipe.name) : undefined;
    return source && stored(source);
  }
  const { operation, inputs, options } = recipe;
  const blends =
    ['union', 'compose', 'intersect', 'reweigh'].includes(operation) && !options.keep_first;
  const readers = inputs
    .slice(0, blends ? undefined : 1)
    .map((input) => sensesReader(input, sources, evaluation));
  const some = readers.find(Boolean);
  if (!some) return undefined;
  const made = evaluation.dictionary(recipe);
  let read: Reader = (word) => pooled(readers.map((each) => each?.(word)));
  if (operation === 'invert') read = inverted(made, some);
  if (operation === 'lowercase') read = lowercased(evaluation.dictionary(inputs[0]), some);
  if (operation === 'compose') {
    const before =
      inputs.length > 2 ? { ...recipe, inputs: inputs.slice(0, -1), options: {} } : inputs[0];
    read = composed(
      evaluation.dictionary(before),
      sensesReader(before, sources, evaluation),
      readers.at(-1),
    );
  }
  return (word) => {
    const kept = translationsOf(made, word);
    const known = kept.length ? read(word) : undefined;
    return (
      known && {
        ...known,
        senses: new Map(kept.map((each) => [each, known.senses.get(each) ?? {}])),
      }
    );
  };
}

/** A side's table, with each word's senses in the order of its entry. */
export function sensesModel(side: number, dictionary: Dictionary, read: Reader): Models {
  const builder = new DictionaryBuilder();
  for (const word of dictionary.words) {
    const known = read(word);
    if (!known) continue;
    const senses = translationsOf(dictionary, word).map((each) => known.senses.get(each) ?? {});
    builder.add(
      builder.words.idOf(word),
      builder.targets.idOf(printSenses({ ...known, senses })),
      1,
    );
  }
  const table = builder.finish((kept) => kept);
  return table.words.length
    ? { [modelName('senses', side)]: { analyser: NO_ANALYSER, table } }
    : {};
}

/** For a built dictionary, and for the way back that will be estimated from it. */
export function inheritedSenses(made: Dictionary, reader: Reader): Models {
  const [read, back] = [remembering(reader), estimateReverse(made)];
  return {
    ...sensesModel(0, made, read),
    ...sensesModel(1, back, inverted(back, read)),
  };
}
