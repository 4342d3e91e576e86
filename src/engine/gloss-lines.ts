/** Glosses any amount of text or CoNLL-U, as its lines come. */
import { MODELS_FOR } from '../item/models';
import { parseConllu } from '../language/trees/conllu';
import { deepTree } from '../language/trees/deep-tree';
import { isComment, looksLikeConllu } from '../language/trees/looks-like-conllu';
import { locate } from '../ptd/errors';
import { glosser, type Glossed } from '../translate/gloss';
import { transferrer, type TransferredNode } from '../translate/trees/transfer';
import { sourceOf, type OpenSide } from './sources';
import { dictionariesOf, type Assembly } from './translators';

type Lines = AsyncIterable<readonly string[]>;

export interface GlossedSentence {
  readonly words: readonly Glossed[];
  /** For a tree, whose `words` are its lemmas. */
  readonly nodes?: readonly TransferredNode[];
}

export interface Recognised {
  readonly lines: Lines;
  readonly input: keyof typeof MODELS_FOR;
}

/** Reads as far as the first line that is no comment, and then gives all the lines. */
export async function recogniseLines(batches: Lines): Promise<Recognised> {
  const source = batches[Symbol.asyncIterator]();
  const held: (readonly string[])[] = [];
  while (held.at(-1)?.every(isComment) ?? true) {
    const next = await source.next();
    if (next.done) break;
    held.push(next.value);
  }
  async function* lines(): Lines {
    yield* held;
    yield* { [Symbol.asyncIterator]: () => source };
  }
  return { lines: lines(), input: looksLikeConllu(held.flat().join('\n')) ? 'trees' : 'text' };
}

export async function* glossLines(
  { lines, input }: Recognised,
  asked: OpenSide,
  assembly: Assembly,
): AsyncIterable<GlossedSentence> {
  const source = sourceOf(asked);
  const dictionaries = await dictionariesOf([source], input, assembly);
  if (input === 'trees') {
    const transfer = transferrer(dictionaries);
    for await (const { words } of parseConllu(lines)) {
      const nodes = await transfer(deepTree(words, source.origin.from));
      yield { words: nodes.map(({ lemmas }) => lemmas), nodes };
    }
    return;
  }
  const gloss = glosser(dictionaries);
  let line = 0;
  for await (const sentences of lines) {
    for (const sentence of sentences) {
      line++;
      yield {
        words: await gloss(sentence).catch((error: unknown) => {
          throw locate(error, { line });
        }),
      };
    }
  }
}
