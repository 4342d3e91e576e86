/** Glosses any amount of text or CoNLL-U, as its lines come. */
import { hasModel, type Modelled } from '../item/models';
import { canParse } from '../language/pack/shipped';
import { joinSentences, textParser } from '../language/parse-text';
import { parseConllu, type Word } from '../language/trees/conllu';
import { deepTree } from '../language/trees/deep-tree';
import { locate } from '../ptd/errors';
import { glosser, type Glossed } from '../translate/gloss';
import { transferrer, type TransferredNode } from '../translate/trees/transfer';
import type { Recognised } from './recognise-lines';
import type { OpenSide } from './open-item';
import { sourceOf } from './sources';
import { dictionariesOf, type Assembly } from './translators';

export interface GlossedSentence {
  readonly words: readonly Glossed[];
  /** For a tree, whose `words` are its lemmas. */
  readonly nodes?: readonly TransferredNode[];
}

/** An item that was learned from trees takes plain text too, where a pack can parse it. */
export function modelsFor(item: Modelled, input: Recognised['input']): Recognised['input'] {
  return hasModel(item, 'tree-context') && canParse(item.languages.from) ? 'trees' : input;
}

export async function* glossLines(
  { lines, input }: Recognised,
  asked: OpenSide,
  assembly: Assembly,
): AsyncIterable<GlossedSentence> {
  const source = sourceOf(asked);
  const { from } = source.origin;
  const isDeep = modelsFor(asked.item, input) === 'trees';
  const dictionaries = await dictionariesOf([source], isDeep ? 'trees' : 'text', assembly);
  const [transfer, gloss] = [transferrer(dictionaries), glosser(dictionaries)];
  async function transferred(words: readonly Word[]): Promise<GlossedSentence> {
    const nodes = await transfer(deepTree(words, from));
    return { words: nodes.map(({ lemmas }) => lemmas), nodes };
  }
  if (input === 'trees') {
    for await (const { words } of parseConllu(lines)) yield await transferred(words);
    return;
  }
  const parse = isDeep ? await textParser(from) : undefined;
  let line = 0;
  for await (const sentences of lines) {
    for (const sentence of sentences) {
      line++;
      try {
        yield parse
          ? await transferred(joinSentences(parse(sentence)))
          : { words: await gloss(sentence) };
      } catch (error) {
        throw locate(error, { line });
      }
    }
  }
}
