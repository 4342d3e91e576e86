/** The threads that share the aligner's shards. This one is always among them, so the work never needs another. */
import { Shards } from './shards';

/** `Shards`, here or in another thread. */
export type Hands = {
  [Name in keyof Shards]: (
    ...args: Parameters<Shards[Name]>
  ) => ReturnType<Shards[Name]> | Promise<ReturnType<Shards[Name]>>;
};

export interface Helper {
  readonly hands: Hands;
  /** Rejects if the thread dies, since its calls would never settle. */
  readonly failure: Promise<never>;
  stop(): void;
}

let helpers: { cores: number; start(): Helper } | undefined;

/** The command and the job worker say how they start a thread. */
export function startHelpersWith(cores: number, start: () => Helper): void {
  helpers = { cores, start };
}

export class Crew {
  private readonly own = new Shards();
  private helpers: Helper[];

  constructor(private readonly shards: number) {
    const { cores = 1, start } = helpers ?? {};
    this.helpers = start ? Array.from({ length: Math.min(cores, shards) - 1 }, start) : [];
  }

  /** A helper that cannot start is done without. */
  async start(...job: Parameters<Shards['start']>): Promise<void> {
    this.own.start(...job);
    const outcomes = await Promise.allSettled(
      this.helpers.map(({ hands, failure }) => Promise.race([hands.start(...job), failure])),
    );
    this.helpers = this.helpers.filter((_, i) => outcomes[i].status === 'fulfilled');
  }

  /** The results are in the shards' order, whoever worked on them. */
  map<T>(task: (hands: Hands, shard: number) => T | Promise<T>): Promise<T[]> {
    // The helpers are set going first, since this thread's own shards block it.
    const elsewhere = Array.from({ length: this.shards }, (_, shard) => {
      const helper = this.helpers.at(shard % (this.helpers.length + 1));
      return helper && Promise.race([task(helper.hands, shard), helper.failure]);
    });
    return Promise.all(elsewhere.map((result, shard) => result ?? task(this.own, shard)));
  }

  stop(): void {
    for (const helper of this.helpers) helper.stop();
  }
}
