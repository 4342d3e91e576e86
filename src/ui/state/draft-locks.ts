/** A browser tab holds a Web Lock on each of its drafts. One without a lock was left by a tab that is gone. */

const nameOf = (id: string): string => `pocket-ptd/draft/${id}`;

export interface Claim {
  readonly id: string;
  release(): void;
}

/** Undefined if another tab has the draft, and does not let go of it within `patience` milliseconds. */
export function claim(id: string, patience = 0): Promise<Claim | undefined> {
  const options = patience ? { signal: AbortSignal.timeout(patience) } : { ifAvailable: true };
  return new Promise((resolve) => {
    navigator.locks
      .request(nameOf(id), options, (lock) =>
        lock ? new Promise<void>((release) => resolve({ id, release })) : resolve(undefined),
      )
      .catch(() => resolve(undefined));
  });
}

export async function unclaimed<T extends { id: string }>(drafts: readonly T[]): Promise<T[]> {
  const { held = [] } = await navigator.locks.query();
  return drafts.filter(({ id }) => !held.some(({ name }) => name === nameOf(id)));
}
