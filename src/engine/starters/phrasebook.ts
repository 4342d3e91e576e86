/** The starters' sentences for a traveller. A pair's id is its row in the English table. */
import { changeOf } from '../../language/changes';
import { descriptorOf, wordsOfList } from '../../language/languages';
import { loadLanguage } from '../../language/load';
import { negationsOf } from '../../language/negation';
import type { Reading } from '../../language/reading';
import { lacksOnlyAccents, typedKeys, writtenInFull } from '../../language/spelling';
import { regular } from '../../lookup/reading-index';
import { allPairs } from '../../memory/join';
import { MatchIndex, matchedWords } from '../../memory/match-index';
import { BEST_INEXACT, differences, type Difference, type Matcher } from '../../memory/matches';
import { segmentOf, type Segment, type SegmentPair } from '../../memory/segment';
import { baseLanguage, type LanguageTag } from '../../ptd/languages';
import { searchKey } from '../../text/fold';
import { HAS_UNSPACED } from '../../text/units';
import { LEAST_SCORE } from '../texts/find-matches';
import type { OpenSide } from '../items/open-item';
import { byDirection } from '../words/fitting-direction';
import { sourcesOf, type ItemSource } from '../items/sources';

export interface Phrase extends Record<'situation' | 'who' | 'source', string> {
  readonly origin: ItemSource['origin'];
  readonly targets: readonly (Segment & { readonly label?: string })[];
  /** All the targets on one line, with their readings and labels. */
  readonly inFull: string;
  /** From its source to a typed sentence that is only like it. */
  readonly difference?: readonly Difference[];
  readonly score?: number;
}

export interface Phrasebook {
  exact(text: string): Phrase[];
  near(text: string, least?: number): Promise<Phrase[]>;
}

/** Capitals, spaces and a final stop say nothing, but a comma or a question mark may. */
const keyOf = (text: string): string =>
  text
    .toLowerCase()
    .normalize('NFKC')
    .replace(/[\s¡¿'’]|[.!。]$/g, '');

const lettersIn = (text: string): string => text.replace(/[^\p{L}\p{M}]/gu, '');

/** A reading without its marks, spaces and vowel lengths. A digit after a letter is a tone, but any other counts. */
const soundOf = (latin: string, language: LanguageTag): string =>
  lettersIn(searchKey(regular(searchKey(latin), language))).replace(/([aeiou])\1+/g, '$1') +
  String(latin.match(/(?<![\p{L}\p{M}])\d+/gu) ?? '');

const nameOf = (mark: string): string =>
  /^[A-Z]{2}$/.test(mark)
    ? (new Intl.DisplayNames('en', { type: 'region' }).of(mark) ?? mark)
    : `if you are a ${mark === 'f' ? 'woman' : 'man'}`;

function phrasesIn(pairs: readonly SegmentPair[], { origin }: ItemSource): Phrase[] {
  return [...new Set(pairs.map(({ id }) => id))].map((id) => {
    const [[situation, who], own] = [id?.split('|') ?? [], pairs.filter((pair) => pair.id === id)];
    const all = own.map((pair) => segmentOf(pair, 1 - origin.side));
    const targets = all
      .filter((a, i) => i === all.findIndex((b) => a.text === b.text && a.usedBy === b.usedBy))
      .map((each) => ({ ...each, label: each.usedBy?.split(' ').map(nameOf).join(', ') }));
    const ways = targets.map((as) => [as.text, as.latin, as.label].filter(Boolean).join(' · '));
    const source = segmentOf(own[0], origin.side).text;
    return { origin, situation, who, source, targets, inFull: ways.join(' / ') };
  });
}

export async function openPhrasebook(
  sources: readonly ItemSource[],
): Promise<Phrasebook | undefined> {
  const source = sources.find(({ item }) => item.phrasebook);
  if (!source?.item.phrasebook) return undefined;
  const [{ from, side }, pairs] = [source.origin, await allPairs(source.item.phrasebook)];
  const texts = pairs.map((pair) => segmentOf(pair, side).text);
  const { asksByOrder, negators, negatingAffixes = [] } = descriptorOf(from);
  const keys = texts.map(keyOf);
  const full = texts.map((text) => writtenInFull(text, from));
  const bare = full.map((text) => searchKey(keyOf(text)));
  const readings = pairs.map((pair) => segmentOf(pair, side).latin ?? '');
  const sounds = readings.map((latin) => latin && soundOf(latin, from));
  let index: MatchIndex | undefined;
  const exact = (text: string): Phrase[] => {
    const [key, sound] = [keyOf(writtenInFull(text, from)), soundOf(text, from)];
    const typed = typedKeys(key, from);
    const isRead = (i: number): boolean =>
      sound !== '' &&
      sounds[i] === sound &&
      lacksOnlyAccents(lettersIn(text), lettersIn(readings[i]));
    const strict = keyOf(text);
    // The strictest first. A looser one counts only if it leaves one sentence.
    for (const fits of [
      (i: number) => keys[i] === strict,
      (i: number) => typed.includes(bare[i]) && lacksOnlyAccents(key, keyOf(full[i])),
      (i: number) => isRead(i) && readings[i].endsWith('?') === text.endsWith('?'),
      (i: number) => isRead(i) && !text.endsWith('?'),
    ]) {
      const found = [...pairs.keys()].filter(fits);
      if (!found.length) continue;
      const isOne = found.every(
        (i) => keys[i] === keys[found[0]] || pairs[i].id === pairs[found[0]].id,
      );
      const own = found.map((i) => pairs[i]);
      return isOne ? phrasesIn(own, source) : [];
    }
    return asksByOrder && /[\p{L}\d]$/u.test(text) ? exact(`${text}?`) : [];
  };
  const vocabulary = new Set(full.flatMap(matchedWords));
  const accented = new Map([...vocabulary].map((word) => [searchKey(word), word]));
  const bareNegators = [negators?.plain, negators?.negative, negators?.near].flatMap((list) =>
    wordsOfList(list).map(searchKey),
  );
  async function near(text: string, least = LEAST_SCORE): Promise<Phrase[]> {
    const { grammar } = await loadLanguage(from);
    const negation = negationsOf(from, grammar);
    const readingsOf = (word: string): readonly Reading[] =>
      grammar?.[grammar.readings(word).length ? 'readings' : 'looseReadings'](word) ?? [];
    const isContrary = (word: string): boolean =>
      [...readingsOf(word).slice(0, 1), ...(grammar?.negatedReadings(word) ?? [])].some(changeOf) ||
      negatingAffixes.some(({ pattern }) => {
        const rest = word.replace(pattern, '');
        return rest !== word && (!rest || !grammar || grammar.readings(rest).length);
      });
    // The two must share their negations, negated words and numbers: every word, where negations are not known or not set apart.
    const mustStay = (word: string): boolean =>
      !negation ||
      HAS_UNSPACED.test(word) ||
      /\d/.test(word) ||
      isContrary(word) ||
      bareNegators.includes(searchKey(word)) ||
      readingsOf(word).some(
        (as, i) => as.wordClass === 'NUM' || (!i && as.feats.includes('Polarity=Neg')),
      );
    const gist = (sentence: string): string =>
      String(matchedWords(sentence).flatMap((w) => (negation?.(w) ? '¬' : mustStay(w) ? w : [])));
    if (!index) {
      index = new MatchIndex();
      for (const each of full) index.add(each);
    }
    // The book's own words give back the accents that were left off.
    const typed = matchedWords(writtenInFull(text, from))
      .map((word) => (vocabulary.has(word) ? word : (accented.get(word) ?? word)))
      .join(' ');
    const best = index
      .find(typed, least)
      .find(({ segment }) => gist(full[segment]) === gist(typed));
    if (!best || least > BEST_INEXACT) return [];
    const [like, score] = [texts[best.segment], Math.min(best.score, BEST_INEXACT)];
    return [{ ...exact(like)[0], score, difference: differences(like, text) }];
  }
  return { exact, near };
}

/** Its answers in the shape of a memory's. */
export const phraseMatcher =
  (book: Phrasebook): Matcher =>
  async (text, least) => {
    const exact = book.exact(text.trim());
    return (exact.length ? exact : await book.near(text, least)).flatMap(
      ({ score = 1, source, targets }) =>
        targets.map((target) => ({ score, source: { text: source }, target })),
    );
  };

/** Whichever way a traveller looks words up, she speaks her `own` language, or else English, and shows the other. */
export async function phrasesToShow(sides: readonly OpenSide[], own: string): Promise<Phrase[]> {
  const ways = byDirection(sourcesOf(sides));
  const spoken = [baseLanguage(own), 'en'].flatMap((tag) =>
    ways.filter((way) => way.some(({ origin }) => baseLanguage(origin.from) === tag)),
  );
  const source = [...spoken, ...ways].at(0)?.find(({ item }) => item.phrasebook);
  return source?.item.phrasebook ? phrasesIn(await allPairs(source.item.phrasebook), source) : [];
}
