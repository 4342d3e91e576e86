import { fingerprint } from '../formats/corpus/pairs';
import { grown } from '../ptd/grow';

/** Four neighbours, and whether it was surely a noun. */
const FIELDS = 5;

/** What ranking needs of a candidate's only occurrence so far, in a fiftieth of a candidate's room. */
export class SeenOnce {
  private readonly places = new Map<number, number>();
  private fields = new Uint32Array(0);
  private size = 0;

  put(key: number | string, neighbours: readonly number[], sureNouns: number): void {
    if (this.size === this.fields.length) this.fields = grown(this.fields, FIELDS);
    this.fields.set([...neighbours, sureNouns], this.size);
    this.places.set(fingerprint([String(key)]), this.size);
    this.size += FIELDS;
  }

  get(key: number | string): { neighbours: number[]; sureNouns: number } | undefined {
    const at = this.size ? this.places.get(fingerprint([String(key)])) : undefined;
    if (at === undefined) return undefined;
    const neighbours = [...this.fields.subarray(at, at + FIELDS - 1)];
    return { neighbours, sureNouns: this.fields[at + FIELDS - 1] };
  }
}
