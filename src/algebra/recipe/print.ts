import type { Condition } from '../condition';
import type { Call, Expression } from './expression';
import { SIGNATURES } from './signatures';

const ESCAPES: Readonly<Record<string, string>> = { '\n': 'n', '\t': 't', '\r': 'r' };

function quote(word: string): string {
  return `"${word.replace(/["\\\n\t\r]/g, (character) => `\\${ESCAPES[character] ?? character}`)}"`;
}

function optionsOf({ operation, options }: Call): string[] {
  return SIGNATURES[operation].options.flatMap((name) =>
    options[name] === undefined ? [] : [`${name}: ${options[name]}`],
  );
}

/** The one text of an expression, with the slides' operators wherever no option needs a name. */
export function printRecipe(expression: Expression, within = 0): string {
  if (expression.kind === 'name') return expression.name;
  if (expression.kind === 'list') return `[${expression.words.map(quote).join(', ')}]`;
  const { operation, inputs, condition } = expression;
  const { operator } = SIGNATURES[operation];
  const options = optionsOf(expression);
  if (operator && options.length === 0) {
    const chain = inputs
      .map((input) => printRecipe(input, operator.tightness))
      .join(` ${operator.symbol} `);
    return operator.tightness <= within ? `(${chain})` : chain;
  }
  const parts = [
    ...inputs.map((input) => printRecipe(input)),
    ...(condition ? [printCondition(condition)] : []),
    ...options,
  ];
  return `${operation}(${parts.join(', ')})`;
}

const TIGHTNESS = { or: 1, and: 2, not: 3 };

export function printCondition(condition: Condition<Expression>, within = 0): string {
  switch (condition.kind) {
    case 'and':
    case 'or': {
      const tightness = TIGHTNESS[condition.kind];
      const chain = condition.parts
        .map((part) => printCondition(part, tightness))
        .join(` ${condition.kind} `);
      return tightness <= within ? `(${chain})` : chain;
    }
    case 'not':
      return `not ${printCondition(condition.part, TIGHTNESS.not)}`;
    case 'number':
      return `${condition.field} ${condition.comparison} ${condition.value}`;
    case 'text':
      return `${condition.field} ${condition.comparison} ${quote(condition.value)}`;
    case 'same':
      return `word ${condition.comparison} translation`;
    case 'match':
      return `${condition.field} ~ /${condition.pattern}/${condition.ignoresCase ? 'i' : ''}`;
    case 'is':
      return `${condition.field} is ${condition.name}`;
    case 'in':
      return `${condition.field} in ${printRecipe(condition.list, Infinity)}`;
  }
}
