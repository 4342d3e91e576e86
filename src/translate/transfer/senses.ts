/** A word's neighbours tell its sense: nuts beside “allergic” are food. Every starter numbers the senses alike, so one model serves all. */
import { withChange } from '../../language/changes';
import { byMeaning } from '../../lookup/by-meaning';
import { findForms } from '../../lookup/inflected';
import { withSenses, type Lexicon } from '../../lookup/lexicon';
import { remembered } from '../../text/remembered';
import type { Block, Direction, Meaning, Sense } from '../sentence';
import { merged, normalized } from './combine';
import { withChance } from './translator';

export const weighSenses: Block = ({ senseCues }) => {
  if (!senseCues) return undefined;
  const known = new WeakMap<Meaning['translations'], (readonly number[])[]>();
  /** For each translation, the senses that it stands for. */
  async function linksOf(
    { headword, translations }: Meaning,
    lexicon: Lexicon,
  ): Promise<(readonly number[])[]> {
    const listed = await withSenses(lexicon, headword);
    const links = translations.map(
      (each) =>
        listed.find(({ word }) => word === each.word)?.meanings?.flatMap(({ links }) => links) ??
        [],
    );
    known.set(translations, links);
    return links;
  }
  return async ({ tokens }) => {
    for (const [i, token] of tokens.entries()) {
      const { meaning } = token;
      const factorOf = meaning?.lexicon?.hasSenses && senseCues(meaning.headword, tokens, i);
      if (!meaning?.lexicon || !factorOf) continue;
      const links = known.get(meaning.translations) ?? (await linksOf(meaning, meaning.lexicon));
      const weighed = meaning.translations.map((each, at) =>
        withChance(each, each.p * factorOf(links[at])),
      );
      token.meaning = { ...meaning, translations: normalized(merged(weighed)) };
    }
  };
};

type Listed = Omit<Sense, 'p'>;

const WORDS_REMEMBERED = 5000;

/** All that a word may mean, as any headword that it is a form of. The likeliest here is first, and no two have the same `word`. */
export function meaningLister({
  dictionaries,
  tags,
}: Direction): (meaning: Meaning | undefined, text: string) => Promise<Sense[]> {
  const starter = dictionaries.findLast(({ lexicon }) => lexicon.hasSenses)?.lexicon;
  const listedFor = remembered(async (key): Promise<Listed[]> => {
    const [headword, text] = key.split('\t');
    if (!starter) return [];
    const forms = (await findForms(starter, text)).filter(({ change }) => !change);
    const headwords = new Set([
      headword,
      text,
      text.toLowerCase(),
      ...forms.map((form) => form.headword),
    ]);
    const entries = await Promise.all([...headwords].map((each) => withSenses(starter, each)));
    return entries.flatMap(byMeaning).map(({ label, wordClass, words }) => {
      return { label, wordClass, word: words[0].word, words: words.map(({ word }) => word) };
    });
  }, WORDS_REMEMBERED);

  return async (meaning, text) => {
    if (!meaning) return [];
    const { headword, translations, change, contrary, lexicon } = meaning;
    // The other readings of a negated word would lack its negation.
    const listed =
      lexicon === starter ? await listedFor(`${headword}\t${contrary ? headword : text}`) : [];
    const rest = translations.filter(
      ({ word }) => !listed.some(({ words }) => words.includes(word)),
    );
    const all = [...listed, ...rest.map(({ word }) => ({ word, words: [word] }))];
    const shares = translations.map(
      ({ word, p }) => p / all.filter(({ words }) => words.includes(word)).length,
    );
    return all
      .map(({ label, wordClass, word, words }: Listed) => ({
        label,
        wordClass,
        words,
        word: withChange(word, change, tags.to),
        p: translations.reduce(
          (sum, own, i) => sum + (words.includes(own.word) ? shares[i] : 0),
          0,
        ),
      }))
      .sort((a, b) => b.p - a.p)
      .filter(({ word }, i, sorted) => sorted.findIndex((each) => each.word === word) === i);
  };
}

export const listSenses: Block = (direction) => {
  const sensesOf = meaningLister(direction);
  return async ({ tokens }) => {
    for (const token of tokens) token.senses = await sensesOf(token.meaning, token.text);
  };
};
