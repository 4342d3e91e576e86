/** A pack's readings of a word: from its paradigms, and through its language's affixes. */
import { searchKey } from '../../text/fold';
import { remembered } from '../../text/remembered';
import { HAS_UNSPACED } from '../../text/units';
import { AffixReader, type Affixes, type WordReader } from '../affixes';
import { isNegating, parseFeats, printFeats } from '../feats';
import type { Grammar, Reading } from '../language';
import { lacksOnlyAccents, typedKeys } from '../spelling';
import { GUESSES_REMEMBERED, WORDS_REMEMBERED } from './cache-sizes';
import type { Morphology } from './morphology';
import { guessReadings } from './unknown-words';

/** In letters, or in characters of a script without spaces. */
const SHORTEST_NEGATED = { spaced: 3, unspaced: 2 };
/** Of its base's uses. */
const NEGATED_SHARE = 0.01;

const likeliestFirst = (readings: Reading[]): Reading[] =>
  readings.sort((a, b) => b.frequency - a.frequency);

/** A chain may only find again what a paradigm has. */
function together(
  listed: readonly Reading[],
  chained: readonly Reading[] = [],
): readonly Reading[] {
  const isListed = ({ lemma, feats }: Reading): boolean =>
    listed.some((each) => each.lemma === lemma && each.feats === feats);
  return chained.length
    ? likeliestFirst([...listed, ...chained.filter((each) => !isListed(each))])
    : listed;
}

export function wordReaders(
  morphology: Morphology,
  affixes?: Affixes,
): Pick<Grammar, 'readings' | 'looseReadings' | 'negatedReadings' | 'guesses'> {
  const { tag, negatingAffixes = [] } = morphology.descriptor;
  const [chains, looseChains] = affixes
    ? [new AffixReader(affixes), new AffixReader(affixes, searchKey)]
    : [];
  const listedAs: WordReader = (key) =>
    morphology
      .spellings(key)
      .flatMap((spelling) => morphology.readings(spelling).map((each) => ({ ...each, spelling })));

  const readings: WordReader = chains
    ? remembered(
        (word) =>
          together(
            morphology.readings(word),
            chains.readings(morphology.plain(word), morphology.readings),
          ),
        WORDS_REMEMBERED,
      )
    : morphology.readings;

  const looseReadings = remembered((typed) => {
    const word = morphology.plain(typed);
    const found = typedKeys(word, tag).flatMap((key) =>
      together(
        listedAs(key).filter(
          ({ spelling = '' }) => spelling !== word && lacksOnlyAccents(typed, spelling),
        ),
        looseChains?.readings(key, listedAs).map((each) => ({ ...each, spelling: undefined })),
      ),
    );
    return likeliestFirst(found);
  }, WORDS_REMEMBERED);

  function negatedReadings(typed: string): Reading[] {
    const word = morphology.plain(typed);
    const found = negatingAffixes.flatMap(({ name, pattern, lost = [''], of, says }) => {
      const rest = word.replace(pattern, '');
      if (
        rest === word ||
        rest.length < SHORTEST_NEGATED[HAS_UNSPACED.test(rest) ? 'unspaced' : 'spaced']
      )
        return [];
      const change = says === 'without' ? { Case: 'Abe' } : { Polarity: 'Neg' };
      const all = lost.flatMap((ending) =>
        (readings(rest + ending).length ? readings : looseReadings)(rest + ending),
      );
      // An adjective is negated far more often than a noun that is spelled like it.
      const isAdjective = says === 'not' && all.some(({ wordClass }) => wordClass === 'ADJ');
      return all
        .filter(
          ({ wordClass, feats }) =>
            !(isAdjective && wordClass === 'NOUN') &&
            of.includes(
              feats.includes('VerbForm=Part') && !of.includes(wordClass) ? 'ADJ' : wordClass,
            ) &&
            !isNegating({ feats }),
        )
        .map((each) => ({
          ...each,
          feats: printFeats({ ...(says === 'without' ? {} : parseFeats(each.feats)), ...change }),
          frequency: each.frequency * NEGATED_SHARE,
          affixes: [...(each.affixes ?? []), name],
          spelling: undefined,
        }));
    });
    return likeliestFirst(found);
  }

  const guessForm = remembered((word) => guessReadings(morphology, word), GUESSES_REMEMBERED);

  return {
    readings,
    looseReadings,
    negatedReadings,
    guesses: (word) => [
      ...likeliestFirst(chains?.guesses(morphology.plain(word), guessForm) ?? []),
      ...guessForm(word),
    ],
  };
}
