import { RE2JS } from 're2js';
import { InputError, messageOf } from '../ptd/errors';
import type { Matcher } from './condition';

/** RE2 never backtracks, so only a huge pattern over many words can take this long. */
const DEADLINE_MS = 5000;

export function compileExpression(pattern: string, ignoresCase: boolean): RE2JS {
  try {
    return RE2JS.compile(pattern, ignoresCase ? RE2JS.CASE_INSENSITIVE : 0);
  } catch (error) {
    throw new InputError(
      `/${pattern}/ is not a regular expression that RE2 accepts (${messageOf(error)})`,
    );
  }
}

export const matcher: Matcher = (pattern, ignoresCase) => {
  const compiled = compileExpression(pattern, ignoresCase);
  let deadline = performance.now() + DEADLINE_MS;
  return (text) => {
    // Each word earns some time, so that a large dictionary is not taken for a slow pattern.
    if (performance.now() > (deadline += 0.01))
      throw new InputError(`the regular expression /${pattern}/ is too slow; make it simpler`);
    return compiled.test(text);
  };
};
