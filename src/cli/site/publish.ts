import { createHash } from 'node:crypto';
import { basename } from 'node:path';
import { itemToExport } from '../../engine/exporting/export';
import { openItem } from '../../engine/items/open-item';
import { shippedRoute } from '../../engine/starters/shipped';
import { PUBLICATION_FILE, type Publication } from '../../engine/exporting/site';
import type { ReadOptions } from '../../formats/options';
import { write } from '../../formats/writers';
import { readWhole } from '../../io/bytes';
import { compress } from '../../io/gzip';
import type { Item } from '../../item/item';
import { PACK_LANGUAGES } from '../../language/pack/shipped';
import { baseLanguage, type Languages } from '../../ptd/languages';
import { counted, formatBytes } from '../../text/numbers';
import { directionOf, readArguments } from '../input';
import { pairNamedBy } from '../shipped';
import { tell } from '../terminal';
import { appFilesFor } from './app-files';
import { earlierSiteIn, publicationIn, replaceSite } from './folder';
import { withKeys } from './keys';

export interface SiteOptions extends ReadOptions {
  readonly output: string;
  readonly title?: string;
  readonly sentences?: boolean;
}

const HASH_DIGITS = 12;

const hashOf = (content: Uint8Array | string): string =>
  createHash('sha256').update(content).digest('hex').slice(0, HASH_DIGITS);

/** `name` takes the place of one that only repeats a file's. A site is public, so nothing says how it was made. */
async function published(item: Item, name: string, withSentences: boolean): Promise<Item> {
  const request = { format: 'ptd', side: 0, name } as const;
  const { about } = await itemToExport(openItem(item), { ...request, withSentences: false });
  const exported = await itemToExport(openItem(item), { ...request, withSentences });
  return { ...exported, about, termWork: undefined };
}

export async function runSite(args: readonly string[], options: SiteOptions): Promise<void> {
  const { output, sentences = false } = options;
  earlierSiteIn(output);
  const [own, starters] = [args.filter((each) => !pairNamedBy(each)), new Set<string>()];
  const isOneOfSeveral = own.length > 1;
  const items: Item[] = [];
  const pairs: Languages[] = [];
  for (const argument of args) {
    const named = pairNamedBy(argument);
    if (named) for (const { starter } of shippedRoute(named)) starters.add(starter.language);
    else items.push(await readArguments([argument], { ...options, isOneOfSeveral }));
    const { from, to } = named
      ? directionOf(named, options)
      : items[items.length - 1].dictionaries[0];
    pairs.push({ from, to });
    if (!from || !to)
      tell(
        `${argument}: Its languages are unknown, so inflected words will not be found; name them with --from and --to.`,
      );
  }

  const languages = pairs.flatMap(({ from, to }) => [from, to].map(baseLanguage));
  const packs = PACK_LANGUAGES.filter(
    (tag) => languages.includes(tag) || (tag === 'en' && starters.size > 0),
  );
  const title =
    options.title ?? (own.at(0) === '-' ? undefined : items.at(0)?.about.name) ?? 'Pocket PTD';
  const files = appFilesFor({ title, starters: [...starters], packs });

  const editions = [];
  for (const [i, item] of items.entries()) {
    const shown = await published(item, isOneOfSeveral ? `${title} ${i + 1}` : title, sentences);
    if (item.memory && !shown.memory)
      tell(`${own[i]}: Its sentences are left out; --sentences publishes them.`);
    const bytes = await readWhole(compress(write(shown, 'ptd')));
    const [file, { from, to }] = [`dictionaries/${hashOf(bytes)}.ptd.gz`, item.dictionaries[0]];
    files.set(file, bytes);
    editions.push({ file, source: hashOf(basename(own[i])), languages: { from, to } });
  }
  const dictionaries = withKeys(editions, publicationIn(output)?.dictionaries ?? []);
  const publication: Publication = { pair: pairs[0], dictionaries, files: [...files.keys()] };
  files.set(PUBLICATION_FILE, Buffer.from(JSON.stringify(publication)));

  await replaceSite(output, files);
  const size = [...files.values()].reduce((sum, { length }) => sum + length, 0);
  const count = counted(items.length + starters.size, 'dictionary', 'dictionaries');
  tell(`“${title}” has ${count}, in ${formatBytes(size)}. Copy ${output} to a host with https.`);
}
