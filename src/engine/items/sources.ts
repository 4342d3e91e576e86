import { languagesOfSide } from '../../item/item';
import type { Source } from '../../lookup/answer';
import type { LanguageTag } from '../../ptd/languages';
import type { OpenItem, OpenSide } from './open-item';

export interface ItemSource extends Source {
  readonly item: OpenItem;
}

/** One direction of an item, ready to search. */
export function sourceOf({ item, side }: OpenSide, isOpposite = false): ItemSource {
  const leg = item.legs?.[side];
  return {
    item,
    firstLeg: leg?.item.lexicon(side ? 1 - leg.side : leg.side),
    origin: {
      itemId: item.id,
      itemName: item.about.name,
      side,
      isEstimate: side >= item.directionCount,
      isOpposite,
      ...(item.legs && { isThroughEnglish: true }),
      ...languagesOfSide(item.languages, side),
    },
    isGlossary: item.isGlossary,
    notes: item.notes,
    lexicon: item.lexicon(side),
  };
}

export const oppositeOf = ({ item, side }: OpenSide): ItemSource =>
  sourceOf({ item, side: 1 - side }, true);

/** Both directions of each item. */
export function sourcesOf(sides: readonly OpenSide[]): ItemSource[] {
  return sides.flatMap((each) => [sourceOf(each), oppositeOf(each)]);
}

/** The language that some sources of one direction translate from. */
export const languageOf = (sources: readonly ItemSource[]): LanguageTag =>
  sources.map(({ origin }) => origin.from).find(Boolean) ?? null;
