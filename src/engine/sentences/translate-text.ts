/** Translates text, straight or through English. */
import { hasModel } from '../../item/models';
import { cutShort, sentenceSplitter } from '../../language/split-sentences';
import { variantKey } from '../../lookup/strong';
import { DEEP_ALONE, runnerOf, SENTENCES } from '../../translate/scenario';
import { newSentence } from '../../translate/sentence';
import { shower, type TranslatedSentence, type TranslatedWord } from '../../translate/show';
import { joinTokens } from '../../translate/writing/write-out';
import { directionOf } from './direction';
import { choiceKey, choicesOfFirstLeg, doubtsOf, ofFirstLeg, type ShownDoubt } from './doubts';
import type { OpenSide } from '../items/open-item';
import { openPhrasebook, type Phrase } from '../starters/phrasebook';
import { sourceOf, type ItemSource } from '../items/sources';
import { intactStarterOf } from '../starters/starters';
import { uses, type Assembly } from './translators';

/** Word for word is never set as a sentence. With `words first` there is a sentence, but it misleads more often than its words. */
export type ShownAs = 'sentence' | 'words first' | 'words only';

export interface ShownSentence extends TranslatedSentence {
  readonly shownAs: ShownAs;
  readonly doubts: readonly ShownDoubt[];
  /** Where it went through English, its words' sources are English and this is the first step. */
  readonly first?: TranslatedSentence;
  /** What the phrasebook has for it. With `isPhrase`, its text is from the first of these. */
  readonly phrasebook?: readonly Phrase[];
  readonly isPhrase?: boolean;
  /** Where its text is only one of several, whose it is, and all of them. */
  readonly variant?: string;
  readonly variants?: readonly { readonly text: string; readonly label?: string }[];
}

export interface TextTranslator {
  /** It has phrases or trees, so its sentences are more than word for word. */
  readonly knowsSentences: boolean;
  sentencesIn(line: string): string[];
  /** `choices` is from a word of the source, in lower case, to the reader's own translation of it. */
  translate(sentence: string, choices?: ReadonlyMap<string, string>): Promise<ShownSentence>;
}

/** It is the shipped models that were judged, so a model of the user's own is trusted. */
function wordsLead(sources: readonly ItemSource[]): boolean {
  const modelled = sources.filter(({ item, origin }) => hasModel(item, 'phrases', origin.side));
  return (
    modelled.length > 0 &&
    modelled.every(({ item, origin }) => intactStarterOf(item)?.wordsLead?.includes(origin.side))
  );
}

async function straight(
  sources: readonly ItemSource[],
  assembly: Assembly,
): Promise<TextTranslator> {
  const direction = await directionOf(sources, assembly);
  const { tags, source, dictionaries, choose } = direction;
  const split = sentenceSplitter(tags.from, source.grammar);
  const run = runnerOf(choose && !uses(assembly, 'phrases') ? DEEP_ALONE : SENTENCES, direction);
  const show = shower(direction);
  const knowsSentences = dictionaries.some(({ offersPhrases }) => offersPhrases) || !!choose;
  const shownAs = !knowsSentences ? 'words only' : wordsLead(sources) ? 'words first' : 'sentence';
  return {
    knowsSentences,
    sentencesIn: (line) => split(line).flatMap(cutShort),
    async translate(text, choices = new Map()) {
      const shown = await show(await run(newSentence(text, choices)));
      return { ...shown, shownAs, doubts: doubtsOf(shown, choices, tags) };
    },
  };
}

/** The words, in lower case, that a term of the source has become, if they stand together. */
function englishFor(term: string, { words }: TranslatedSentence): string {
  const isOwn = ({ source }: TranslatedWord): boolean =>
    source === term || term.split(' ').includes(source);
  const english = words.slice(words.findIndex(isOwn), words.findLastIndex(isOwn) + 1);
  const isRepeated = (word: TranslatedWord, i: number): boolean =>
    english.slice(0, i).some(({ text }) => text === word.text);
  const isTogether =
    english.filter((word) => !isOwn(word)).length <= 1 && !english.some(isRepeated);
  return isTogether ? joinTokens(english).trim().toLowerCase() : '';
}

/** The user's glossaries are for the two ends, so a term is settled before English can lose it. */
async function throughEnglish(
  legs: readonly OpenSide[],
  sources: readonly ItemSource[],
  assembly: Assembly,
): Promise<TextTranslator | undefined> {
  const [there, onward] = await Promise.all(
    legs.map((leg) => straight([sourceOf(leg)], { ...assembly, glossaries: [] })),
  );
  if (!there.knowsSentences && !onward.knowsSentences) return undefined;
  const whole = await straight(sources, { ...assembly, use: ['static'] });
  return {
    knowsSentences: there.knowsSentences && onward.knowsSentences,
    sentencesIn: there.sentencesIn,
    async translate(sentence, choices = new Map()) {
      const [plain, own] = [await whole.translate(sentence), choicesOfFirstLeg(choices)];
      async function bothLegs(
        lost: ShownSentence['terms'] = [],
      ): Promise<Record<'first' | 'second', ShownSentence>> {
        const standIns = lost.map(({ source }, i) => [source.toLowerCase(), `{#${i}}`] as const);
        const first = await there.translate(sentence, new Map([...standIns, ...own]));
        const terms = plain.terms
          .map(({ source, target }) => [englishFor(source, first), target] as const)
          .reverse();
        const carried = lost.map(({ target }, i) => [standIns[i][1], target] as const);
        return {
          first,
          second: await onward.translate(first.text, new Map([...terms, ...carried, ...choices])),
        };
      }
      // Where English has dropped a term or scattered its words, a placeholder carries it through.
      const tried = await bothLegs();
      const lost = plain.terms.filter(
        ({ source, target }) =>
          !choices.has(englishFor(source, tried.first)) &&
          !tried.second.terms.some((each) => each.target === target),
      );
      const { first, second } = lost.length ? await bothLegs(lost) : tried;
      const words = second.words.map((word) => {
        if (choices.has(choiceKey(word.source, 'en'))) return word;
        const marks = first.words.flatMap(({ text, mark }) =>
          mark && word.source.split(' ').includes(text) ? mark : [],
        );
        const isUnknown = marks.includes('unknown') && !word.source.includes(' ');
        return {
          ...word,
          mark: isUnknown ? 'unknown' : (word.mark ?? (marks.length ? 'doubtful' : undefined)),
        };
      });
      const legs = [first.shownAs, second.shownAs];
      return {
        ...second,
        source: sentence,
        first,
        words,
        wordByWord: plain.wordByWord,
        doubts: [
          ...first.doubts.map((doubt) => ofFirstLeg(doubt, plain)),
          // A glossary's term reaches this leg as a choice, but is not the reader's to undo.
          ...second.doubts.filter(({ chosen, key }) => !chosen || choices.has(key)),
        ],
        shownAs:
          (['words only', 'words first'] as const).find((as) => legs.includes(as)) ?? 'sentence',
      };
    },
  };
}

async function rough(sources: readonly ItemSource[], assembly: Assembly): Promise<TextTranslator> {
  const whole = await straight(sources, assembly);
  const joined = sources.find(({ item }) => item.legs);
  if (!joined?.item.legs || whole.knowsSentences) return whole;
  const { item, origin } = joined;
  const legs = origin.side
    ? item.legs?.map((leg) => ({ ...leg, side: 1 - leg.side })).reverse()
    : item.legs;
  return (await throughEnglish(legs ?? [], sources, assembly)) ?? whole;
}

/** `sources` are of one direction, in the order that they are to be trusted. */
export async function textTranslator(
  sources: readonly ItemSource[],
  assembly: Assembly = {},
): Promise<TextTranslator> {
  const translator = await rough(sources, assembly);
  const book = assembly.use ? undefined : await openPhrasebook(sources);
  const translate: TextTranslator['translate'] = async (source, choices) => {
    const [made, exact = []] = [await translator.translate(source, choices), book?.exact(source)];
    const phrasebook = exact.length ? exact : await book?.near(source);
    // The reader's own terms and choices outrank the phrasebook.
    const isOwn = made.terms.length || made.doubts.some(({ chosen }) => chosen);
    if (isOwn || !exact.length) return { ...made, phrasebook };
    const variants = exact[0].targets.map(({ text, label }) => ({ text, label }));
    const chosen = choices?.get(variantKey(source));
    const { text, label } = variants.find((each) => each.text === chosen) ?? variants[0];
    const marks = variants.length > 1 && { variant: label, variants };
    const words = [{ text, source, isSpaced: false }];
    const { wordByWord } = made;
    return {
      source,
      text,
      words,
      wordByWord,
      shownAs: 'sentence',
      doubts: [],
      gloss: [],
      terms: [],
      phrasebook,
      isPhrase: true,
      ...marks,
    };
  };
  return { ...translator, translate };
}
