/** Routes live in the hash: they work on any static host, and no query ever reaches a server. */
function parse(): { screen: string; detail: string; params: URLSearchParams } {
  const [, screen = '', detail = '', query = ''] =
    /^#\/([^/?]*)\/?([^?]*)\??(.*)/.exec(location.hash) ?? [];
  return { screen, detail, params: new URLSearchParams(query) };
}

let current = $state.raw(parse());
addEventListener('hashchange', () => (current = parse()));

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
  location.hash = hash;
}

/** Changes the address without adding a step for Back. */
export function replace(hash: string): void {
  history.replaceState(null, '', hash);
  current = parse();
}
