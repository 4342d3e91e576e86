import { afterEach, expect, test, vi } from 'vitest';
import { download } from '../../src/store/download';

afterEach(() => (vi.useRealTimers(), vi.unstubAllGlobals()));

/** A network that sends a byte after each of these pauses, and then ends or falls silent. */
function trickle(seconds, { ends }) {
  vi.useFakeTimers();
  vi.stubGlobal('fetch', async (_, { signal }) => {
    const start = (stream) => {
      signal.addEventListener('abort', () => stream.error(signal.reason));
      let at = 0;
      for (const pause of seconds)
        setTimeout(() => stream.enqueue(Uint8Array.of(1)), (at += 1000 * pause));
      if (ends) setTimeout(() => stream.close(), at);
    };
    return new Response(new ReadableStream({ start }));
  });
  const outcome = download('file', 'The file').catch(({ message }) => message);
  return vi.runAllTimersAsync().then(() => outcome);
}

test('a slow download is waited for, and a stalled one is given up', async () => {
  expect((await trickle([25, 25, 25], { ends: true })).size).toBe(3);
  expect(await trickle([1, 1], { ends: false })).toMatch(/The file stopped arriving/);
});

test.each(['<!doctype html><p>Sign in', '\ufeff\n <html>'])(
  '%j is named a web page',
  async (page) => {
    vi.stubGlobal('fetch', async () => new Response(page));
    await expect(download('file', 'The file')).rejects.toThrow(/sent a web page/);
  },
);
