/** The threads that share the aligner's shards. This one is always among them, so the work never needs another. */
import { startShards, type Job, type Shards } from './shards';

/** `Shards`, here or in another thread. */
export type Hands = {
  [Name in keyof Shards]: (
    ...args: Parameters<Shards[Name]>
  ) => ReturnType<Shards[Name]> | Promise<ReturnType<Shards[Name]>>;
};

export interface Helper {
  readonly hands: Hands;
  start(...job: Job): Promise<void>;
  /** Rejects if the thread dies, since its calls would never settle. */
  readonly failure: Promise<never>;
  stop(): void;
}

let machine: { cores: number; startHelper(): Helper } | undefined;

/** The command and the job worker say how they start a thread. */
export function startHelpersWith(cores: number, startHelper: () => Helper): void {
  machine = { cores, startHelper };
}

/** Firefox sometimes neither starts a worker's worker nor says so. */
const PATIENCE_MS = 3000;

/** A helper that cannot start is done without. */
async function hire(job: Job): Promise<Helper[]> {
  let helper: Helper | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;
  try {
    helper = machine?.startHelper();
    const late = new Promise((_, reject) => (timer = setTimeout(reject, PATIENCE_MS)));
    await Promise.race([helper?.start(...job), helper?.failure, late]);
    return helper ? [helper] : [];
  } catch {
    helper?.stop();
    return [];
  } finally {
    clearTimeout(timer);
  }
}

export class Crew {
  private constructor(
    private readonly shards: number,
    private readonly own: Shards,
    private readonly helpers: readonly Helper[],
  ) {}

  static async start(...job: Job): Promise<Crew> {
    const [, { shards = 1 }] = job;
    const own = await startShards(...job);
    const hired = Array.from({ length: Math.min(machine?.cores ?? 1, shards) - 1 }, () =>
      hire(job),
    );
    return new Crew(shards, own, (await Promise.all(hired)).flat());
  }

  /** The results are in the shards' order, whoever worked on them. */
  map<T>(task: (hands: Hands, shard: number) => T | Promise<T>): Promise<T[]> {
    // The helpers are set going first, since this thread's own shards block it.
    const elsewhere = Array.from({ length: this.shards }, (_, shard) => {
      const helper = this.helpers.at(shard % (this.helpers.length + 1));
      return helper && Promise.race([task(helper.hands, shard), helper.failure]);
    });
    return Promise.all(elsewhere.map(async (result, shard) => result ?? task(this.own, shard)));
  }

  stop(): void {
    for (const helper of this.helpers) helper.stop();
  }
}
