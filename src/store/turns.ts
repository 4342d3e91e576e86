const settled = (work: Promise<unknown>): Promise<unknown> => work.catch(() => undefined);

/** Lets work run in the order it was asked for: shared work together, and the rest alone. */
export class Turns {
  private lastAlone: Promise<unknown> = Promise.resolve();
  private readonly sharing = new Set<Promise<unknown>>();

  shared<T>(work: () => Promise<T>): Promise<T> {
    const result = this.lastAlone.then(work);
    const end: Promise<unknown> = settled(result).then(() => this.sharing.delete(end));
    this.sharing.add(end);
    return result;
  }

  alone<T>(work: () => Promise<T>): Promise<T> {
    const result = Promise.all([this.lastAlone, ...this.sharing]).then(work);
    this.lastAlone = settled(result);
    return result;
  }
}
