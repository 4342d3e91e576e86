type Column = Uint8Array | Uint32Array | Float32Array | Float64Array;

/** A copy of `column` with room for at least `needed` items. */
export function grown<T extends Column>(column: T, needed: number): T {
  const Kind = column.constructor as new (length: number) => T;
  const larger = new Kind(Math.max(needed, column.length * 2));
  larger.set(column);
  return larger;
}

/** Gives a column's memory back now, where the engine can, and not at some later collection. It is unusable afterwards. */
export function release({ buffer }: Column): void {
  (buffer as { transfer?(length: number): unknown }).transfer?.(0);
}
