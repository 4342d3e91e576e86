/** A reader's translating, from one call to the next. Translators are kept, since their blocks remember each word. */
import QuickLRU from 'quick-lru';
import { acceptedTerms } from '../../item/term-work';
import { packFailures } from '../../language/load';
import type { OpenSide } from '../items/open-item';
import { sourceOf, type ItemSource } from '../items/sources';
import { textTranslator, type TextTranslator } from './translate-text';
import type { Assembly } from './translators';

interface Kept {
  readonly translator: TextTranslator;
  readonly mayLearn: boolean;
  /** How many words it has left without a guess. */
  readonly unguessed: { count: number };
}

/** Enough for both directions of a pair. */
const translators = new QuickLRU<string, Kept>({ maxSize: 2 });

/** All that a translator takes from an item. Its models change only with its content. */
async function stateOf({ item, origin }: ItemSource): Promise<unknown> {
  const terms = acceptedTerms(await item.termWork(), origin.side);
  return [item.contentId, item.isGlossary, origin, terms];
}

/** As `textTranslator`. One that has failed, or has done without a part of a pack, is set up anew the next time. */
export async function sessionTranslator(
  sides: readonly OpenSide[],
  { onUnlearned }: Pick<Assembly, 'onUnlearned'> = {},
): Promise<TextTranslator> {
  const sources = sides.map((each) => sourceOf(each));
  const key = JSON.stringify(await Promise.all(sources.map(stateOf)));
  const failures = packFailures();
  let kept = translators.get(key);
  if (!kept || !(onUnlearned || kept.mayLearn)) {
    const unguessed = { count: 0 };
    const assembly = { onUnlearned: onUnlearned && ((): void => void unguessed.count++) };
    kept = {
      translator: await textTranslator(sources, assembly),
      mayLearn: !onUnlearned,
      unguessed,
    };
    if (packFailures() === failures) translators.set(key, kept);
  }
  const { translator, unguessed } = kept;
  return {
    ...translator,
    async translate(sentence, choices) {
      const before = unguessed.count;
      const shown = await translator.translate(sentence, choices).catch((error: unknown) => {
        translators.delete(key);
        throw error;
      });
      if (unguessed.count > before) onUnlearned?.();
      return shown;
    },
  };
}
