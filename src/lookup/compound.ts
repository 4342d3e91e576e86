import { changeOf } from '../language/changes';
import type { Descriptor } from '../language/descriptor';
import { featsCost, parseFeats } from '../language/feats';
import type { Grammar } from '../language/language';
import { loadLanguage } from '../language/load';
import { hostReadings, likelyReadings } from '../language/read-word';
import { searchKey } from '../text/fold';
import { HAS_UNSPACED } from '../text/units';
import { findForms, findInflected, headwordFor } from './inflected';
import type { Lexicon } from './lexicon';
import { findParts } from './parts';

/** One of the words that a compound or a contraction is made of. */
export interface CompoundPart {
  readonly lemma: string;
  /** Missing if the dictionary lacks it. */
  readonly headword?: string;
}

/** An elided word gets back the vowel that agrees with the next word: l'eau is la eau. */
function unelided(
  grammar: Grammar,
  vowels: string,
  elided: string,
  next: string,
): string | undefined {
  const lemma = likelyReadings(grammar, elided).at(0)?.lemma;
  const wanted = parseFeats(likelyReadings(grammar, next).at(0)?.feats ?? '_');
  return Array.from(vowels)
    .map((vowel) => elided.slice(0, -1) + vowel)
    .flatMap((form) =>
      grammar
        .readings(form)
        .filter((reading) => reading.lemma === lemma)
        .map(({ feats }) => ({ form, cost: featsCost(wanted, parseFeats(feats)) })),
    )
    .sort((a, b) => a.cost - b.cost)
    .at(0)?.form;
}

function lemmasIn(
  grammar: Grammar,
  word: string,
  { compounds, elidedVowels = '' }: Descriptor,
): readonly string[] {
  const words = grammar.wordsOf(word);
  if (words.length === 1) {
    const own = grammar.readings(word).at(0) ?? grammar.looseReadings(word).at(0);
    const found = grammar.compoundParts(word);
    // The parts' dictionary forms would say the contrary.
    if (found.some(changeOf)) return [];
    const parts = found.map(({ lemma }) => lemma);
    // A word that the pack knows may only seem to have parts: “gebraten” has no “Raten”, and “Beilage” no “Bein”.
    const stems = ['', ...(compounds?.lost ?? [])].map((ending) =>
      searchKey(parts.at(0) ?? '').replace(new RegExp(`${ending}$`), ''),
    );
    const isCompound =
      !own ||
      word.includes('-') ||
      (own.wordClass === 'NOUN' &&
        stems.some(
          (stem) =>
            searchKey(own.spelling ?? word).startsWith(stem) &&
            (stem === stems[0] || stem.length > 3),
        ));
    return isCompound ? parts : [];
  }
  const host = hostReadings(grammar, word).at(0);
  return words.map((each, i) => {
    if (i === 0 && host) return host.lemma;
    if (/['’]$/.test(each))
      return unelided(grammar, elidedVowels, each, words.at(i + 1) ?? '') ?? each;
    // A verb goes by its dictionary form, as does a piece like n't that can be only one word.
    const readings = likelyReadings(grammar, each);
    const isPlain = /['’]/.test(each) && new Set(readings.map(({ lemma }) => lemma)).size === 1;
    return isPlain || readings.at(0)?.wordClass === 'VERB' ? readings[0].lemma : each;
  });
}

/** Without spaces, what is no word may be several that a segmenter has left together. */
async function runTogether(lexicon: Lexicon, grammar: Grammar, text: string): Promise<string[]> {
  const isWord =
    grammar.readings(text).some(changeOf) ||
    (await findForms(lexicon, text)).length > 0 ||
    (await headwordFor(lexicon, text));
  const words = isWord ? [] : (await findParts([lexicon], text)).map(({ word }) => word);
  return words.join('') === text ? words : [];
}

/** A part that the dictionary lacks is split further, if it can be. None unless the dictionary has some part. */
export async function findCompoundParts(lexicon: Lexicon, word: string): Promise<CompoundPart[]> {
  const { grammar, descriptor } = await loadLanguage(lexicon.language);
  async function partsOf(whole: string): Promise<CompoundPart[]> {
    const lemmas = !grammar
      ? []
      : HAS_UNSPACED.test(whole)
        ? await runTogether(lexicon, grammar, whole)
        : lemmasIn(grammar, whole, descriptor);
    const parts = lemmas.map(async (lemma) => {
      const headword = (await headwordFor(lexicon, lemma)) ?? (await findInflected(lexicon, lemma));
      const inner = headword || lemma.length >= whole.length ? [] : await partsOf(lemma);
      return inner.length ? inner : { lemma, headword };
    });
    return (await Promise.all(parts)).flat();
  }
  const parts = word.includes(' ') ? [] : await partsOf(word);
  return parts.some(({ headword }) => headword) ? parts : [];
}
