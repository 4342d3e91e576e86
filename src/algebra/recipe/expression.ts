import type { Condition } from '../condition';
import { InputError } from '../../ptd/errors';

export type OperationName =
  | 'union'
  | 'intersect'
  | 'compose'
  | 'reweigh'
  | 'restrict'
  | 'subtract'
  | 'totalize'
  | 'filter'
  | 'lowercase'
  | 'invert';

/** Where in the recipe's text something starts; nodes made by a form have no place. */
interface Placed {
  readonly at?: number;
}

export interface Name extends Placed {
  readonly kind: 'name';
  readonly name: string;
}

interface WordList extends Placed {
  readonly kind: 'list';
  readonly words: readonly string[];
}

export interface Options {
  readonly pooled?: boolean;
  readonly keep_first?: boolean;
  readonly occs?: number;
  readonly prob?: number;
  readonly top?: number;
  readonly numbers?: boolean;
  readonly symbols?: boolean;
  readonly none?: boolean;
}

export interface Call extends Placed {
  readonly kind: 'call';
  readonly operation: OperationName;
  readonly inputs: readonly Expression[];
  readonly options: Options;
  readonly condition?: Condition<Expression>;
}

export type Expression = Name | WordList | Call;

/** A fault at a place in a recipe. */
export class RecipeError extends InputError {
  override name = 'RecipeError';

  constructor(
    reason: string,
    readonly at?: number,
  ) {
    super(reason);
  }
}

export function named(name: string): Name {
  return { kind: 'name', name };
}

export function call(
  operation: OperationName,
  inputs: readonly Expression[],
  options: Options = {},
): Call {
  return { kind: 'call', operation, inputs, options };
}

/** The simple tests that a condition is made of. */
export function testsOf<List>(condition: Condition<List>): Condition<List>[] {
  if ('parts' in condition) return condition.parts.flatMap(testsOf);
  return condition.kind === 'not' ? testsOf(condition.part) : [condition];
}

/** An expression and everything inside it, outermost first. */
export function nodesOf(expression: Expression): Expression[] {
  if (expression.kind !== 'call') return [expression];
  const lists = (expression.condition ? testsOf(expression.condition) : []).flatMap((test) =>
    test.kind === 'in' ? [test.list] : [],
  );
  return [expression, ...[...expression.inputs, ...lists].flatMap(nodesOf)];
}

export function namesIn(expression: Expression): string[] {
  return [
    ...new Set(nodesOf(expression).flatMap((node) => (node.kind === 'name' ? [node.name] : []))),
  ];
}
