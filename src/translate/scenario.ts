/** Every way of translating is a list of blocks, as in Treex. Each stage has its folder. */
import { findDoers } from './analysis/doers';
import { findEndings } from './analysis/endings';
import { setTagsAside } from './analysis/markup';
import { findNegations } from './analysis/negations';
import { readNotation } from './analysis/notation';
import { findRelatives, parseTokens } from './analysis/parse';
import { findCapitals, readTokens } from './analysis/readings';
import { cutTokens, readMarks, restoreAccents, restoreApostrophes } from './analysis/tokens';
import { buildFullTree, buildTree } from './analysis/tree';
import { chooseBest, takeDeepSentence } from './search/choose';
import { guardOptions } from './search/guards/guard-options';
import { favourIdioms } from './search/idioms';
import { judgeOptions } from './search/judge';
import {
  offerCopies,
  offerDeepPieces,
  offerGlosses,
  offerPhrases,
  offerWords,
} from './search/options';
import { offerPatterns } from './search/patterns';
import type { Block, Direction, Sentence } from './sentence';
import { orderHeadsLast } from './synthesis/heads-last';
import {
  countInGenitive,
  fusePronouns,
  governCases,
  shareCases,
  showOwners,
} from './synthesis/cases';
import { transferCategories } from './synthesis/categories';
import { addAnyone, addConjunctions, addRelatives, addSubjects } from './synthesis/clauses';
import { placeClitics } from './synthesis/clitics';
import { joinCompounds } from './synthesis/compounds';
import { agreeNegations, negateNouns } from './synthesis/concord';
import { linkWords } from './synthesis/link-words';
import { orderNodes } from './synthesis/order';
import { punctuate } from './synthesis/punctuate';
import { relabelTree } from './synthesis/relabel';
import { avoidPassives, reflectOwners, turnRoles } from './synthesis/roles';
import { joinWords } from './synthesis/spell';
import { bracketVerbs } from './synthesis/verb-second';
import { writeNodes } from './synthesis/write-nodes';
import { guessWords, translateForms } from './transfer/forms';
import { findMeanings } from './transfer/meanings';
import { findNames } from './transfer/names';
import { listSenses, weighSenses } from './transfer/senses';
import { findTerms } from './transfer/terms';
import { hintTransfer } from './transfer/trees/hints';
import { transferTree } from './transfer/trees/transfer-tree';
import { dropStrayCapitals } from './writing/capitals';
import { markWords } from './writing/confidence';
import { findDoubts } from './writing/doubts';
import { restoreTags } from './writing/markup';
import { keepSpacing, placeWords } from './writing/place-words';
import { writeWords } from './writing/write-out';

export type Scenario = readonly Block[];

const TOKENS = [
  cutTokens,
  readMarks,
  readNotation,
  setTagsAside,
  restoreApostrophes,
  restoreAccents,
];
const READING = [parseTokens, readTokens, findCapitals, findRelatives];
const WORDS = [findMeanings, weighSenses, findTerms, findNames, translateForms, guessWords];

/** The target's tree is made whole and put in order, and then its words are. */
export const SYNTHESIS = [
  ...[relabelTree, turnRoles, shareCases, reflectOwners, transferCategories],
  ...[avoidPassives, fusePronouns, governCases, countInGenitive, showOwners],
  ...[addConjunctions, addSubjects, addAnyone, orderNodes],
  ...[addRelatives, agreeNegations, negateNouns],
  ...[writeNodes, bracketVerbs, placeClitics, linkWords, punctuate, joinWords, joinCompounds],
];

/** Without a parser and its models, these all sit out. */
const DEEP_ROUTE = [buildFullTree, hintTransfer, transferTree, ...SYNTHESIS];

const ANALYSED = [...TOKENS, ...READING, findNegations, findEndings, findDoers, ...WORDS];
const WRITING = [
  listSenses,
  placeWords,
  markWords,
  findDoubts,
  keepSpacing,
  dropStrayCapitals,
  writeWords,
  restoreTags,
];

/** A search picks among phrases, words and the deep route's pieces. */
export const SENTENCES: Scenario = [
  ...ANALYSED,
  ...DEEP_ROUTE,
  orderHeadsLast,
  ...[offerPhrases, offerPatterns, offerWords, offerDeepPieces],
  ...[guardOptions, offerCopies, judgeOptions, favourIdioms, chooseBest()],
  ...WRITING,
];

/** The deep route's sentence, as it stands. */
export const DEEP_ALONE: Scenario = [...ANALYSED, ...DEEP_ROUTE, takeDeepSentence, ...WRITING];

/** One translation for each word or known phrase, in the source's order. */
export const GLOSS: Scenario = [
  ...[cutTokens, ...READING, ...WORDS],
  ...[offerGlosses, chooseBest({ isGloss: true })],
];

/** For a sentence that comes parsed, as CoNLL-U does. */
export const TREES: Scenario = [buildTree, transferTree];

export function runnerOf(
  scenario: Scenario,
  direction: Direction,
): (sentence: Sentence) => Promise<Sentence> {
  const steps = scenario.flatMap((block) => block(direction) ?? []);
  return async (sentence) => {
    for (const step of steps) await step(sentence);
    return sentence;
  };
}
