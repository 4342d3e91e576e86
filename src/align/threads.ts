/** Both ends of the line to a helper thread. Large arrays are handed over, not copied, which would leave garbage at both ends. */
import { expose, transfer, wrap, type Endpoint } from 'comlink';
import { release, type Column } from '../ptd/grow';
import type { Helper } from './crew';
import { startShards, type Job, type Shards } from './shards';

function arraysIn(value: unknown): Column[] {
  if (ArrayBuffer.isView(value)) return [value as Column];
  return value && typeof value === 'object' ? Object.values(value).flatMap(arraysIn) : [];
}

const handedOver = <T>(value: T): T =>
  transfer(
    value,
    arraysIn(value).map(({ buffer }) => buffer),
  );

type Offered = Shards & Pick<Helper, 'start'>;

/** In the helper. */
export function offerShards(endpoint?: Endpoint): void {
  let shards: Shards;
  const using =
    <Given, Result>(work: () => (shard: number, given: Given) => Result) =>
    (shard: number, given: Given): Result => {
      const result = work()(shard, given);
      release(...arraysIn(given));
      return handedOver(result);
    };
  const offered: Offered = {
    async start(...job: Job) {
      shards = await startShards(...job);
      release(...arraysIn(job));
    },
    sweep: using(() => shards.sweep),
    collect: using(() => shards.collect),
    count: using(() => shards.count),
    revise: using(() => shards.revise),
    decode: using(() => shards.decode),
  };
  expose(offered, endpoint);
}

/** In the thread that started it. */
export function helperAt(endpoint: Endpoint): Pick<Helper, 'start' | 'hands'> {
  const { start, sweep, collect, count, revise, decode } = wrap<Offered>(endpoint);
  return {
    start,
    hands: {
      sweep,
      collect,
      revise,
      decode,
      count: (shard, parcels) => count(shard, handedOver(parcels)),
    },
  };
}
