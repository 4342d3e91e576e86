/** Both ends of the line to a helper thread. Large arrays are handed over, not copied, which would leave garbage at both ends. */
import { expose, transfer, wrap, type Endpoint } from 'comlink';
import { release, type Column } from '../ptd/grow';
import type { Hands } from './crew';
import { Shards } from './shards';

function arraysIn(value: unknown): Column[] {
  if (ArrayBuffer.isView(value)) return [value as Column];
  return value && typeof value === 'object' ? Object.values(value).flatMap(arraysIn) : [];
}

const handedOver = <T>(value: T): T =>
  transfer(
    value,
    arraysIn(value).map(({ buffer }) => buffer),
  );

/** In the helper. */
export function offerShards(endpoint?: Endpoint): void {
  const shards = new Shards();
  const using =
    <Given, Result>(work: (shard: number, given: Given) => Result) =>
    (shard: number, given: Given): Result => {
      const result = work.call(shards, shard, given);
      release(...arraysIn(given));
      return handedOver(result);
    };
  const hands: Hands = {
    start: (...job) => shards.start(...job),
    sweep: using(shards.sweep),
    collect: using(shards.collect),
    count: (...given) => handedOver(shards.count(...given)),
    revise: using(shards.revise),
    decode: using(shards.decode),
  };
  expose(hands, endpoint);
}

/** In the thread that started it. */
export function handsAt(endpoint: Endpoint): Hands {
  const { start, sweep, collect, count, revise, decode } = wrap<Shards>(endpoint);
  return {
    start,
    sweep,
    collect,
    revise,
    decode,
    count: (shard, candidates, pairs) => count(shard, handedOver(candidates), pairs),
  };
}
