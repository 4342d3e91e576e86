/** What it costs to take tokens in another order than the deep route does. */
import type { Span } from '../span';
import type { Option } from './option';
import type { Search } from './task';

/** How many groups are half done while `option` is elsewhere. */
export function tornBy(
  groups: readonly Span[],
  option: Span,
  isLeft: (token: number) => boolean,
): number {
  let torn = 0;
  for (const { start, end } of groups) {
    if (option.start < end && start < option.end) continue;
    let left = 0;
    for (let at = start; at < end; at++) left += Number(isLeft(at));
    if (left > 0 && left < end - start) torn++;
  }
  return torn;
}

/** The weighted number of pairs of tokens that would be in another order than the deep route's, and of groups that would be torn, if `option` came next. */
export function disorderOf(
  { places, nouns, verbs, groups, reach, weights }: Search,
  option: Option,
  isLeft: (token: number) => boolean,
): number {
  const { start, end } = option;
  let pairs = weights.torn * tornBy(groups, option, isLeft);
  for (
    let other = Math.max(0, start - reach);
    other < Math.min(places.length, end + reach);
    other++
  )
    if ((other < start || other >= end) && places[other] >= 0 && isLeft(other))
      for (let own = start; own < end; own++)
        if (places[other] < places[own])
          pairs +=
            weights.disorder +
            (verbs && (verbs[own] || verbs[other]) ? weights.turnedVerb : 0) +
            (nouns[own] === other || nouns[other] === own ? weights.turnedAdjective : 0);
  return pairs;
}
