import type { Origin } from '../lookup/answer';
import { InputError } from '../ptd/errors';
import { parseConllu, type ParsedSentence } from '../trees/conllu';
import { deepTree } from '../trees/deep-tree';
import { transferrer, type TransferredNode } from '../trees/transfer';
import { fittingDirection, termsOf, type TranslatingSource } from './sources';

export type Trees =
  | {
      readonly origin: Origin;
      readonly sentences: readonly (readonly TransferredNode[])[];
      /** Further sentences were left out. */
      readonly isCut: boolean;
      /** Some dictionary was learned from trees. */
      readonly hasModel: boolean;
    }
  | { readonly fault: string };

const MOST_SENTENCES = 10;

export async function transferText(
  text: string,
  sources: readonly TranslatingSource[],
): Promise<Trees> {
  const parsed: ParsedSentence[] = [];
  try {
    for await (const sentence of parseConllu([text.split(/\r\n?|\n/)]))
      if (parsed.push(sentence) > MOST_SENTENCES) break;
  } catch (error) {
    if (error instanceof InputError) return { fault: error.message };
    throw error;
  }
  const chosen = await fittingDirection(
    parsed.flatMap(({ words }) => words.map(({ lemma }) => lemma)),
    sources,
  );
  // Dictionaries of lemmas come before those of words, whatever the library's order.
  const all = chosen.map(({ forTrees }) => forTrees).sort((a, b) => +!a.context - +!b.context);
  const { origin } = chosen.find(({ forTrees }) => forTrees === all[0]) ?? chosen[0];
  const transfer = transferrer([...(await termsOf(chosen)), ...all]);
  const trees = parsed.slice(0, MOST_SENTENCES).map(({ words }) => deepTree(words, origin.from));
  return {
    origin,
    sentences: await Promise.all(trees.map(transfer)),
    isCut: parsed.length > MOST_SENTENCES,
    hasModel: all[0].context !== undefined,
  };
}
