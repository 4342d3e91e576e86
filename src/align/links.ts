import { grown } from '../ptd/grow';

/** Links between the tokens of two texts. */
export interface Links {
  readonly own: Uint32Array;
  readonly other: Uint32Array;
  readonly strengths: Float32Array;
}

export class LinkList {
  private own: Uint32Array;
  private other: Uint32Array;
  private strengths: Float32Array;
  private size = 0;

  /** It grows past `room` if it must. */
  constructor(room: number) {
    [this.own, this.other, this.strengths] = [
      new Uint32Array(room),
      new Uint32Array(room),
      new Float32Array(room),
    ];
  }

  add(own: number, other: number, strength: number): void {
    if (this.size === this.own.length)
      [this.own, this.other, this.strengths] = [
        grown(this.own, 1),
        grown(this.other, 1),
        grown(this.strengths, 1),
      ];
    this.own[this.size] = own;
    this.other[this.size] = other;
    this.strengths[this.size++] = strength;
  }

  finish(): Links {
    const { own, other, strengths, size } = this;
    return {
      own: own.subarray(0, size),
      other: other.subarray(0, size),
      strengths: strengths.subarray(0, size),
    };
  }
}

/** For runs of links in the order of their own tokens. Each call tells of those that are left before the token `end`. */
export function linkReader(runs: readonly Links[]): (end: number, onLink: LinkList['add']) => void {
  let [run, next] = [0, 0];
  return (end, onLink) => {
    for (; run < runs.length; run++, next = 0) {
      const { own, other, strengths } = runs[run];
      for (; next < own.length; next++) {
        if (own[next] >= end) return;
        onLink(own[next], other[next], strengths[next]);
      }
    }
  };
}
