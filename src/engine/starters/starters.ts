/** The dictionaries that come with the product. `npm run data` writes the list. */
import { keepingGlossaryChoice } from '../../item/glossary';
import type { About } from '../../item/item';
import { PACK_PARTS, packFile } from '../../language/pack/shipped';
import { baseLanguage, languagesFit, type Languages, type LanguageTag } from '../../ptd/languages';
import built from './starters.json' with { type: 'json' };

interface Built {
  readonly bytes: number;
  /** How the hash of its first direction starts. */
  readonly hash: string;
  /** See `About`. */
  readonly phrasebook?: string;
  /** Of the other language. */
  readonly headwords: number;
  /** The ids of the packs that it was built with. */
  readonly packs?: string;
  /** Of its sentence models, if it has any. */
  readonly contextBytes?: number;
  /** The sides whose sentences fail too often, as docs/benchmarks.md tells. Side 0 is from English. */
  readonly wordsLead?: readonly number[];
}

export interface Starter extends Built {
  readonly id: string;
  readonly language: string;
  /** Among the app's own files. */
  readonly file: string;
  /** Its sentence models, which follow its words. */
  readonly contextFile?: string;
}

export const STARTER_LICENCES = 'starters/licences.txt';

/** The first is the default. */
const ORDER = 'pt es fr de it cs ar bg zh da nl fi el hu ja pl ru sv tr uk'.split(' ');

/** Each is English and one other language. */
export const STARTERS: readonly Starter[] = Object.entries<Built>(built)
  .map(([language, facts]) => ({
    ...facts,
    id: `starter-en-${language}`,
    language,
    file: `starters/en-${language}.ptd.gz`,
    contextFile: facts.contextBytes ? `starters/context/en-${language}.ptd.gz` : undefined,
  }))
  .sort((a, b) => ORDER.indexOf(a.language) - ORDER.indexOf(b.language));

const starterWith = (tag: LanguageTag): Starter | undefined =>
  STARTERS.find(({ language }) => language === baseLanguage(tag));

export function starterFor(tags: readonly string[]): Starter {
  return tags.map(starterWith).find(Boolean) ?? STARTERS[0];
}

export const starterOf = ({ id }: { readonly id: string }): Starter | undefined =>
  STARTERS.find((starter) => starter.id === id);

/** The starter that an item is, unless its owner has given it other languages. */
export function intactStarterOf(item: { id: string; languages: Languages }): Starter | undefined {
  const starter = starterOf(item);
  return starter && languagesFit(item.languages, { from: 'en', to: starter.language })
    ? starter
    : undefined;
}

/** The newer starter for an item that an earlier version installed. */
export function updateFor(item: {
  readonly id: string;
  readonly about: About;
  readonly directions: readonly { readonly hash: string }[];
}): Starter | undefined {
  const starter = starterOf(item);
  const isSame = starter && item.directions[0].hash.startsWith(starter.hash);
  return isSame && item.about.phrasebook === starter.phrasebook ? undefined : starter;
}

/** An updated starter keeps the name that its owner knows it by, and whether she made it a glossary. */
export const updatedAbout = (own: About, shipped: About): About =>
  keepingGlossaryChoice({ ...shipped, name: own.name }, own);

/** The starters' sides that serve a direction: one, or two through English. None if a language does not ship. */
export function routeFor({ from, to }: Languages): { starter: Starter; side: number }[] {
  const route = [from, to].flatMap((tag, end) =>
    baseLanguage(tag) === 'en' ? [] : { starter: starterWith(tag), side: 1 - end },
  );
  const isWhole = baseLanguage(from) !== baseLanguage(to) && route.every(({ starter }) => starter);
  return isWhole ? route.flatMap(({ starter, side }) => (starter ? { starter, side } : [])) : [];
}

/** Names two starters that are joined through English. */
export const joinedId = (a: string, b: string): string => `${a}+${b}`;
export const idsJoinedIn = (id: string): string[] => id.split('+');

export const packBytes = (language: string): number =>
  PACK_PARTS.reduce((sum, part) => sum + (packFile(language, part)?.bytes ?? 0), 0);

/** With its language's pack and its sentence models. */
export const downloadBytes = ({ language, bytes, contextBytes = 0 }: Starter): number =>
  bytes + packBytes(language) + contextBytes;

/** The sentence models that ship for an item, unless it has those very ones. They are known by their size. */
export function modelsDueFor(item: {
  readonly id: string;
  readonly languages: Languages;
  readonly shippedModels?: number;
  readonly isDamaged?: boolean;
}): { language: string; file: string; bytes: number } | undefined {
  const { language = '', contextFile: file, contextBytes: bytes } = intactStarterOf(item) ?? {};
  const isDue = !item.isDamaged && item.shippedModels !== bytes;
  return isDue && file && bytes ? { language, file, bytes } : undefined;
}

/** Which side of which of these starters has the everyday words of a pair: any one's English, or else its other language. */
export function generalSide(
  { from, to }: Languages,
  starters: readonly Starter[],
): { starter: Starter; side: number } | undefined {
  const pair = [from, to].map(baseLanguage);
  const starter = starters.find(({ language }) => pair.includes(language));
  if (pair.includes('en') && starters.length) return { starter: starter ?? starters[0], side: 0 };
  return starter && { starter, side: 1 };
}
