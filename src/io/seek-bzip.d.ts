/** The parts of seek-bzip 2.0.0 that bzip2.ts drives; package.json pins that version. */
declare module 'seek-bzip' {
  class Stream {
    readByte: () => number;
    writeByte: (byte: number) => void;
  }

  export default class Bunzip {
    static Stream: typeof Stream;
    constructor(input: Stream, output: Stream);
    reader: { read(bits: number): number };
    streamCRC: number;
    _init_block(): boolean;
    _read_bunzip(): void;
  }
}
