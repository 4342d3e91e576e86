import { library } from './library.svelte';
import { isPlace, lastPlace, positionOf, savePlace, type Place, type Screen } from './places';
import { currentPosition, isRestoringScroll, restoreScroll, type Position } from './scroll';

interface Route {
  readonly address: string;
  readonly screen: Screen;
  readonly detail: string;
  readonly params: URLSearchParams;
}

/** Routes live in the hash: they work on any static host, and no query ever reaches a server. */
function parse(address: string): Route {
  const [, name, detail = '', query = ''] = /^#\/([^/?]*)\/?([^?]*)\??(.*)/.exec(address) ?? [];
  const screen = name === 'text' || name === 'library' || name === 'build' ? name : 'lookup';
  return { address, screen, detail, params: new URLSearchParams(query) };
}

/** The parameters that hold what the user searched for. */
const TYPED = ['q', 'start'];

function withoutQuery(address: string): string {
  const { params } = parse(address);
  if (!TYPED.some((name) => params.has(name))) return address;
  for (const name of TYPED) params.delete(name);
  return href(address.slice('#/'.length, address.indexOf('?')), Object.fromEntries(params));
}

const showsQueries = (): boolean => library.isLoaded && library.settings.keepsHistory;

/** The browser lists the addresses that it has shown, so with history off a query is only in its entry's state. */
const shown = (address: string): string => (showsQueries() ? address : withoutQuery(address));

function entryAddress(): string {
  const address: unknown = history.state?.address;
  const isHidden = typeof address === 'string' && withoutQuery(address) === location.hash;
  return isHidden ? address : location.hash;
}

/** Writing the address costs the browser more than a look-up does, so typing and scrolling write it at a pause. */
const PAUSE_MS = 300;
/** Steady typing has no pause. */
const LONGEST_WAIT_MS = 2000;

/** Among the kept values, the name of the one that `openOver` added a step for. */
const OVER = 'over';

let current = $state.raw(parse(entryAddress()));
let keptHere = $state.raw<Place['kept']>({});
let position: Position = { scroll: 0 };
/** The address of the history entry that `current` belongs to. */
let entry = entryAddress();
/** The entry before this one is the same place without its sheet. A tab that returns to its last place has no such entry. */
let hasStep = false;
let moves = $state(0);
let timer: ReturnType<typeof setTimeout> | undefined;
let waitingSince = 0;

const here = (): Place => ({ address: current.address, ...position, kept: keptHere });

/** Saves the place in its history entry for Back, and as its tab's last. */
function write(): void {
  clearTimeout(timer);
  timer = undefined;
  // The browser has moved on, and `hashchange` is about to say so.
  if (entryAddress() !== entry) return;
  history.replaceState(here(), '', shown(current.address) || undefined);
  entry = entryAddress();
  savePlace(current.screen, here());
}

function writeAtPause(): void {
  if (timer === undefined) waitingSince = performance.now();
  else if (performance.now() - waitingSince > LONGEST_WAIT_MS) return;
  clearTimeout(timer);
  timer = setTimeout(write, PAUSE_MS);
}

function flush(): void {
  if (timer !== undefined) write();
}

function show(place: Place): void {
  [current, keptHere, position] = [parse(place.address), place.kept, positionOf(place)];
  hasStep = false;
  restoreScroll(position);
}

/** Back and reload bring their own place. Otherwise a tab that is entered at its last address is as it was left. */
function arrive(from?: Screen): void {
  const { address, screen } = parse((entry = entryAddress()));
  const last = screen === from ? undefined : lastPlace(screen);
  if (isPlace(history.state)) show({ ...history.state, address });
  else if (last && (last.address === address || !address)) show(last);
  else show({ address, scroll: 0, kept: {} });
  writeAtPause();
}

history.scrollRestoration = 'manual';
arrive();
/** `hashchange` may come a frame late, and a key or a click in between would work the old screen. */
function follow(): void {
  if (entryAddress() === entry) return;
  savePlace(current.screen, here());
  arrive(current.screen);
  moves++;
}

addEventListener('hashchange', follow);
addEventListener('popstate', () => {
  if (entryAddress() !== entry) return follow();
  // Between two entries of one address, a sheet opens or closes.
  if (!isPlace(history.state)) return;
  const { [OVER]: over, ...rest } = keptHere;
  if (typeof over === 'string' && !history.state.kept[OVER])
    keptHere = { ...rest, [over]: undefined };
  hasStep = false;
  write();
});
addEventListener('scroll', () => {
  if (isRestoringScroll()) return;
  position = currentPosition();
  writeAtPause();
});
addEventListener('click', flush, { capture: true });
addEventListener('click', (event) => {
  const address = (event.target as Element).closest('a')?.getAttribute('href');
  const isHere = !event.ctrlKey && !event.metaKey && !event.shiftKey && !event.defaultPrevented;
  if (!address?.startsWith('#/') || !isHere) return;
  event.preventDefault();
  go(address);
});
addEventListener('pagehide', write);
document.addEventListener('visibilitychange', flush);
$effect.root(() => {
  const shows = $derived(showsQueries());
  $effect(() => (void shows, writeAtPause()));
});

export const route = {
  get screen(): Screen {
    return current.screen;
  },
  /** What follows the screen's name, such as an item's id. */
  get detail(): string {
    return current.detail;
  },
  /** It rises with each link, Back or Forward, and not with typing. */
  get moves(): number {
    return moves;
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

/** A tab returns to where it was left; the open one leads to its start. */
export function tabHref(screen: Screen): string {
  return (screen !== current.screen && lastPlace(screen)?.address) || href(screen);
}

/** Follows an address as a link would. With `replaces`, Back skips the place that it leaves. */
export function go(address: string, { replaces = false } = {}): void {
  flush();
  if (address === entry) return;
  history[replaces ? 'replaceState' : 'pushState']({ address }, '', shown(address));
  follow();
}

/** Changes the route without adding a step for Back. `keepsPlace` is for an address that only says more. */
export function replace(hash: string, { isTyping = false, keepsPlace = false } = {}): void {
  const next = parse(hash);
  if (next.screen !== current.screen || next.detail !== current.detail)
    show({ address: hash, scroll: 0, kept: {} });
  else if (hash !== current.address) [current, keptHere] = [next, keepsPlace ? keptHere : {}];
  if (isTyping) writeAtPause();
  else write();
}

/** As `replace`, but from the top and with nothing kept, even at the same address. */
export function restart(hash: string): void {
  show({ address: hash, scroll: 0, kept: {} });
  write();
}

/** To the start of a child of the list that anchors the scroll. */
export function scrollToPart(part: number): void {
  // Only a scroll of 0 is not held while the page fills in.
  position = part ? { scroll: Math.max(1, scrollY), anchor: { part, offset: 0 } } : { scroll: 0 };
  restoreScroll(position);
  write();
}

/** What `keep` was given at this address. It returns with the place, and another address starts without it. */
export function kept<T>(name: string, otherwise: T): T {
  return (keptHere[name] as T | undefined) ?? otherwise;
}

/** The value must be plain JSON. */
export function keep(name: string, value: unknown): void {
  keptHere = { ...keptHere, [name]: value };
  writeAtPause();
}

/** As `keep`, for a sheet over the screen. It adds a step, so that Back closes the sheet and stays on the screen. */
export function openOver(name: string, value: unknown): void {
  // What was translated since the last scroll may have moved the page under the reader.
  position = currentPosition();
  if (!hasStep) {
    keptHere = { ...keptHere, [OVER]: undefined };
    write();
    history.pushState(history.state, '');
  }
  keptHere = { ...keptHere, [name]: value, [OVER]: name };
  hasStep = true;
  write();
}

export function closeOver(name: string): void {
  if (hasStep) history.back();
  else keep(name, undefined);
  hasStep = false;
}
