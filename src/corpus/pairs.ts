import type { Reason } from '../formats/report';
import { languageFits, type Languages } from '../ptd/language';
import { cleanSegment, tidySpaces } from './clean';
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
            languageFits(each.language, wanted),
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

export type Pair = readonly [source: string, target: string];

/** A unit's two texts, cleaned, or else why it is of no use. Text that is already tokenised keeps every token. */
export function pairOf(
  unit: Unit,
  languages: Languages,
  isTokenized: boolean,
): { pair: Pair; skipped?: Reason } | { pair?: Pair; skipped: Reason } {
  if (unit.fault) return { skipped: unit.fault };
  const [source, target] = pick(unit.variants, languages).map((variant) => variant?.text);
  if (source === undefined || target === undefined)
    return { skipped: SKIPPED_UNITS.otherLanguages };
  if (source.includes('\ufffd') || target.includes('\ufffd'))
    return { skipped: SKIPPED_UNITS.undecodable };
  const pair: Pair = isTokenized
    ? [tidySpaces(source), tidySpaces(target)]
    : [cleanSegment(source, target), cleanSegment(target, source)];
  if (!pair[0]) return { skipped: SKIPPED_UNITS.empty };
  if (!pair[1])
    return { skipped: target.trim() ? SKIPPED_UNITS.empty : SKIPPED_UNITS.untranslated };
  return pair[0] === pair[1] ? { pair, skipped: SKIPPED_UNITS.untranslated } : { pair };
}

/** 53 bits, so that two different pairs among millions practically never share one. */
export function fingerprint([source, target]: Pair): number {
  const text = `${source}\t${target}`;
  let low = 0x811c9dc5;
  let high = 0x1b873593;
  for (let i = 0; i < text.length; i++) {
    low = Math.imul(low ^ text.charCodeAt(i), 0x01000193);
    high = Math.imul(high ^ text.charCodeAt(i), 0x5bd1e995);
    high ^= high >>> 15;
  }
  return (high >>> 11) * 2 ** 32 + (low >>> 0);
}
