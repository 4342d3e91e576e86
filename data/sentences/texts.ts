/** The text that sentence models learn from. */
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { parseConllu, type Word } from '../../src/language/trees/conllu';
import { tokensToTranslate } from '../../src/translate/analysis/tokens';
import { phrasebookRows } from '../phrasebook/tables';
import { unpackedLines } from '../unpacked';

/** English first. */
export type Pair = readonly string[];

const HELD_OUT = 800;
/** The phrasebook is just what a traveller says, and is well translated, so each of its sentences counts this many times. */
export const PHRASEBOOK_SAY = 3;

export const tokensOfLine = (line: string, language: string): string[] =>
  tokensToTranslate(line, language).map(({ text }) => text);

export function pairsIn(data: string, name: string, language: string): Pair[] {
  const [english, other] = ['en', language].map((side) =>
    unpackedLines(join(data, `${name}.en-${language}.${side}.xz`)),
  );
  return english.map((line, i) => [line, other[i]]);
}

/** Tatoeba's sentences. Those that are held out share no side with the rest. */
export function tatoebaPairs(
  data: string,
  language: string,
): { kept: Pair[]; heldOut: Pair[]; all: Pair[] } {
  const all = pairsIn(data, 'everyday/train', language);
  const heldOut = all
    .filter((_, i) => i % Math.floor(all.length / HELD_OUT) === 0)
    .slice(0, HELD_OUT);
  const unseen = new Set(heldOut.flat());
  return { all, heldOut, kept: all.filter((pair) => !pair.some((text) => unseen.has(text))) };
}

export const phrasebookPairs = (language: string): Pair[] =>
  phrasebookRows('sentences', language).map((row) => row.slice(0, 2));

/** A dish has a description, and no translation. */
export const labelPairs = (language: string): Pair[] =>
  phrasebookRows('labels', language).flatMap(([place, label, english]) =>
    place === 'dish' ? [] : [[english.split(/\s*[;(]/)[0], label]],
  );

/** Empty for a language that has none. */
export async function treebankOf(
  data: string,
  language: string,
): Promise<{ trees: (readonly Word[])[]; texts: string[] }> {
  const path = [`grammar/train.${language}`, `sources/trees/${language}`]
    .map((name) => join(data, `${name}.conllu.xz`))
    .find(existsSync);
  const lines = path ? unpackedLines(path) : [];
  const trees: (readonly Word[])[] = [];
  for await (const { words } of parseConllu([lines])) trees.push(words);
  return { trees, texts: lines.flatMap((line) => /^# text = (.*)/.exec(line)?.[1] ?? []) };
}
