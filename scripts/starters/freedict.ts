/** FreeDict's articles, reduced to weighted word pairs. */
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { kindOfWord } from '../../src/text/word-kind';

export type WordPair = readonly [word: string, translation: string, weight: number];

const BASE_64 = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/';
const fromBase64 = (digits: string): number =>
  [...digits].reduce((value, digit) => value * 64 + BASE_64.indexOf(digit), 0);

/** Grammar, usage labels and pronunciation. */
const LABELS = /<[^>]*>|\[[^\]]*\]|\([^)]*\)|\{[^}]*\}|(?<=\s)\/.*\//g;
const NOUN_WEIGHT = 2;
const ADJECTIVE_WEIGHT = 0.4;
const SENSE_NUMBER = /^\s*(?:[IVX]+\.\s+)?(?:\d+\.\s+)?/;

function tidy(text: string): string {
  return text
    .replaceAll('‐', '-')
    .replace(/\s\d+\.\s*$/, '')
    .replace(/\s+/g, ' ')
    .trim()
    .normalize();
}

export const isTerm = (text: string): boolean =>
  kindOfWord(text) === 'word' && text.split(' ').length <= 3 && text.length < 40;

/** The line under the headword has its translations, and so has each numbered sense. Other lines are definitions and examples. */
function pairsOf(article: string): WordPair[] {
  const [heading, ...body] = article.split('\n').filter((line) => line.trim());
  const word = tidy(heading?.replace(LABELS, '') ?? '');
  if (!isTerm(word)) return [];
  // A word that is looked up on its own is most often meant as a noun.
  const weight = /<n\b/i.test(heading)
    ? NOUN_WEIGHT
    : /<adj\b/i.test(heading)
      ? ADJECTIVE_WEIGHT
      : 1;
  const senses = body.filter((line, i) => i === 0 || /^ ?(?:[IVX]+\.|\d+\. +\S)/.test(line));
  return senses.flatMap((line, sense) =>
    line
      .replace(LABELS, '')
      .replace(SENSE_NUMBER, '')
      .split(/[,;]/)
      .map(tidy)
      .filter(isTerm)
      .map((translation, place): WordPair => [
        word,
        translation,
        weight / Math.sqrt((sense + 1) * (place + 1)),
      ]),
  );
}

const cache = new Map<string, WordPair[]>();

function readFreeDict(root: string, name: string): WordPair[] {
  const path = join(root, `usr/share/dictd/freedict-${name}`);
  if (!cache.has(path) && existsSync(`${path}.index`)) {
    const articles = gunzipSync(readFileSync(`${path}.dict.dz`));
    const places = new Set(
      readFileSync(`${path}.index`, 'utf8')
        .split('\n')
        .map((line) => line.slice(line.indexOf('\t') + 1)),
    );
    cache.set(
      path,
      [...places].flatMap((place) => {
        const [start, length] = place.split('\t').map(fromBase64);
        return length ? pairsOf(articles.toString('utf8', start, start + length)) : [];
      }),
    );
  }
  return cache.get(path) ?? [];
}

/** From the dictionaries of both directions. Languages are FreeDict's three-letter codes. */
export function freeDictPairs(root: string, from: string, to: string): WordPair[] {
  return [
    ...readFreeDict(root, `${from}-${to}`),
    ...readFreeDict(root, `${to}-${from}`).map(([word, translation, weight]): WordPair => [
      translation,
      word,
      weight,
    ]),
  ];
}
