import type { ReadOptions } from '../formats/options';
import { Report } from '../formats/report';
import { languagesInName } from '../import/file-names';
import { baseLanguage, type Language, type Languages } from '../ptd/language';
import { guessTextLanguage } from '../text/guess-language';
import { pairOf, type Pair } from './pairs';
import { languageOfFile } from './plain-lines';
import type { Corpus } from './plan';
import { readPart } from './read-corpus';
import { SKIPPED_UNITS, type Unit } from './unit';

export interface Survey {
  /** With how many units have each, the commonest first. */
  readonly found: readonly { readonly language: string; readonly units: number }[];
  /** The pair that was asked for, with the likeliest for whatever was not. */
  readonly languages: Languages;
  readonly sample: readonly Pair[];
  readonly usable: number;
  /** Whether any unit has both languages, translated or not. */
  readonly hasPair: boolean;
  /** Otherwise the figures are for the start of each file. */
  readonly isComplete: boolean;
}

const SURVEYED_UNITS = 30_000;

/** A quick look at a corpus: its languages, and whether the pair has anything in it. */
export async function survey({ parts }: Corpus, options: ReadOptions): Promise<Survey> {
  const units: Unit[] = [];
  let isComplete = true;
  for (const part of parts) {
    const limit = units.length + Math.max(200, SURVEYED_UNITS / parts.length);
    await readPart(
      part,
      options,
      new Report(),
      // Trees are large, and not needed here.
      ({ variants, ...unit }) =>
        units.push({
          ...unit,
          variants: variants.map(({ language, text }) => ({ language, text })),
        }) < limit || (isComplete = false),
    );
  }
  const counts = new Map<string, number>();
  for (const { variants } of units) {
    for (const language of new Set(variants.map((variant) => variant.language)))
      if (language) counts.set(language, (counts.get(language) ?? 0) + 1);
  }
  const found = [...counts]
    .map(([language, units]) => ({ language, units }))
    .sort((a, b) => b.units - a.units);

  const named = languagesInName(parts[0].files[0].path);
  /** For a side that the files leave unlabelled. */
  function guess(side: number): Language {
    const texts = units
      .slice(0, 2000)
      .flatMap(({ variants }) => (variants[side]?.language === null ? [variants[side].text] : []));
    if (texts.length === 0) return null;
    return (
      (side ? languageOfFile(parts[0].files[0].path.replace(/\.\w+$/, '')).language : null) ??
      guessTextLanguage(texts) ??
      (side ? named.to : (named.from ?? parts[0].reader.usualSource ?? null))
    );
  }
  const other = (taken: Language | undefined): Language =>
    (
      found.find(({ language }) => baseLanguage(language) !== baseLanguage(taken ?? null)) ??
      found.find(({ language }) => language !== taken)
    )?.language ?? null;
  const isUnlabelled = (side: number): boolean =>
    units.length > 0 && units.every(({ variants }) => !variants[side]?.language);
  const from =
    options.from ??
    (isUnlabelled(0) && (!options.to || baseLanguage(options.to) !== guess(0))
      ? guess(0)
      : other(options.to));
  const to = options.to ?? other(from) ?? guess(1) ?? guess(0);
  const languages = { from, to: !options.to && to === from ? null : to };

  const pairs = units
    .map((unit) => pairOf(unit, languages, false))
    .flatMap(({ pair, skipped }) => (pair && !skipped ? [pair] : []));
  const short = pairs.filter(([source]) => source.length > 20 && source.length < 90);
  return {
    found,
    languages,
    sample: (short.length > 2 ? short : pairs).slice(0, 3),
    usable: pairs.length,
    hasPair: units.some(
      (unit) => pairOf(unit, languages, true).skipped !== SKIPPED_UNITS.otherLanguages,
    ),
    isComplete,
  };
}

export function nothingUsable({ found, languages, hasPair }: Survey): string {
  if (hasPair || found.length === 0) return 'no sentence is translated yet';
  const wanted = languages.from && languages.to ? ` in ${languages.from} and ${languages.to}` : '';
  return `there is no translated sentence${wanted}${found.length ? `; the languages in it are ${found.map(({ language }) => language).join(', ')}` : ''}`;
}
