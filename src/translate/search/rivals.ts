import { optionsOf, type Hypothesis } from './stack';
import type { Option } from './option';

export interface Rival {
  readonly score: number;
  readonly options: readonly Option[];
}

/** The best translations, and those that differ from one of them in one choice. */
export function rivalsIn(finals: readonly Hypothesis[], most: number): Rival[] {
  const found = finals.flatMap((final) => {
    const whole = optionsOf(final);
    const ways = [{ score: final.score, options: (): Option[] => whole }];
    let rest = whole.length;
    for (let at: Hypothesis | undefined = final; at?.option; at = at.previous, rest--) {
      const from = rest;
      for (const rival of at.rivals ?? [])
        ways.push({
          score: final.score - at.score + rival.score,
          options: () => [...optionsOf(rival), ...whole.slice(from)],
        });
    }
    return ways;
  });
  return found
    .sort((a, b) => b.score - a.score)
    .slice(0, most)
    .map(({ score, options }) => ({ score, options: options() }));
}
