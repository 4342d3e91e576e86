/** Routes live in the hash: they work on any static host, and no query ever reaches a server. */
function parse(hash: string): { screen: string; detail: string; params: URLSearchParams } {
  const [, screen = '', detail = '', query = ''] = /^#\/([^/?]*)\/?([^?]*)\??(.*)/.exec(hash) ?? [];
  return { screen, detail, params: new URLSearchParams(query) };
}

let current = $state.raw(parse(location.hash));

/** Writing the address costs the browser more than a look-up does, so typing writes it at a pause. */
const TYPING_PAUSE_MS = 300;
let unwritten: string | null = null;
let timer: ReturnType<typeof setTimeout> | undefined;

function writeAddress(): void {
  if (unwritten !== null) history.replaceState(null, '', unwritten);
  unwritten = null;
}

addEventListener('click', writeAddress, { capture: true });
addEventListener('hashchange', () => {
  unwritten = null;
  current = parse(location.hash);
});

export const route = {
  get screen(): 'lookup' | 'library' | 'build' {
    return current.screen === 'library' || current.screen === 'build' ? current.screen : 'lookup';
  },
  /** What follows the screen's name, such as an item's id. */
  get detail(): string {
    return current.detail;
  },
  param(name: string): string | null {
    return current.params.get(name);
  },
};

export function href(path: string, params: Record<string, string | null | undefined> = {}): string {
  const given = Object.entries(params).filter((entry): entry is [string, string] =>
    Boolean(entry[1]),
  );
  return `#/${path}${given.length ? `?${new URLSearchParams(given)}` : ''}`;
}

export function go(hash: string): void {
  writeAddress();
  location.hash = hash;
}

/** Changes the route without adding a step for Back. */
export function replace(hash: string, { isTyping = false } = {}): void {
  current = parse(hash);
  unwritten = hash;
  clearTimeout(timer);
  if (isTyping) timer = setTimeout(writeAddress, TYPING_PAUSE_MS);
  else writeAddress();
}
