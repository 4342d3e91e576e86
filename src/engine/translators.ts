/** How the dictionaries that translate a sentence are put together. */
import QuickLRU from 'quick-lru';
import { hasModel, modelName, MODELS_FOR, type ModelKind } from '../item/models';
import { acceptedTerms } from '../item/term-work';
import { loadAnalyser } from '../language/load';
import { lexiconOf, type Lexicon } from '../lookup/lexicon';
import type { PagedTable } from '../ptd/paged-table';
import { glossaryItem } from '../terminology/glossary';
import { derivedTranslator, isGuessable } from '../translate/derive/derived';
import type { Dictionaries } from '../translate/dictionaries';
import type { Translator, TranslatorPart } from '../translate/translator';
import type { ItemSource } from './sources';

export interface Assembly {
  /** By default, all that the items have. */
  readonly use?: readonly TranslatorPart[];
  /** They come before everything else. */
  readonly glossaries?: readonly Lexicon[];
  /** If given, it is told of a word whose guess would need rules to be learned first, and that word gets none. */
  readonly onUnlearned?: () => void;
}

/** Rules are learned from about this many pages, which is the whole of most dictionaries. */
const SAMPLED_PAGES = 150;
/** Each costs the learning of its rules, and the largest guess best. */
const GUESSING_ITEMS = 2;

/** Enough for both directions of a pair, and of the pair before it. */
const ruleSets = new QuickLRU<string, Translator>({ maxSize: 2 * GUESSING_ITEMS });

/** What `source` guesses for unknown words, if it is among the largest of its direction. */
export function guesserOf(
  source: ItemSource,
  direction: readonly ItemSource[],
  { onUnlearned }: Assembly,
): Translator {
  const { item, origin, lexicon } = source;
  const largest = direction.toSorted((a, b) => b.item.wordCount - a.item.wordCount);
  const key = JSON.stringify([item.contentId, origin.side, item.languages]);
  return async (occurrence) => {
    if (largest.indexOf(source) >= GUESSING_ITEMS || !isGuessable(occurrence.word)) return [];
    let translate = ruleSets.get(key);
    if (!translate && onUnlearned) return (onUnlearned(), []);
    translate ??= derivedTranslator(lexicon, () => item.dictionary(origin.side, SAMPLED_PAGES));
    ruleSets.set(key, translate);
    return translate(occurrence);
  };
}

async function acceptedIn({ item, origin }: ItemSource): Promise<Lexicon[]> {
  const entries = acceptedTerms(await item.termWork(), origin.side);
  return entries.length ? [lexiconOf(glossaryItem(entries, origin, '').dictionaries[0])] : [];
}

/** Of one direction, in the order that they are to be trusted: glossaries, accepted terms, then the items'. */
export async function dictionariesOf(
  direction: readonly ItemSource[],
  input: keyof typeof MODELS_FOR,
  assembly: Assembly = {},
): Promise<Dictionaries[]> {
  const uses = (part: TranslatorPart): boolean => assembly.use?.includes(part) ?? true;
  const { context, target } = MODELS_FOR[input];
  const own = direction.map(async (source): Promise<Dictionaries> => {
    const { item, origin, lexicon } = source;
    const model = (kind: ModelKind): PagedTable | undefined =>
      hasModel(item, kind, origin.side) ? item.model(modelName(kind, origin.side)) : undefined;
    const table = uses('context') ? model(context) : undefined;
    const analyser =
      table && input === 'text'
        ? await loadAnalyser(origin.from, item.analysers[modelName(context, origin.side)])
        : undefined;
    return {
      lexicon,
      analyser,
      context: analyser || input === 'trees' ? table : undefined,
      target: uses('viterbi') ? model(target) : undefined,
      derived: uses('derived') ? guesserOf(source, direction, assembly) : undefined,
    };
  });
  const terms = (await Promise.all(direction.map(acceptedIn))).flat();
  return [
    ...[...(assembly.glossaries ?? []), ...terms].map((lexicon) => ({ lexicon })),
    ...(await Promise.all(own)),
  ];
}
