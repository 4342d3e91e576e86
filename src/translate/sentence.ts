/** The one object that passes through a scenario. Each block reads what the blocks before it left there. */
import type { Change } from '../language/descriptor';
import type { Feats } from '../language/feats';
import type { Language, ParsedWord } from '../language/language';
import type { Negation } from '../language/negation';
import type { SenseCues } from '../language/pack/usage';
import type { Token } from '../language/tokenize';
import type { Word } from '../language/trees/conllu';
import type { DeepTree } from '../language/trees/deep-tree';
import type { FullNode, FullTree } from '../language/trees/full-tree';
import type { Lexicon } from '../lookup/lexicon';
import type { Languages } from '../ptd/languages';
import type { Option } from './search/option';
import type { Hypothesis } from './search/stack';
import type { Search } from './search/task';
import type { Chooser } from './synthesis/choices';
import type { Dictionaries } from './transfer/dictionaries';
import type { Span } from './span';
import type { TranslationCandidate } from './transfer/translator';
import type { Hints, TransferredNode } from './transfer/trees/transfer';

/** All that translates in one direction. */
export interface Direction {
  readonly tags: Languages;
  /** With its tagger, if that can be had. */
  readonly source: Language;
  readonly target: Language;
  /** In the order that they are to be trusted. */
  readonly dictionaries: readonly Dictionaries[];
  readonly senseCues?: SenseCues;
  readonly parse?: (words: readonly string[]) => ParsedWord[];
  /** With the parser, the deep route needs dictionaries with models of trees, and the target's decisions. */
  readonly trees?: readonly Dictionaries[];
  readonly choose?: Chooser;
}

/** A span as a headword. Its translations are dictionary forms. */
export interface Meaning extends Span {
  readonly headword: string;
  readonly translations: readonly TranslationCandidate[];
  readonly lexicon?: Lexicon;
  /** The headword has the very capitals that the sentence has. */
  readonly isAsWritten?: boolean;
  /** What an affix says that the headword does not. */
  readonly change?: Change;
  /** Where an affix negates it, the translations of the word without that. */
  readonly contrary?: readonly TranslationCandidate[];
}

/** One of a word's meanings, by its best translation. */
export interface NamedMeaning {
  readonly word: string;
  /** In English, where a starter has one: “food”, “for a bolt”. */
  readonly label?: string;
  readonly wordClass?: string;
}

export interface Sense extends NamedMeaning {
  readonly words: readonly string[];
  /** Its share where the word stands. */
  readonly p: number;
}

export interface SourceToken extends Token {
  lower: string;
  /** It is the same in any language: a number, a unit after one, initials or an address. */
  isVerbatim: boolean;
  /** What the source has, where `text` is a plain mark, a word in full, or the translation of a number or a time. */
  written?: string;

  lemma: string;
  /** Empty where it is not known. */
  wordClass: string;
  feats: Feats;
  /** The pack's lexicon has it, so its lemma is no guess. */
  isKnown?: boolean;
  /** It would have a capital whatever it was. */
  needsCapital?: boolean;
  /** Its capital says that it is a name, unless a dictionary knows better. */
  mayBeName?: boolean;
  /** No dictionary knows better: it follows “Mr”, say. */
  isSurelyName?: boolean;
  /** A `plain` one must be said where it stands, and a `negative` one may be said nearby. */
  negation?: Negation | null;

  /** The token of the verb that it belongs to. */
  verb?: number;
  /** It is an adjective of the noun at this token, or a part of its owner: “my sister’s”. */
  noun?: number;
  /** It is the ’s of an owner. */
  marksOwner?: boolean;
  /** It is a verb whose subject has the same person and number in any language. */
  hasDoer?: boolean;
  /** For a verb with a subject, or its auxiliary: the subject's person and number, and the clause's tense, where they are sure. */
  doer?: Feats;
  /** For a noun or one of its adjectives. It is false for an object, and after a preposition. */
  isSubject?: boolean;
  /** It is a noun before a noun, as in “room key”. */
  isModifier?: boolean;
  /** It is a verb with a particle, at this token. Its lemma is the whole verb's. */
  particle?: number;

  meaning?: Meaning;
  /** All that it may mean, in any class, the likeliest here first. */
  senses: readonly Sense[];
  /** Its translations that are forms already: from context, from a memory's own words, or guessed. */
  forms: readonly TranslationCandidate[];
  /** For a name, with its dictionary form in the other language where that can be trusted. */
  name?: { readonly translation?: string };
}

/** The tokens between a pair of tags. Either tag may be in another sentence, or nowhere. */
export interface Element {
  readonly start: number;
  end: number;
  readonly opening?: string;
  closing?: string;
  children: Element[];
}

export interface Parse {
  readonly words: readonly Word[];
  /** For each word. */
  readonly tokenOf: readonly number[];
}

/** A word of the deep route's sentence. */
export interface DeepToken {
  readonly text: string;
  /** The tokens of the source that it stands for. */
  readonly sources: readonly number[];
  /** In the target's tree. Punctuation has none. */
  readonly node?: number;
  /** Its slot's. */
  readonly role?: string;
  readonly verbForm?: string;
  /** False for an auxiliary, an article or a preposition. */
  readonly isOwn?: boolean;
}

export interface TargetWord {
  text: string;
  /** Given where the source's own spacing is to stay, and for all once they are written out. */
  isSpaced?: boolean;
  readonly option: Option;
  /** The token that it translates, if that can be told. */
  readonly token?: number;
  /** The chance that a translator would have written it too. */
  confidence?: number;
  /** An unknown word is left as it is. */
  mark?: 'unknown' | 'doubtful';
}

/** A word of the source whose sense is in doubt. */
export interface Doubt {
  readonly source: string;
  /** The meaning that the translation has, where the dictionary knows it. */
  readonly taken?: NamedMeaning;
  readonly others: readonly NamedMeaning[];
}

export interface Sentence {
  readonly source: string;
  /** From a word or a phrase of it, in lower case, to the reader's own translation. */
  readonly choices: ReadonlyMap<string, string>;

  // Analysis
  tokens: SourceToken[];
  elements: readonly Element[];
  parse?: Parse;
  /** How many separate negations it has. The two words of “não vi nada” are one. */
  negations: number;
  /** The set of things in `endings.ts` that its verbs say beyond doubt. */
  owed: number;
  /** No word of it can be about its speaker. */
  lacksSpeaker: boolean;
  tree?: DeepTree;
  /** The same tree, with all that synthesis needs. */
  fullTree?: FullTree;

  // Transfer
  /** Headwords of several tokens. */
  phrases: readonly Meaning[];
  /** From glossaries, or the reader's own choice. None overlaps another. */
  terms: readonly Meaning[];
  /** What a word or a phrase must not be translated by. */
  forbidden: readonly Meaning[];
  hints?: Hints;
  nodes?: readonly TransferredNode[];

  // Synthesis
  targetTree: readonly FullNode[];
  /** The deep route's sentence. Its `sources` are tokens. */
  deep: readonly DeepToken[];
  /** Without that, the tokens in the order that the target is thought to give them. */
  order?: readonly number[];

  // Search
  options: Option[];
  search?: Search;
  /** The whole translations that stayed in the beam, the best first. */
  finals: readonly Hypothesis[];
  /** In the translation's order. */
  chosen: readonly Option[];

  // Writing
  words: TargetWord[];
  doubts: readonly Doubt[];
}

export type Step = (sentence: Sentence) => void | Promise<void>;

/** It is set up once for a direction, and sits out if it lacks what it needs there. */
export type Block = (direction: Direction) => Step | undefined;

export const newSentence = (
  source: string,
  choices: Sentence['choices'] = new Map(),
): Sentence => ({
  source,
  choices,
  tokens: [],
  elements: [],
  negations: 0,
  owed: 0,
  lacksSpeaker: false,
  phrases: [],
  terms: [],
  forbidden: [],
  targetTree: [],
  deep: [],
  options: [],
  finals: [],
  chosen: [],
  words: [],
  doubts: [],
});
