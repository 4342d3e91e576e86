import { cleanSegment, tidySpaces } from '../../memory/clean';
import { textWith, type Segment } from '../../memory/segment';
import { baseLanguage, languageFits, takesVariety, type Languages } from '../../ptd/languages';
import { inOtherVariety, type Reason } from '../report';
import { SKIPPED_UNITS, type Unit, type Variant } from './unit';

/** A variant without a language takes whichever side is left, in order. */
export function pick(
  variants: readonly Variant[],
  { from, to }: Languages,
): (Variant | undefined)[] {
  const find = (wanted: string | null, taken?: Variant): Variant | undefined =>
    wanted === null
      ? undefined
      : (variants.find((each) => each !== taken && each.language === wanted) ??
        variants.find(
          (each) =>
            each !== taken &&
            each.language &&
            each.language !== (wanted === from ? to : from) &&
            takesVariety(wanted, each.language),
        ));
  const source = find(from);
  const target = find(to, source);
  const spare = variants.filter((each) => each !== source && each !== target);
  const take = (wanted: string | null): Variant | undefined => {
    const at = spare.findIndex(({ language }) => language === null || wanted === null);
    return at < 0 ? undefined : spare.splice(at, 1)[0];
  };
  return [source ?? take(from), target ?? take(to)];
}

/** A plain language takes every variety, so a unit with several gives a further pair for each. */
export function inOtherVarieties(unit: Unit, languages: Languages): Unit[] {
  if (unit.variants.length <= 2 || languageFits(languages.from, languages.to)) return [];
  const picked = pick(unit.variants, languages).filter((variant) => variant !== undefined);
  return [languages.from, languages.to].flatMap((wanted, side) =>
    unit.variants
      .filter(
        (each) =>
          picked.length === 2 && !picked.includes(each) && baseLanguage(each.language) === wanted,
      )
      .map((each) => ({ ...unit, variants: picked.with(side, each) })),
  );
}

export type Pair = readonly [source: string, target: string];

/** A unit's two segments, or else why it is of no use. `pair` is their texts, cleaned for alignment. */
export type Picked =
  | { pair: Pair; segments: readonly Segment[]; skipped?: undefined }
  | { pair?: Pair; segments?: undefined; skipped: Reason };

/** Why a unit lacks one of the two languages. */
function whyLacking({ variants }: Unit, languages: Languages): Reason {
  const plain = { from: baseLanguage(languages.from), to: baseLanguage(languages.to) };
  const [strict, loose] = [pick(variants, languages), pick(variants, plain)];
  const side = strict.indexOf(undefined);
  const [wanted, found] = [side ? languages.to : languages.from, loose[side]?.language];
  return wanted && found && !loose.includes(undefined) && !takesVariety(wanted, found)
    ? inOtherVariety('unit', 'units', found, wanted)
    : SKIPPED_UNITS.otherLanguages;
}

/** Text that is already tokenised keeps every token. */
export function pairOf(unit: Unit, languages: Languages, isTokenized: boolean): Picked {
  if (unit.fault) return { skipped: unit.fault };
  const [first, second] = pick(unit.variants, languages);
  if (!first || !second) return { skipped: whyLacking(unit, languages) };
  if (first.isOverlong || second.isOverlong) return { skipped: SKIPPED_UNITS.overlong };
  const segments = [first, second].map(({ text, codes, language }) => ({
    text,
    codes,
    variety: language?.includes('-') ? language : undefined,
  }));
  const [source, target] = segments.map((segment) => textWith(segment, () => ' '));
  if (source.includes('\ufffd') || target.includes('\ufffd'))
    return { skipped: SKIPPED_UNITS.undecodable };
  const pair: Pair = isTokenized
    ? [tidySpaces(source), tidySpaces(target)]
    : [cleanSegment(source, target), cleanSegment(target, source)];
  if (!source.trim()) return { skipped: SKIPPED_UNITS.empty };
  if (!target.trim()) return { skipped: SKIPPED_UNITS.untranslated };
  if (source.trim() !== target.trim()) return { pair, segments };
  return { pair, skipped: pair[0] ? SKIPPED_UNITS.untranslated : SKIPPED_UNITS.empty };
}

/** Cleaning may leave nothing to align, as of “%1 of %2” and “%2: %1”. */
export function isTeaching([source, target]: Pair): boolean {
  return source !== '' && target !== '' && source !== target;
}
