/** The part of English's pack that every shipped sentence model shares. */
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { requireLanguage } from '../../src/language/load';
import type { UsageFile } from '../../src/language/pack/usage';
import { tally, trainPhrases } from '../../src/translate/search/phrases/train-phrases';
import { phrasebookRows } from '../phrasebook/tables';
import type { Folders } from '../starters/folders';
import { unpackedLines } from '../unpacked';
import { senseCues } from './sense-cues';
import { tatoebaPairs, tokensOfLine, treebankOf, PHRASEBOOK_SAY } from './texts';

const SIZES = { phrases: 0, patterns: 0, ngrams: 800_000, tagGrams: 50_000 };
/** In characters. Shorter segments of Debian's are labels. */
const LEAST_PROSE = 40;

/** WordNet's examples have the words of news and of formal writing, which everyday sentences lack. */
const wordnetExamples = (packages: string): string[] =>
  ['noun', 'verb', 'adj', 'adv'].flatMap((part) =>
    Array.from(
      readFileSync(join(packages, `usr/share/wordnet/data.${part}`), 'utf8').matchAll(
        /[;|] "([^"\n]+)"/g,
      ),
      ([, example]) => (/[.!?]$/.test(example) ? example : `${example}.`),
    ),
  );

/** A sentence's first word keeps its capital only if it usually has one. */
function trueCased(sentences: readonly string[][]): string[][] {
  const counts = tally(sentences.map((words) => words.slice(1)));
  const usual = (word: string): string =>
    (counts.get(word.toLowerCase()) ?? 0) > (counts.get(word) ?? 0) ? word.toLowerCase() : word;
  return sentences.map((words) => words.map(usual));
}

export async function englishUsage(
  folders: Folders,
  languages: readonly string[],
): Promise<UsageFile> {
  const { data, packages } = folders;
  const everyday = languages.map((language) => tatoebaPairs(data, language));
  const unseen = new Set(everyday.flatMap(({ heldOut }) => heldOut.map(([english]) => english)));
  const lines = new Set([
    ...everyday.flatMap(({ all }) => all.map(([english]) => english)),
    ...(await treebankOf(data, 'en')).texts,
    ...wordnetExamples(packages),
    ...unpackedLines(join(data, 'corpora/debian.en-pt.en.xz')).filter(
      (line) => line.length >= LEAST_PROSE,
    ),
  ]);
  const text = [
    ...[...lines].filter((line) => !unseen.has(line)),
    ...phrasebookRows('sentences', 'en').flatMap(([, , sentence]) =>
      new Array<string>(PHRASEBOOK_SAY).fill(sentence),
    ),
  ].map((line) => tokensOfLine(line, 'en'));
  const { grammar } = await requireLanguage('en');
  const ngrams = trainPhrases([], { sizes: SIZES, grammar, text: trueCased(text) });
  return { ngrams: new Int8Array(ngrams), cues: await senseCues(folders, languages) };
}
