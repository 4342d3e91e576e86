/** Source and target tokens, in the order of the first. */
export class Links {
  own!: Uint32Array;
  other!: Uint32Array;
  strengths!: Float32Array;
}

export class LinkList {
  private readonly links: Links;
  private size: i32 = 0;

  constructor(room: i32) {
    this.links = {
      own: new Uint32Array(room),
      other: new Uint32Array(room),
      strengths: new Float32Array(room),
    };
  }

  add(own: i32, other: i32, strength: f64): void {
    this.links.own[this.size] = own;
    this.links.other[this.size] = other;
    this.links.strengths[this.size++] = f32(strength);
  }

  finish(): Links {
    return {
      own: this.links.own.subarray(0, this.size),
      other: this.links.other.subarray(0, this.size),
      strengths: this.links.strengths.subarray(0, this.size),
    };
  }
}
