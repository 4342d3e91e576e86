import type { Bytes, Chunks } from '../../src/io/bytes';

const CHUNKS_PER_PART = 256;

/** Parts become blobs as they come, which lets the browser move them out of memory. */
export async function toBlob(chunks: Chunks | Iterable<Uint8Array>): Promise<Blob> {
  const parts: Blob[] = [];
  const waiting: Bytes[] = [];
  for await (const chunk of chunks) {
    if (waiting.push(chunk as Bytes) === CHUNKS_PER_PART) parts.push(new Blob(waiting.splice(0)));
  }
  return new Blob([...parts, ...waiting], { type: 'application/octet-stream' });
}
