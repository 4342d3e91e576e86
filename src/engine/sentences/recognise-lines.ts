import { isComment, looksLikeConllu } from '../../language/trees/looks-like-conllu';

type Lines = AsyncIterable<readonly string[]>;

export interface Recognised {
  readonly lines: Lines;
  readonly input: 'text' | 'trees';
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
