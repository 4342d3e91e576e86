export type Column = Uint8Array | Int32Array | Uint32Array | Float32Array | Float64Array;

/** A copy of `column` with room for at least `needed` items. */
export function grown<T extends Column>(column: T, needed: number): T {
  const Kind = column.constructor as new (length: number) => T;
  const larger = new Kind(Math.max(needed, column.length * 2));
  larger.set(column);
  return larger;
}

/** The same, for a column that nothing else points into: the old one is released. */
export function regrown<T extends Column>(column: T, needed: number): T {
  const larger = grown(column, needed);
  release(column);
  return larger;
}

/** Below this, waiting for the collector is cheaper. */
const LEAST_RELEASED_BYTES = 1 << 17;
/** Once any buffer has been detached, V8 runs all typed-array code a little slower. A small job never gets this far. */
let bytesToSpare = 24 << 20;

/** Node 20 has no `transfer`, but it frees what is posted to a closed port. */
let nowhere: MessagePort | undefined;

function closedPort(): MessagePort {
  const { port1 } = new MessageChannel();
  port1.close();
  return port1;
}

/** Gives large columns' memory back now, and not at some later collection. They are unusable afterwards. */
export function release(...columns: Column[]): void {
  for (const column of columns) {
    const buffer = column.buffer as ArrayBuffer & { transfer?(length: number): unknown };
    if (buffer.byteLength < LEAST_RELEASED_BYTES) continue;
    if ((bytesToSpare -= buffer.byteLength) > 0) continue;
    if (buffer.transfer) buffer.transfer(0);
    else (nowhere ??= closedPort()).postMessage(null, [buffer]);
  }
}
