import { guessTextLanguage } from '../../language/guess-language';
import { textWith } from '../../memory/segment';
import { baseLanguage, type Languages, type LanguageTag } from '../../ptd/languages';
import { pairOf, pick } from '../corpus/pairs';
import { languageOfFile } from '../corpus/plain-lines';
import { readCorpus } from '../corpus/read-corpus';
import type { Corpus, Unit } from '../corpus/unit';
import type { ReadOptions } from '../options';
import { languagesInName } from './file-names';

export interface Survey {
  /** With how many units have each, the commonest first. */
  readonly found: readonly { readonly language: string; readonly units: number }[];
  /** The pair that was asked for, with the likeliest for whatever was not. */
  readonly languages: Languages;
  /** Source and target, as they were written. */
  readonly sample: readonly (readonly string[])[];
  readonly usable: number;
  /** Whether any unit has both languages, translated or not. */
  readonly hasPair: boolean;
  /** What is wrong with the first unit, where something is with every one. */
  readonly fault?: string;
  /** Otherwise the figures are for the start of each file. */
  readonly isComplete: boolean;
}

const SURVEYED_UNITS = 30_000;
/** About a second's reading. */
const CHECKED_BYTES = 32 << 20;

const unitsEach = ({ parts }: Corpus): number =>
  Math.max(200, Math.floor(SURVEYED_UNITS / parts.length));

/** Only a plain file's size is known before it is read. */
const plainBytes = ({ parts }: Corpus): number =>
  parts
    .flatMap(({ files }) => files)
    .reduce((sum, file) => sum + (file.asBlob ? file.storedSize : Infinity), 0);

/** What reading the surveyed units in these languages skips or assumes. It fails if the rest is cut short, where that is quick to tell. */
export async function remarksOn(
  corpus: Corpus,
  options: ReadOptions,
  languages: Languages,
): Promise<string[]> {
  const checksRest = plainBytes(corpus) <= CHECKED_BYTES;
  const reading = { options, languages, mostUnits: unitsEach(corpus), checksRest };
  const read = await readCorpus(corpus, reading, (unit) => pairOf(unit, languages, true).skipped);
  return read.remarks;
}

/** A quick look at a corpus: its languages, and whether the pair has anything in it. */
export async function survey({ parts }: Corpus, options: ReadOptions): Promise<Survey> {
  const units: Unit[] = [];
  const mostUnits = unitsEach({ parts });
  const { isComplete } = await readCorpus({ parts }, { options, mostUnits }, (unit) => {
    // Trees are large, and not needed here.
    units.push({
      ...unit,
      variants: unit.variants.map((each) => ({ ...each, parsed: undefined })),
    });
    return undefined;
  });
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
  function guess(side: number): LanguageTag {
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
  const other = (taken: LanguageTag | undefined): LanguageTag =>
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
  const likeliest = { from, to: !options.to && to === from ? null : to };
  const having = (pair: Languages): number =>
    units.filter(({ variants }) => !pick(variants, pair).includes(undefined)).length;
  const plain = { from: baseLanguage(likeliest.from), to: baseLanguage(likeliest.to) };
  /** Until the user chooses a variety, none is left out. */
  function widened(pair: Languages, side: keyof Languages): Languages {
    const isOpen = !options[side] && plain[side] !== pair[side] && plain.from !== plain.to;
    return isOpen && having({ ...plain, [side]: pair[side] }) < having(plain)
      ? { ...pair, [side]: plain[side] }
      : pair;
  }
  const languages = widened(widened(likeliest, 'from'), 'to');

  const pairs = units.flatMap((unit) => {
    const { segments, skipped } = pairOf(unit, languages, false);
    return skipped ? [] : [segments.map((segment) => textWith(segment, (shown) => shown))];
  });
  const short = pairs.filter(([source]) => source.length > 20 && source.length < 90);
  return {
    found,
    languages,
    sample: (short.length > 2 ? short : pairs).slice(0, 3),
    usable: pairs.length,
    hasPair: having(languages) > 0 || (units.length > 0 && units.every(({ fault }) => fault)),
    fault: units.every(({ fault }) => fault) ? units[0]?.fault?.slice(1).join(' ') : undefined,
    isComplete,
  };
}

export function nothingUsable({ found, languages, hasPair, fault }: Survey): string {
  if (fault) return `there are only ${fault}`;
  if (hasPair || found.length === 0) return 'no sentence is translated yet';
  const wanted = languages.from && languages.to ? ` in ${languages.from} and ${languages.to}` : '';
  return `there is no translated sentence${wanted}${found.length ? `; the languages in it are ${found.map(({ language }) => language).join(', ')}` : ''}`;
}
