/** An item of unknown languages is searched under every pair, but must not put German words into a Portuguese sentence. */
import QuickLRU from 'quick-lru';
import { languagesOfSide } from '../item/item';
import { loadLanguage } from '../language/load';
import { wordsFrom } from '../lookup/browse';
import type { LanguageTag } from '../ptd/languages';
import type { OpenSide } from './open-item';

const SAMPLED_ENTRIES = 300;
/** Of its translations' words. A technical glossary has many that no lexicon knows. */
const LEAST_KNOWN = 0.4;

/** So that a list of two rare terms is given the benefit of the doubt. */
const SPARE_WORDS = 1;

const verdicts = new QuickLRU<string, boolean>({ maxSize: 20 });

const targetOf = ({ item, side }: OpenSide): LanguageTag =>
  languagesOfSide(item.languages, side).to;

async function mayTranslateInto(tag: string, { item, side }: OpenSide): Promise<boolean> {
  const { grammar } = await loadLanguage(tag);
  if (!grammar) return true;
  const key = `${item.contentId} ${side} ${tag}`;
  if (!verdicts.has(key)) {
    const lexicon = item.lexicon(side);
    const entries = await Promise.all(
      (await wordsFrom(lexicon, '', SAMPLED_ENTRIES)).map((word) => lexicon.entry(word, 1)),
    );
    // What both sides spell alike is a name, and tells nothing.
    const words = entries.flatMap((entry) =>
      (entry?.translations[0].word.match(/\p{L}{3,}/gu) ?? []).filter(
        (word) => !entry?.word.includes(word),
      ),
    );
    const known = words.filter((word) => grammar.readings(word).length > 0);
    verdicts.set(key, known.length >= LEAST_KNOWN * words.length - SPARE_WORDS);
  }
  return verdicts.get(key) ?? true;
}

/** `sides` are of one direction. Those of unknown languages stay if their translations look like the others' language. */
export async function inOneLanguage<Side extends OpenSide>(
  sides: readonly Side[],
): Promise<Side[]> {
  const tag = sides.map(targetOf).find(Boolean);
  const fits = await Promise.all(
    sides.map((each) => !tag || targetOf(each) !== null || mayTranslateInto(tag, each)),
  );
  return sides.filter((_, i) => fits[i]);
}
