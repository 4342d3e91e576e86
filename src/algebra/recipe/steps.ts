import type { Call, Expression } from './expression';

/** A call as a form shows it: its first input is whatever the steps before it made. */
export interface Step extends Pick<Call, 'operation' | 'options' | 'condition'> {
  readonly others: readonly Expression[];
}

export interface Steps {
  readonly start: string;
  readonly steps: readonly Step[];
}

/** An expression's chain of first inputs: the starting name, then each step's result. */
export function spineOf(expression: Expression): Expression[] {
  return expression.kind === 'call' ? [...spineOf(expression.inputs[0]), expression] : [expression];
}

export function toSteps(expression: Expression): Steps {
  const [first, ...calls] = spineOf(expression) as [Expression, ...Call[]];
  return {
    start: first.kind === 'name' ? first.name : '',
    steps: calls.map(({ operation, options, condition, inputs }) => ({
      operation,
      options,
      condition,
      others: inputs.slice(1),
    })),
  };
}

export function fromSteps({ start, steps }: Steps): Expression {
  return steps.reduce<Expression>(
    (first, { others, ...step }) => ({ kind: 'call', ...step, inputs: [first, ...others] }),
    { kind: 'name', name: start },
  );
}
