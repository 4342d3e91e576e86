import { explainComposition } from '../compose';
import { findEntry, NONE, type Entry, type Translation } from '../../ptd/dictionary';
import type { Languages } from '../../ptd/languages';
import { lowerCase } from '../../text/fold';
import type { Evaluation } from './evaluate';
import type { Expression } from './expression';
import { spineOf } from './steps';

export interface TracedTranslation extends Translation {
  /** The step brought it in. */
  readonly isNew: boolean;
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

/** Follows a word from the start through every step. Where a step renames the headwords, it follows the new name. */
export function traceWord(evaluation: Evaluation, recipe: Expression, start: string): Trace[] {
  let word = start;
  let before: Entry | null = null;
  return spineOf(recipe).map((node) => {
    const dictionary = evaluation.dictionary(node);
    const operation = node.kind === 'call' ? node.operation : null;
    if (operation === 'lowercase') word = lowerCase(word, dictionary.from);
    if (operation === 'invert')
      word = before?.translations.find((each) => each.word !== NONE)?.word ?? word;
    const entry = findEntry(dictionary, word);
    const pivots =
      node.kind === 'call' && operation === 'compose'
        ? explainComposition(
            node.inputs.map((input) => evaluation.dictionary(input)),
            word,
          )
        : null;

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
        pivots: pivots?.get(each.word)?.slice(0, SHOWN) ?? [],
      })),
      unshown: Math.max(0, is.size - SHOWN),
      lost: isComparable ? [...was].slice(0, SHOWN).filter((each) => !is.has(each)) : [],
    };
  });
}
