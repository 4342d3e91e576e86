/** The one way that the app fetches its own data. */
import { InputError } from '../ptd/errors';

const STALL_MS = 30_000;

/** No data of ours starts as markup does, and a network's login page may claim to be anything. */
const isWebPage = async (content: Blob): Promise<boolean> =>
  /^\s*</.test(await content.slice(0, 256).text());

/** `what` names the file in a message. The browser's cache is passed by, since it would keep a wrong answer. */
export async function download(url: string, what: string): Promise<Blob> {
  const stall = new AbortController();
  let timer: ReturnType<typeof setTimeout> | undefined;
  function expectMore(): void {
    clearTimeout(timer);
    timer = setTimeout(() => stall.abort(), STALL_MS);
  }
  async function receive(): Promise<Blob | undefined> {
    expectMore();
    const response = await fetch(url, { cache: 'no-store', signal: stall.signal });
    const reader = response.ok ? response.body?.getReader() : undefined;
    if (!reader) return undefined;
    const chunks: BlobPart[] = [];
    for (let next = await reader.read(); !next.done; next = await reader.read()) {
      chunks.push(next.value);
      expectMore();
    }
    return new Blob(chunks);
  }

  const content = await receive().catch(() => undefined);
  clearTimeout(timer);
  if (stall.signal.aborted)
    throw new InputError(`${what} stopped arriving. Check the connection, and try again.`);
  if (!content) throw new InputError(`${what} could not be fetched. Go online and try again.`);
  if (await isWebPage(content))
    throw new InputError(
      `${what} could not be fetched: the network sent a web page instead. If it wants you to sign in, do that and try again.`,
    );
  return content;
}
