/** The words of a sentence whose meaning is the reader's to settle: those in doubt, and those that she has chosen for. */
import type { Languages, LanguageTag } from '../../ptd/languages';
import { lowerCase } from '../../text/fold';
import type { Doubt, NamedMeaning } from '../../translate/sentence';
import type { TranslatedSentence } from '../../translate/show';

type Choices = ReadonlyMap<string, string>;

export interface OfferedMeaning extends NamedMeaning {
  /** Where `word` is only the English on the way, the same meaning in the translation's language. */
  readonly onward?: string;
}

export interface ShownDoubt extends Doubt, Languages {
  /** Among the choices, where the `word` of one of `others` goes. */
  readonly key: string;
  readonly others: readonly OfferedMeaning[];
  readonly chosen?: string;
}

export const choiceKey = (source: string, language: LanguageTag): string =>
  lowerCase(source, language);

/** In the source's order, so that a word keeps its place when it is chosen for. */
export function doubtsOf(
  { source: text, doubts, terms }: TranslatedSentence,
  choices: Choices,
  tags: Languages,
): ShownDoubt[] {
  const settled = terms.flatMap(({ source }) =>
    choices.has(choiceKey(source, tags.from)) ? { source, others: [] } : [],
  );
  const byKey = new Map(
    [...doubts, ...settled].map((each) => [choiceKey(each.source, tags.from), each]),
  );
  return [...byKey]
    .map(([key, doubt]) => ({ ...doubt, ...tags, key, chosen: choices.get(key) }))
    .sort((a, b) => text.indexOf(a.source) - text.indexOf(b.source));
}

/** Through English, this starts the keys of the source's own words: German “Gift” is not English “gift”. */
const FIRST_LEG = '\t';

export const choicesOfFirstLeg = (choices: Choices): Choices =>
  new Map(
    [...choices].flatMap(([key, word]) =>
      key.startsWith(FIRST_LEG) ? [[key.slice(FIRST_LEG.length), word]] : [],
    ),
  );

/** `whole` has the source's meanings in the translation's language. */
export function ofFirstLeg(doubt: ShownDoubt, whole: TranslatedSentence): ShownDoubt {
  const known = whole.wordByWord.find(({ source }) => source === doubt.source)?.meanings;
  const others = doubt.others.map((each) => ({
    ...each,
    onward: known?.find(({ label }) => label && label === each.label)?.word,
  }));
  return { ...doubt, key: FIRST_LEG + doubt.key, others };
}
