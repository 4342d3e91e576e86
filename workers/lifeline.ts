/** A worker that the browser kills sends no event, but a Web Lock that it held comes free. */

/** In the worker. Comlink passes over the message, since it has no id. */
export function holdLifeline(): void {
  const lifeLock = `pocket-ptd/worker/${crypto.randomUUID()}`;
  void navigator.locks.request(lifeLock, () => new Promise(() => postMessage({ lifeLock })));
}

/** In whoever started it. `onLost` is also called after the worker has been terminated. */
export function watchLifeline(worker: Worker, onLost: () => void): void {
  worker.addEventListener('error', onLost);
  worker.addEventListener('messageerror', onLost);
  worker.addEventListener('message', ({ data }: MessageEvent<{ lifeLock?: string }>) => {
    if (data.lifeLock) void navigator.locks.request(data.lifeLock, onLost);
  });
}
