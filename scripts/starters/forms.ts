/** For a language without a pack: which listed word each form belongs to. */
import { searchKey } from '../../src/text/fold';
import { sharedStart } from '../../src/text/shared-start';
import { HAS_UNSPACED } from '../../src/text/units';
import type { LinkedPair } from './corpus';
import type { Folders } from './folders';
import { SOURCES } from './languages';
import type { PairTable } from './pair-table';
import { analysedForms } from './sources/apertium';
import { stemmedForms } from './sources/hunspell';
import { isTerm } from './sources/word-list';
import { largest, type Words } from './words';

const LONGEST_ENDING = 2;
const SHORTEST_STEM = 3;
/** For being the form itself, for an analyser's word, for sharing a Snowball stem, and for meaning the same in every use. */
const WORTH = { itself: 1, analysed: 1, stem: 0.5, meaning: 2 };
const LEAST_WORTH = 0.45;

function analyses(
  { packages }: Folders,
  tag: string,
  forms: readonly string[],
): Map<string, string[]> {
  const { hunspell, analyser } = SOURCES[tag];
  const found = new Map<string, string[]>();
  for (const [form, lemma] of [
    ...(analyser ? analysedForms(packages, analyser, forms) : []),
    ...(hunspell ? stemmedForms(packages, hunspell, forms) : []),
  ])
    found.set(form, [...(found.get(form) ?? []), lemma]);
  return found;
}

function indexBy(
  words: Iterable<string>,
  keysOf: (word: string) => string[],
): Map<string, string[]> {
  const index = new Map<string, string[]>();
  for (const word of words)
    for (const key of keysOf(word)) (index.get(key) ?? index.set(key, []).get(key))?.push(word);
  return index;
}

/** The English lemmas that each form is linked to. */
function meaningsIn(corpus: readonly LinkedPair[]): Map<string, string[]> {
  const meanings = new Map<string, string[]>();
  for (const { sides, links } of corpus) {
    for (let i = 0; i < links.length; i += 2) {
      const { form } = sides[1][links[i + 1]];
      (meanings.get(form) ?? meanings.set(form, []).get(form))?.push(sides[0][links[i]].lemma);
    }
  }
  return meanings;
}

export function lemmasOfForms(
  folders: Folders,
  { tag, language, labels }: Words,
  listed: PairTable,
  corpus: readonly LinkedPair[],
  frequent: Iterable<string>,
): Map<string, string> {
  const strengths = listed.totals(1);
  const meanings = meaningsIn(corpus);
  const forms = [...new Set([...frequent, ...meanings.keys()])].filter(isTerm);
  const analysed = analyses(folders, tag, forms);
  const singles = [...strengths.keys()].filter((word) => !/[ \p{Lu}]/u.test(word));
  const stemOf = (word: string): string =>
    language.root(word.replace(SOURCES[tag].citation ?? '', ''));
  const byStem = indexBy(singles, (word) => [stemOf(word)]);
  const byStart = indexBy(singles, (word) => {
    const key = searchKey(word.replace(SOURCES[tag].citation ?? '', ''));
    const least = HAS_UNSPACED.test(word) ? 1 : Math.min(SHORTEST_STEM, key.length);
    return [key.slice(0, Math.max(least, key.length - LONGEST_ENDING))];
  });

  function lemmaOf(form: string): string | undefined {
    const [key, linked = [], lemmas = []] = [
      searchKey(form),
      meanings.get(form),
      analysed.get(form),
    ];
    const stemmed = lemmas.length ? [] : (byStem.get(language.root(form)) ?? []);
    const alike = linked.length
      ? [...key].flatMap((_, i) => byStart.get(key.slice(0, i + 1)) ?? [])
      : [];
    const worths = [...new Set([form, ...lemmas, ...stemmed, ...alike])].flatMap((word) => {
      const strength = strengths.get(word) ?? 0;
      const meant = linked.filter((english) => listed.get([english, word])).length;
      const worth =
        (word === form && strength ? WORTH.itself : 0) +
        (lemmas.includes(word) ? WORTH.analysed * (strength ? 1 : 0.5) : 0) +
        (stemmed.includes(word) && word !== form ? WORTH.stem : 0) +
        (WORTH.meaning * meant) / (linked.length + 1);
      // Among equals, the better attested and the nearer in spelling.
      const nearness = sharedStart(word, form) / word.length;
      return worth >= LEAST_WORTH
        ? [[word, worth + 0.1 * Math.log1p(strength) + 0.3 * nearness] as const]
        : [];
    });
    return largest(worths);
  }

  const lemmas = new Map<string, string>();
  for (const [word, own] of labels)
    for (const form of own.flatMap((label) => label.forms ?? [])) {
      const isStronger = (strengths.get(word) ?? 0) > (strengths.get(lemmas.get(form) ?? '') ?? 0);
      if (!strengths.has(form) && isStronger) lemmas.set(form, word);
    }
  for (const form of forms) {
    const lemma = lemmas.get(form) ?? lemmaOf(form);
    if (lemma && lemma !== form) lemmas.set(form, lemma);
  }
  return lemmas;
}
