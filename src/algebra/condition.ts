import { hasCounts, TOLERANCE, type Dictionary } from '../ptd/dictionary';
import { InputError } from '../ptd/errors';
import { compareWords } from '../ptd/word-order';
import { kindOfEntry } from './filter';
import { checkWordsLanguage } from './languages';
import { locateWords } from './merge-words';
import type { Words } from './restrict';
import { select } from './select';

export type Comparison = '<' | '<=' | '==' | '!=' | '>=' | '>';
export type TextField = 'word' | 'translation';
export type NumberField = 'count' | 'p' | 'rank';

/** What `word is …` may ask, and the default filter's kind for each. */
export const WORD_CLASSES = { wordlike: 'word', number: 'number', symbol: 'symbol' } as const;

/** A test of one word pair, as data. `List` is how a word list is given. */
export type Condition<List = Words> =
  | { readonly kind: 'and' | 'or'; readonly parts: readonly Condition<List>[] }
  | { readonly kind: 'not'; readonly part: Condition<List> }
  | {
      readonly kind: 'number';
      readonly field: NumberField;
      readonly comparison: Comparison;
      readonly value: number;
    }
  | {
      readonly kind: 'text';
      readonly field: TextField;
      readonly comparison: Comparison;
      readonly value: string;
    }
  | { readonly kind: 'same'; readonly comparison: Comparison }
  | {
      readonly kind: 'match';
      readonly field: TextField;
      readonly pattern: string;
      readonly ignoresCase: boolean;
    }
  | { readonly kind: 'is'; readonly field: TextField; readonly name: keyof typeof WORD_CLASSES }
  | { readonly kind: 'in'; readonly field: TextField; readonly list: List };

export type Matcher = (pattern: string, ignoresCase: boolean) => (text: string) => boolean;

type PairTest = (row: number, pair: number) => boolean;

/** Each judges a difference, left less right. */
const COMPARISONS: Record<Comparison, (difference: number) => boolean> = {
  '<': (difference) => difference < -TOLERANCE,
  '<=': (difference) => difference <= TOLERANCE,
  '==': (difference) => Math.abs(difference) <= TOLERANCE,
  '!=': (difference) => Math.abs(difference) > TOLERANCE,
  '>=': (difference) => difference >= -TOLERANCE,
  '>': (difference) => difference > TOLERANCE,
};

export function filterWhere(
  dictionary: Dictionary,
  condition: Condition,
  matcher: Matcher,
): Dictionary {
  const { words, counts, offsets, targets, targetIds, probabilities } = dictionary;

  /** Judges each distinct word once. */
  function byText(
    field: TextField,
    judge: (table: readonly string[]) => readonly boolean[],
  ): PairTest {
    const passes = judge(field === 'word' ? words : targets);
    return field === 'word' ? (row) => passes[row] : (_, pair) => passes[targetIds[pair]];
  }

  function compile(node: Condition): PairTest {
    switch (node.kind) {
      case 'and':
        return node.parts
          .map(compile)
          .reduce((left, right) => (row, pair) => left(row, pair) && right(row, pair));
      case 'or':
        return node.parts
          .map(compile)
          .reduce((left, right) => (row, pair) => left(row, pair) || right(row, pair));
      case 'not': {
        const test = compile(node.part);
        return (row, pair) => !test(row, pair);
      }
      case 'number': {
        const { field, value } = node;
        const holds = COMPARISONS[node.comparison];
        if (field === 'p') return (_, pair) => holds(probabilities[pair] - value);
        if (field === 'rank') return (row, pair) => holds(pair - offsets[row] + 1 - value);
        if (!hasCounts(dictionary))
          throw new InputError(
            'the condition tests “count”, but this dictionary’s counts are unknown',
          );
        return (row) => holds(counts[row] - value);
      }
      case 'text':
        return byText(node.field, (table) =>
          table.map((text) => COMPARISONS[node.comparison](compareWords(text, node.value))),
        );
      case 'same':
        return (row, pair) =>
          COMPARISONS[node.comparison](compareWords(words[row], targets[targetIds[pair]]));
      case 'match':
        return byText(node.field, (table) => table.map(matcher(node.pattern, node.ignoresCase)));
      case 'is':
        return byText(node.field, (table) =>
          table.map((text) => kindOfEntry(text) === WORD_CLASSES[node.name]),
        );
      case 'in':
        checkWordsLanguage(node.field === 'word' ? dictionary.from : dictionary.to, node.list.from);
        return byText(node.field, (table) =>
          Array.from(locateWords(table, node.list.words), (place) => place >= 0),
        );
    }
  }

  return select(dictionary, () => true, compile(condition));
}
