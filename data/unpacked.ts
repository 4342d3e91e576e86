import { execFileSync } from 'node:child_process';

/** The text of an xz file. */
export const unpacked = (path: string): string =>
  execFileSync('xz', ['-dc', path], { encoding: 'utf8', maxBuffer: 2 ** 30 });

export const unpackedLines = (path: string): string[] => unpacked(path).trimEnd().split('\n');
