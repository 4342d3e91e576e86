import { hasModel } from '../../item/models';
import { textParser } from '../../language/parse-text';
import { parseConllu, type ParsedSentence } from '../../language/trees/conllu';
import { looksLikeConllu } from '../../language/trees/looks-like-conllu';
import type { Origin } from '../../lookup/answer';
import { InputError } from '../../ptd/errors';
import type { TransferredNode } from '../../translate/transfer/trees/transfer';
import { treeTransferrer } from './direction';
import { fittingDirection } from '../words/fitting-direction';
import type { ItemSource } from '../items/sources';
import type { Assembly } from './translators';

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
  sources: readonly ItemSource[],
  assembly: Assembly,
): Promise<Trees> {
  const isConllu = looksLikeConllu(text);
  const parsed: ParsedSentence[] = [];
  try {
    for await (const sentence of parseConllu(isConllu ? [text.split(/\r\n?|\n/)] : []))
      if (parsed.push(sentence) > MOST_SENTENCES) break;
  } catch (error) {
    if (error instanceof InputError) return { fault: error.message };
    throw error;
  }
  const chosen = await fittingDirection(
    isConllu ? parsed.flatMap(({ words }) => words.map(({ lemma }) => lemma)) : text.split(' '),
    sources,
  );
  const knowsTrees = ({ item, origin }: ItemSource): boolean =>
    hasModel(item, 'tree-context', origin.side);
  // Dictionaries of lemmas come before those of words, whatever the library's order.
  chosen.sort((a, b) => +knowsTrees(b) - +knowsTrees(a));
  const [{ origin }] = chosen;
  if (!isConllu) parsed.push(...(await textParser(origin.from))(text));
  const transfer = await treeTransferrer(chosen, assembly);
  return {
    origin,
    sentences: await Promise.all(
      parsed.slice(0, MOST_SENTENCES).map(({ words }) => transfer(words)),
    ),
    isCut: parsed.length > MOST_SENTENCES,
    hasModel: knowsTrees(chosen[0]),
  };
}
