import {
  WORD_CLASSES,
  type Comparison,
  type Condition,
  type NumberField,
  type TextField,
} from '../condition';
import { RecipeError, type Expression } from './expression';
import type { Tokens } from './tokens';

type Parsed = Condition<Expression>;
type ListParser = (tokens: Tokens) => Expression;

const MIRRORED: Readonly<Record<Comparison, Comparison>> = {
  '<': '>',
  '<=': '>=',
  '==': '==',
  '!=': '!=',
  '>=': '<=',
  '>': '<',
};
const TEST_SYMBOLS = [...Object.keys(MIRRORED), '~', '!~', 'in', 'not', 'matches'];
const FIELDS = ['word', 'count', 'translation', 'p', 'rank'];
const A_FIELD = 'one of word, count, translation, p and rank';
const MAX_PARTS = 1000;

/** Tells a condition from a dictionary, where `filter` may take either. */
export function startsCondition(tokens: Tokens): boolean {
  let ahead = 0;
  while (tokens.peek(ahead).text === '(') ahead++;
  const [first, second] = [tokens.peek(ahead), tokens.peek(ahead + 1)];
  return (
    first.kind === 'number' ||
    ['not', ...FIELDS].includes(first.text.toLowerCase()) ||
    TEST_SYMBOLS.includes(second.text.toLowerCase())
  );
}

/** From loosest to tightest: `or`, `and`, `not`. */
export function parseConditionFrom(tokens: Tokens, parseList: ListParser): Parsed {
  function joined(kind: 'and' | 'or', part: () => Parsed): Parsed {
    const parts = [part()];
    while (tokens.accept(kind)) {
      if (parts.push(part()) > MAX_PARTS)
        throw new RecipeError('this condition is too long; use a word list', tokens.peek().at);
    }
    return parts.length === 1 ? parts[0] : { kind, parts };
  }
  const either = (): Parsed => joined('or', () => joined('and', single));
  function single(): Parsed {
    if (tokens.accept('not')) return { kind: 'not', part: tokens.nested(single) };
    if (!tokens.accept('(')) return test(tokens, parseList);
    const inner = tokens.nested(either);
    tokens.expect(')');
    return inner;
  }
  return either();
}

function comparison(tokens: Tokens, wanted = 'a comparison such as >= or =='): Comparison {
  if (!Object.hasOwn(MIRRORED, tokens.peek().text)) throw tokens.unexpected(wanted);
  return tokens.next().text as Comparison;
}

function test(tokens: Tokens, parseList: ListParser): Parsed {
  const { kind, at } = tokens.peek();
  if (kind === 'number') {
    const value = tokens.number();
    const mirrored = MIRRORED[comparison(tokens)];
    const field = (['count', 'p', 'rank'] as const).find((name) => tokens.accept(name));
    if (!field) throw tokens.unexpected('count, p or rank');
    return numberTest(field, mirrored, value, at);
  }
  const field = FIELDS.find((name) => tokens.accept(name));
  if (!field) throw tokens.unexpected(A_FIELD);
  if (field === 'word' || field === 'translation') return textTest(tokens, field, parseList);
  const compared = comparison(tokens);
  const valueAt = tokens.peek().at;
  return numberTest(field as NumberField, compared, tokens.number(), valueAt);
}

function numberTest(field: NumberField, comparison: Comparison, value: number, at: number): Parsed {
  if (field === 'p' && value > 1)
    throw new RecipeError(`p runs from 0 to 1; for a percentage, write ${value}%`, at);
  return { kind: 'number', field, comparison, value };
}

function textTest(tokens: Tokens, field: TextField, parseList: ListParser): Parsed {
  if (tokens.accept('in')) return { kind: 'in', field, list: parseList(tokens) };
  if (tokens.accept('is')) return classTest(tokens, field);
  if (tokens.accept('~') || tokens.accept('matches')) return patternTest(tokens, field);
  if (tokens.accept('!~')) return { kind: 'not', part: patternTest(tokens, field) };
  if (tokens.accept('not'))
    return { kind: 'not', part: tokens.nested(() => textTest(tokens, field, parseList)) };
  const compared = comparison(tokens, '==, !=, ~ or in');
  if (tokens.accept(field === 'word' ? 'translation' : 'word')) {
    return { kind: 'same', comparison: field === 'word' ? compared : MIRRORED[compared] };
  }
  return { kind: 'text', field, comparison: compared, value: tokens.string() };
}

function classTest(tokens: Tokens, field: TextField): Parsed {
  const isNegated = tokens.accept('not');
  const name = (Object.keys(WORD_CLASSES) as (keyof typeof WORD_CLASSES)[]).find((each) =>
    tokens.accept(each),
  );
  if (!name) throw tokens.unexpected('wordlike, number or symbol');
  const part = { kind: 'is', field, name } as const;
  return isNegated ? { kind: 'not', part } : part;
}

function patternTest(tokens: Tokens, field: TextField): Parsed {
  const { kind, text, at } = tokens.peek();
  if (kind !== 'pattern' && kind !== 'string')
    throw tokens.unexpected('a regular expression such as /ção$/');
  tokens.next();
  const end = kind === 'pattern' ? text.lastIndexOf('/') : text.length - 1;
  const flags = text.slice(end + 1);
  if (/[^iu]/.test(flags))
    throw new RecipeError('the only flag is i, to ignore case', at + end + 1);
  // Written back between slashes, so a bare one needs its backslash.
  const pattern = text
    .slice(1, end)
    .replace(/\\.|\//gu, (found) => (found === '/' ? '\\/' : found));
  return { kind: 'match', field, pattern: pattern.normalize(), ignoresCase: flags.includes('i') };
}
