import { LIMITS, overLimit } from '../ptd/limits';

export type Bytes = Uint8Array<ArrayBuffer>;
export type Chunks = AsyncIterable<Uint8Array>;

export function concat(parts: readonly Uint8Array[]): Bytes {
  const whole = new Uint8Array(parts.reduce((size, part) => size + part.length, 0));
  let written = 0;
  for (const part of parts) {
    whole.set(part, written);
    written += part.length;
  }
  return whole;
}

/** `magic` has one character a byte. */
export function startsWith(bytes: Uint8Array, magic: string): boolean {
  return [...magic].every((character, i) => bytes[i] === character.charCodeAt(0));
}

export async function readWhole(chunks: Chunks): Promise<Bytes> {
  const limit = LIMITS.wholeFileBytes;
  const parts: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of chunks) {
    size += chunk.length;
    if (size > limit) throw overLimit(limit, 'bytes for this kind of file');
    parts.push(chunk);
  }
  return concat(parts);
}

/** Safari cannot iterate a stream itself. */
export async function* chunksOfStream(stream: ReadableStream<Uint8Array>): Chunks {
  const reader = stream.getReader();
  try {
    for (let next = await reader.read(); !next.done; next = await reader.read()) yield next.value;
  } finally {
    // A failed stream has already thrown from `read`.
    await reader.cancel().catch(() => undefined);
  }
}

/** What `produce` writes. The stream ends only if it succeeds, so a failure never passes for the end. */
export async function* chunksWrittenBy(
  produce: (writable: WritableStream<Uint8Array>) => Promise<unknown>,
): Chunks {
  let fail: (error: unknown) => void = () => undefined;
  const { readable, writable } = new TransformStream<Uint8Array, Uint8Array>({
    start: (controller) => void (fail = (error) => controller.error(error)),
  });
  produce(writable)
    .then(() => writable.close())
    .catch(fail);
  yield* chunksOfStream(readable);
}

export function streamOfChunks(chunks: Chunks | Iterable<Uint8Array>): ReadableStream<Uint8Array> {
  const source =
    Symbol.asyncIterator in chunks ? chunks[Symbol.asyncIterator]() : chunks[Symbol.iterator]();
  return new ReadableStream({
    async pull(controller) {
      const next = await source.next();
      if (next.done) controller.close();
      else controller.enqueue(next.value);
    },
  });
}
