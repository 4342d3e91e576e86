/** An item of unknown languages is searched under every pair, but must not put German words into a Portuguese sentence. */
import QuickLRU from 'quick-lru';
import { languagesOfSide } from '../../item/item';
import { loadLanguage } from '../../language/load';
import { showHint } from '../../lookup/show-entry';
import { matchWildcards } from '../../lookup/suggest';
import type { LanguageTag } from '../../ptd/languages';
import type { OpenSide } from './open-item';
import { sourceOf } from './sources';

const SAMPLED_ENTRIES = 300;
/** Of its translations' words. A technical glossary has many that no lexicon knows. */
const LEAST_KNOWN = 0.4;

/** So that a list of two rare terms is given the benefit of the doubt. */
const SPARE_WORDS = 1;

const verdicts = new QuickLRU<string, boolean>({ maxSize: 20 });

const targetOf = ({ item, side }: OpenSide): LanguageTag =>
  languagesOfSide(item.languages, side).to;

async function mayTranslateInto(tag: string, open: OpenSide): Promise<boolean> {
  const { grammar, descriptor } = await loadLanguage(tag);
  if (!grammar) return true;
  const key = `${open.item.contentId} ${open.side} ${tag}`;
  if (!verdicts.has(key)) {
    const source = sourceOf(open);
    const commonest = await matchWildcards(source.lexicon, '*', SAMPLED_ENTRIES);
    const hints = await Promise.all(commonest.map(({ word }) => showHint(source, word)));
    // What both sides spell alike is a name, and tells nothing.
    const words = hints.flatMap(({ word, gloss }) =>
      (gloss?.match(/\p{L}{3,}/gu) ?? []).filter((each) => !word.includes(each)),
    );
    const known = words.filter(
      (word) => descriptor.script?.test(word) || grammar.readings(word).length > 0,
    );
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
