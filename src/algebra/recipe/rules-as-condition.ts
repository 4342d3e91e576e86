import type { Condition } from '../condition';
import type { FilterRules } from '../filter';
import type { Expression } from './expression';
import { parseCondition } from './parse';

/** The condition that keeps what the rules keep before `top` is counted. Where counts are unknown, a condition may not test them. */
export function rulesAsCondition(rules: FilterRules, hasCounts: boolean): Condition<Expression> {
  const { occs, prob, numbers, symbols, none } = rules;
  const kindTests = (field: string): (string | false)[] =>
    numbers || symbols || none
      ? [
          !numbers && `${field} is not number`,
          !symbols && `${field} is not symbol`,
          !none && `${field} != "(none)"`,
        ]
      : [`${field} is wordlike`];
  const tests = [
    hasCounts && occs > 0 && `count >= ${occs}`,
    `p >= ${prob}`,
    ...['word', 'translation'].flatMap(kindTests),
  ];
  return parseCondition(tests.filter(Boolean).join(' and '));
}
