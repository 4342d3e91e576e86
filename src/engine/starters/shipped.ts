/** Opens the data that ships, for whoever reads it from files and not from the library. */
import { gunzipOwn } from '#gunzip-own';
import { SIGNATURE } from '../../formats/ptd/sections';
import { startsWith } from '../../io/bytes';
import type { InputFile } from '../../io/input-file';
import { withSideFirst, type Item } from '../../item/item';
import { damagedOwnFile, DataError } from '../../ptd/errors';
import type { Languages } from '../../ptd/languages';
import { isCommonLanguage, parseLanguageTag } from '../../text/language-tags';
import { openItem, type OpenItem, type OpenSide } from '../items/open-item';
import { routeFor, STARTERS, type Starter } from './starters';
import { throughEnglish } from './through-english';

/** Gives one of the app's own files, or throws a `DataError`. */
export type ReadOwnFile = (path: string) => Promise<Uint8Array<ArrayBuffer>>;

/** What a starter is opened for, which settles how much of it is read. */
export type Purpose = 'look-up' | 'entries' | 'sentences';

/** As in `de-en`. */
export function pairIn(name: string): Languages | undefined {
  const tags =
    /^([a-z]{2}(?:[-_][A-Z]{2})?)-([a-z]{2}(?:[-_][A-Z]{2})?)$/.exec(name)?.slice(1) ??
    /^([A-Z]{2})-([A-Z]{2})$/.exec(name)?.slice(1);
  const [from = null, to = null] = tags?.map(parseLanguageTag) ?? [];
  return isCommonLanguage(from) && isCommonLanguage(to) ? { from, to } : undefined;
}

export function shippedRoute(pair: Languages): ReturnType<typeof routeFor> {
  const route = routeFor(pair);
  if (route.length) return route;
  throw new DataError(
    `no such file, and no such dictionary ships; any two of these do: en, ${STARTERS.map(({ language }) => language).join(', ')}`,
    { file: `${pair.from}-${pair.to}` },
  );
}

export class Shipped {
  constructor(private readonly readFile: ReadOwnFile) {}

  private async file(path: string): Promise<Pick<InputFile, 'open'>> {
    const given = await this.readFile(path);
    // A host may serve it as an encoding, which `fetch` takes off.
    const bytes = startsWith(given, SIGNATURE)
      ? given
      : await gunzipOwn(given).catch(() => {
          throw damagedOwnFile(path);
        });
    return {
      async *open() {
        yield bytes;
      },
    };
  }

  async read(path: string): Promise<Item> {
    const { readShippedPtd } = await import('../../formats/ptd/read');
    return readShippedPtd(await this.file(path));
  }

  private async starter(starter: Starter, purpose: Purpose): Promise<OpenItem> {
    const { file, contextFile } = starter;
    if (purpose === 'entries') return openItem(await this.read(file));
    const [{ readPackedPtd }, { openStarter }] = await Promise.all([
      import('../../formats/ptd/read'),
      import('./open-starter'),
    ]);
    const [item, context] = await Promise.all([
      this.file(file).then(readPackedPtd),
      purpose === 'sentences' && contextFile ? this.read(contextFile) : undefined,
    ]);
    return openStarter(starter, { ...item, models: { ...item.models, ...context?.models } });
  }

  async open(pair: Languages, purpose: Purpose): Promise<OpenSide> {
    const route = shippedRoute(pair).map(async ({ starter, side }) => ({
      item: await this.starter(starter, purpose),
      side,
    }));
    const [there, onward] = (await Promise.all(route)) as [OpenSide, OpenSide?];
    return onward ? throughEnglish(there, onward) : there;
  }

  /** As one item, with the pair's direction first. */
  async load(pair: Languages, purpose: Purpose = 'entries'): Promise<Item> {
    const { item, side } = await this.open(pair, purpose);
    return withSideFirst(await item.load({ memory: true, models: true }), side);
  }

  /** For translating: the user's own dictionary, and behind it whatever ships for its languages. */
  async behind(item: Item, isAlone = false): Promise<OpenSide[]> {
    const own = { item: openItem(item), side: 0 };
    const { languages } = own.item;
    return !isAlone && routeFor(languages).length
      ? [own, await this.open(languages, 'sentences')]
      : [own];
  }
}
