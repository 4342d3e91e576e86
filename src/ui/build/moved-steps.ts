/** What is half-typed in a step goes where the step goes. */
import type { Step } from '../../algebra/recipe/steps';
import type { BenchDraft } from './bench-draft';

/** For each place in a list, where its item was before, or −1 if it is new. */
export type Origins = readonly number[];

/** A step is one that equals it, counting from either end, or else the one of its operation whose place it has. */
export function originsOf(before: readonly Step[], after: readonly Step[]): Origins {
  const textOf = (step: Step): string =>
    JSON.stringify(step, (name, value: unknown) => (name === 'at' ? undefined : value));
  const [old, fresh] = [before.map(textOf), after.map(textOf)];
  const origins = after.map(() => -1);
  const rules: ((from: number, to: number) => boolean)[] = [
    (from, to) => from === to && fresh.slice(0, to + 1).every((text, i) => text === old[i]),
    (from, to) => old.length - from === fresh.length - to && old[from] === fresh[to],
    (from, to) => old[from] === fresh[to],
    (from, to) => from === to && before[from].operation === after[to].operation,
  ];
  for (const fits of rules)
    for (const to of after.keys())
      if (origins[to] < 0)
        origins[to] = before.findIndex((_, from) => !origins.includes(from) && fits(from, to));
  return origins;
}

/** After the steps have moved or, with `step`, that step's other inputs. */
export function movedUnfinished(
  unfinished: BenchDraft['unfinished'],
  origins: Origins,
  step?: number,
): BenchDraft['unfinished'] {
  const part = step === undefined ? 1 : 2;
  const moved = Object.entries(unfinished).flatMap(([key, typed]) => {
    const parts = key.split(' ');
    if (parts.length <= part || (step !== undefined && Number(parts[1]) !== step))
      return [[key, typed] as const];
    const to = origins.indexOf(Number(parts[part]));
    return to < 0 ? [] : [[parts.with(part, String(to)).join(' '), typed] as const];
  });
  return Object.fromEntries(moved);
}

export function movedIds(ids: readonly number[], origins: Origins): number[] {
  let last = Math.max(-1, ...ids);
  return origins.map((from) => ids[from] ?? ++last);
}
