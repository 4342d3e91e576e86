/** The threads that share the aligner's shards. This one is always among them, so the work never needs another. */
import { startShards, type Bitext, type Job, type Shards } from './shards';
import type { Tuning } from './tuning';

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
function boot(): Helper[] {
  try {
    const helper = machine?.startHelper();
    helper?.failure.catch(() => undefined);
    return helper ? [helper] : [];
  } catch {
    return [];
  }
}

async function hire(helper: Helper, job: Job): Promise<Helper[]> {
  let timer: ReturnType<typeof setTimeout> | undefined;
  try {
    const late = new Promise((_, reject) => (timer = setTimeout(reject, PATIENCE_MS)));
    await Promise.race([helper.start(...job), helper.failure, late]);
    return [helper];
  } catch {
    helper.stop();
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

  /** The other threads boot while this one makes the bitext. */
  static async start(makeBitext: () => Bitext, tuning: Tuning): Promise<Crew> {
    const { shards } = tuning;
    const booted = Array.from({ length: Math.min(machine?.cores ?? 1, shards) - 1 }, boot).flat();
    try {
      const job: Job = [makeBitext(), tuning];
      const hired = Promise.all(booted.map((helper) => hire(helper, job)));
      return new Crew(shards, await startShards(...job), (await hired).flat());
    } catch (error) {
      for (const helper of booted) helper.stop();
      throw error;
    }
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
