import { findForbidden } from '../../lookup/forbidden';
import type { Language } from '../../language/language';
import type { Lexicon } from '../../lookup/lexicon';
import type { Translation } from '../../ptd/dictionary';
import { pairKey, statusesIn } from '../../ptd/notes';
import { readEntry, type PagedTable } from '../../ptd/paged-table';
import { backOff, interpolate, outOfContext } from './combine';
import { contextTranslator } from './context/context';
import type { PhraseModel } from '../search/phrases/phrase-model';
import { lemmaTranslator, staticTranslator } from './static';
import type { Translator } from './translator';

/** What one direction of an item translates with. Any part may be left out. */
export interface Dictionaries {
  readonly lexicon: Lexicon;
  readonly context?: PagedTable;
  /** What gives the features that `context` knows, for plain text. */
  readonly analyser?: Language;
  readonly derived?: Translator;
  /** The tree language model, for trees. */
  readonly target?: PagedTable;
  /** Its phrases and its weights. They tell names and accents too, and are offered only with `offersPhrases`. */
  readonly phrases?: PhraseModel;
  readonly offersPhrases?: boolean;
  /** The n-grams that go with them: their own, or those of the target's pack. */
  readonly fluent?: PhraseModel;
  /** Its translations are dictionary forms, which a sentence has to inflect. */
  readonly isByLemma?: boolean;
  /** Its terms win over anything else. */
  readonly isGlossary?: boolean;
  /** The item's notes, and the side that this direction is. */
  readonly forbids?: { readonly notes: PagedTable; readonly side: number };
}

/** For interpolating. A lemma's translation is in the wrong form, so a good guess beats it. */
export const WEIGHTS = { context: 1, static: 0.3, derived: 0.1, lemma: 0.02 };
/** From this many occurrences on, a word's translations are attested and no guess is made. */
const WELL_ATTESTED = 3;

/** A sentence is analysed once, so the context models of any other analyser than the first sit out. */
export function sharedAnalyser(all: readonly Dictionaries[]): {
  analyser?: Language;
  usable: Dictionaries[];
} {
  const analyser = all.find((each) => each.analyser)?.analyser;
  return {
    analyser,
    usable: all.map((each) =>
      each.analyser?.id === analyser?.id ? each : { ...each, context: undefined },
    ),
  };
}

/** The first dictionary that attests a word well translates it, or else the first that has it. A word that none has is tried with other accents, then as a form of another, and then guessed. */
export function lemmaTranslatorOf(all: readonly Dictionaries[]): Translator {
  const known = all.map(forKnownWords);
  return backOff(
    ...known.map(({ attested }) => attested),
    ...known.map(({ thin }) => thin),
    ...all.map(({ lexicon }) => interpolate([staticTranslator(lexicon, { isLoose: true }), 1])),
    ...all.flatMap(({ lexicon, derived }) =>
      derived
        ? [interpolate([lemmaTranslator(lexicon), WEIGHTS.lemma], [derived, WEIGHTS.derived])]
        : [],
    ),
  );
}

function forKnownWords({
  lexicon,
  context,
  derived,
}: Dictionaries): Record<'attested' | 'thin', Translator> {
  const any = outOfContext(staticTranslator(lexicon));
  const attested = outOfContext(staticTranslator(lexicon, { leastCount: WELL_ATTESTED }));
  const sure = interpolate(
    [any, WEIGHTS.static],
    ...(context ? [[contextTranslator(context), WEIGHTS.context] as const] : []),
  );
  const thin = derived ? interpolate([sure, WEIGHTS.static], [derived, WEIGHTS.derived]) : sure;
  const given =
    (test: Translator, translate: Translator): Translator =>
    async (occurrence) =>
      (await test(occurrence)).length ? translate(occurrence) : [];
  return { attested: given(attested, sure), thin: given(any, thin) };
}

/** Of a term's translations, those that a glossary marks as preferred come first. */
export async function preferredFirst<T extends Translation>(
  all: readonly Dictionaries[],
  { headword, translations }: { headword: string; translations: readonly T[] },
): Promise<T[]> {
  const preferred = new Set<string>();
  for (const { notes, side } of all.flatMap(({ forbids }) => forbids ?? []))
    for (const { word } of translations) {
      const entry = await readEntry(
        notes,
        side ? pairKey(word, headword) : pairKey(headword, word),
      );
      if (statusesIn(entry)[1 - side] === 'preferred') preferred.add(word);
    }
  return translations.toSorted((a, b) => +preferred.has(b.word) - +preferred.has(a.word));
}

/** What a headword must not be translated by. */
export async function forbiddenFor(
  all: readonly Dictionaries[],
  headword: string,
): Promise<string[]> {
  const found = all.map(async ({ forbids }) =>
    (await findForbidden(forbids?.notes, headword)).flatMap(({ side, word }) =>
      side === forbids?.side ? [] : word,
    ),
  );
  return (await Promise.all(found)).flat();
}
