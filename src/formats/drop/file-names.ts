import { baseName, folderOf, plainName } from '../../io/input-file';
import { reversed, UNKNOWN_LANGUAGES, type Languages } from '../../ptd/languages';
import { isCommonLanguage, parseLanguageTag } from '../../text/language-tags';

const PAIR =
  /(?<![a-zA-Z\d])(?=(([a-z]{2}(?:[-_][A-Z]{2})?)([-_2])([a-z]{2}(?:[-_][A-Z]{2})?)|([A-Z]{2})([-_])([A-Z]{2}))(?![a-zA-Z\d]))/g;

/** What tools call a dictionary and its reverse. */
const DIRECTION_NAMES = [
  ['source-target', 'target-source'],
  ['f2e', 'e2f'],
  ['s2t', 't2s'],
  ['fwd', 'rev'],
  ['forward', 'reverse'],
  ['t3.final', 'ti.final'],
] as const;

/** As a part of a name of its own: `rev` is not in `review`. */
const asPart = (text: string): RegExp =>
  new RegExp(`(?<![a-z\\d])${text.replace('.', '\\.')}(?![a-z\\d])`);

interface NamedPair {
  readonly languages: Languages;
  /** The same name with the languages swapped. */
  readonly mirrored: string;
}

function pairInName(name: string): NamedPair | null {
  for (const match of [...name.matchAll(PAIR)].reverse()) {
    const [whole, first, joiner, second] = match.slice(1).filter(Boolean);
    const [from, to] = [parseLanguageTag(first), parseLanguageTag(second)];
    if (!isCommonLanguage(from) || !isCommonLanguage(to)) continue;
    const mirrored =
      name.slice(0, match.index) + second + joiner + first + name.slice(match.index + whole.length);
    return { languages: { from, to }, mirrored };
  }
  return null;
}

/** The languages in a name such as `news.pt-en.dmp`. */
export function languagesInName(path: string): Languages {
  const languages = pairInName(plainName(path))?.languages ?? UNKNOWN_LANGUAGES;
  return isNamedBackward(path) ? reversed(languages) : languages;
}

/** What the file with the other direction would be called, if the name says. */
export function reverseName(path: string): string | null {
  const name = plainName(path);
  for (const [forward, backward] of DIRECTION_NAMES) {
    if (asPart(forward).test(name)) return name.replace(asPart(forward), backward);
    if (asPart(backward).test(name)) return name.replace(asPart(backward), forward);
  }
  return pairInName(name)?.mirrored ?? null;
}

/** Whether a tool named this file as the way back, from the corpus's target to its source. */
export function isNamedBackward(path: string): boolean {
  return DIRECTION_NAMES.some(([, backward]) => asPart(backward).test(baseName(path)));
}

/** GIZA++'s `actual.ti.final` is `ti.final` again, without the counts. */
export function isSupersededBy(path: string, other: string): boolean {
  return path !== other && path.replace('actual.ti.', 'ti.') === other;
}

/** A name for the library. Every NATools corpus uses the same file names, so its folder names it. */
export function itemName(path: string): string {
  const stem = (name: string): string =>
    name.replace(
      /(?<=.)\.(dmp|ptd|json|sqlite|db|zip|txt|csv|tsv|tab|utf8|xlsx|tbx|dic|ttable|tmx|xlf|xliff|sdlxliff|mqxliff|po|mo)$/i,
      '',
    );
  const own = stem(plainName(path));
  const isGeneric = DIRECTION_NAMES.some((names) => names.some((name) => name === own));
  const isNatools = (DIRECTION_NAMES[0] as readonly string[]).includes(own);
  return (
    (isGeneric && stem(baseName(folderOf(path).slice(0, -1)))) ||
    (isNatools ? 'NATools corpus' : own)
  );
}
