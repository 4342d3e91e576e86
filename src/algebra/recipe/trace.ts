import { explainComposition } from '../compose';
import {
  findEntry,
  NONE,
  type Dictionary,
  type Entry,
  type Translation,
} from '../../ptd/dictionary';
import type { Languages } from '../../ptd/languages';
import { lowerCase } from '../../text/fold';
import type { Evaluation } from './evaluate';
import type { Expression } from './expression';
import { spineOf } from './steps';

interface TracedTranslation extends Translation {
  /** The step brought it in. */
  readonly isNew: boolean;
  /** After re-weighing: its probability before. */
  readonly earlier?: number;
  /** After a composition: what it came through, with each pivot's share. */
  readonly pivots: readonly Translation[];
}

/** One word after one step. */
export interface Trace extends Languages {
  readonly word: string;
  /** Undefined when the word is not there. */
  readonly count?: number | null;
  readonly translations: readonly TracedTranslation[];
  /** How many more there are. */
  readonly unshown: number;
  /** What the step took away, of the translations that were shown before it. */
  readonly lost: readonly string[];
}

const SHOWN = 8;

const operationOf = (node: Expression): string | null =>
  node.kind === 'call' ? node.operation : null;

const bestTranslation = (dictionary: Dictionary, word: string): string =>
  findEntry(dictionary, word)?.translations.find((each) => each.word !== NONE)?.word ?? word;

/** Follows a word from the start through every step. Where a step renames the headwords, it follows the new name. */
export function traceWord(evaluation: Evaluation, recipe: Expression, start: string): Trace[] {
  let word = start;
  const words = spineOf(recipe).map((node, step, spine) => {
    if (operationOf(node) === 'lowercase') word = lowerCase(word, evaluation.dictionary(node).from);
    if (operationOf(node) === 'invert')
      word = bestTranslation(evaluation.dictionary(spine[step - 1]), word);
    return word;
  });
  return traces(evaluation, recipe, words);
}

/** The same for a word of the result, which is followed back to what it was called at each step. */
export function traceResult(evaluation: Evaluation, recipe: Expression, end: string): Trace[] {
  const words = [end];
  for (let node = recipe; node.kind === 'call'; node = node.inputs[0]) {
    let [word] = words;
    const input = evaluation.dictionary(node.inputs[0]);
    if (node.operation === 'invert') word = bestTranslation(evaluation.dictionary(node), word);
    if (node.operation === 'lowercase' && !findEntry(input, word))
      word = input.words.find((each) => lowerCase(each, input.from) === words[0]) ?? word;
    words.unshift(word);
  }
  return traces(evaluation, recipe, words);
}

/** `words` has the headword at the start and after each step. */
function traces(evaluation: Evaluation, recipe: Expression, words: readonly string[]): Trace[] {
  let before: Entry | null = null;
  let pivots: Map<string, Translation[]> | null = null;
  return spineOf(recipe).map((node, step) => {
    const word = words[step];
    const dictionary = evaluation.dictionary(node);
    const operation = operationOf(node);
    const entry = findEntry(dictionary, word);
    if (node.kind === 'call' && operation === 'compose')
      pivots = explainComposition(
        node.inputs.map((input) => evaluation.dictionary(input)),
        word,
      );
    else if (operation !== 'reweigh') pivots = null;
    const earlier = operation === 'reweigh' ? before?.translations : undefined;

    const isComparable =
      operation !== null && !['compose', 'invert', 'lowercase'].includes(operation);
    const [was, is] = [before, entry].map(
      (each) => new Set(each?.translations.map((translation) => translation.word)),
    );
    before = entry;
    return {
      from: dictionary.from,
      to: dictionary.to,
      word,
      count: entry?.count,
      translations: (entry?.translations ?? []).slice(0, SHOWN).map((each) => ({
        ...each,
        isNew: isComparable && !was.has(each.word),
        earlier: earlier?.find((old) => old.word === each.word)?.p,
        pivots: pivots?.get(each.word)?.slice(0, SHOWN) ?? [],
      })),
      unshown: Math.max(0, is.size - SHOWN),
      lost: isComparable ? [...was].slice(0, SHOWN).filter((each) => !is.has(each)) : [],
    };
  });
}
