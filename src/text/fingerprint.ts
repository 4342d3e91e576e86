import { release } from '../ptd/grow';

/** 53 bits, so that two different texts among millions practically never share one. */
export function fingerprint(text: string): number {
  let low = 0x811c9dc5;
  let high = 0x1b873593;
  for (let i = 0; i < text.length; i++) {
    low = Math.imul(low ^ text.charCodeAt(i), 0x01000193);
    high = Math.imul(high ^ text.charCodeAt(i), 0x5bd1e995);
    high ^= high >>> 15;
  }
  return (high >>> 11) * 2 ** 32 + (low >>> 0);
}

/** From fingerprints, or other whole numbers, to counts or places, in a quarter of a `Map`'s room. */
export class FingerprintMap {
  size = 0;
  private keys = new Float64Array(1 << 8);
  /** One more than the value, so that 0 is an empty slot. */
  private values = new Uint32Array(1 << 8);

  get(key: number): number | undefined {
    const value = this.values[this.slotOf(key)];
    return value ? value - 1 : undefined;
  }

  set(key: number, value: number): void {
    const slot = this.slotOf(key);
    if (!this.values[slot]) this.size++;
    [this.keys[slot], this.values[slot]] = [key, value + 1];
    if (this.size > 0.75 * this.keys.length) this.grow();
  }

  private slotOf(key: number): number {
    const { keys, values } = this;
    const mask = keys.length - 1;
    let slot = Math.imul(key ^ (key / 2 ** 32), 0x9e3779b1) >>> Math.clz32(mask);
    while (values[slot] && keys[slot] !== key) slot = (slot + 1) & mask;
    return slot;
  }

  private grow(): void {
    const { keys, values } = this;
    [this.keys, this.values] = [
      new Float64Array(2 * keys.length),
      new Uint32Array(2 * keys.length),
    ];
    for (let old = 0; old < keys.length; old++) {
      if (!values[old]) continue;
      const slot = this.slotOf(keys[old]);
      [this.keys[slot], this.values[slot]] = [keys[old], values[old]];
    }
    release(keys, values);
  }
}
