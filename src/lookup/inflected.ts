import { capitalisesNouns } from '../language/capitals';
import type { Grammar, Language, Reading } from '../language/language';
import { loadLanguage } from '../language/load';
import { takesClitics } from '../language/pack/split-text';
import { readEntry } from '../ptd/paged-table';
import { lowerCase, searchKey } from '../text/fold';
import { sharedStart } from '../text/shared-start';
import { kindOfWord } from '../text/word-kind';
import { wordsFrom } from './browse';
import type { Lexicon } from './lexicon';
import { Closeness, findMatches } from './matches';

const SCANNED_WORDS = 300;
const LONGEST_TERM = 6;
/** Words with one stem that differ by more letters than this are derived, not inflected. */
const LONGEST_ENDING = 4;
/** Against a word's likeliest reading. A rarer one is only a coincidence of spelling. */
const LEAST_SHARE = 1 / 300;
/** A word that stands alone, as on a sign, is this much likelier a noun than it is in a sentence. */
const NOUN_ALONE = 5;
const MOST_LEMMAS = 3;
const GUESSES_TRIED = 8;

/** A headword that a word is a form of. */
export interface FormOf {
  /** Of the word, with any accents that were left off. */
  readonly spelling: string;
  readonly headword: string;
  /** What the word is as a form of it; none where only stems are known. */
  readonly readings: readonly Reading[];
}

export function likelyReadings(grammar: Grammar, word: string): Reading[] {
  const known = grammar.readings(word);
  const common = known.filter(({ wordClass }) => wordClass !== 'PROPN');
  const all = common.length && word === word.toLowerCase() ? common : known;
  return all.filter(({ frequency }) => frequency >= LEAST_SHARE * all[0].frequency);
}

/** The headword that is this very word, whatever its capitals. */
export async function headwordFor(lexicon: Lexicon, word: string): Promise<string | undefined> {
  return (await findMatches(lexicon, word)).find(({ closeness }) => closeness <= Closeness.Case)
    ?.word;
}

/** The headwords that `query` is another form of, the likeliest first: fomos finds ser and ir. */
export async function findForms(lexicon: Lexicon, query: string): Promise<FormOf[]> {
  const words = query.toLowerCase().split(' ');
  if (words.length > LONGEST_TERM || kindOfWord(query) !== 'word') return [];
  const language = await loadLanguage(lexicon.language);
  const { grammar } = language;
  // Signs and phrase books give a noun with its article, as the entries themselves do.
  const isArticled =
    words.length === 2 &&
    grammar?.readings(words[0]).some(({ feats }) => feats.includes('PronType=Art'));
  const noun =
    isArticled &&
    !(await headwordFor(lexicon, query)) &&
    grammar?.readings(words[1]).find(({ wordClass }) => wordClass === 'NOUN');
  const entered = noun && (await headwordFor(lexicon, noun.lemma));
  if (entered && lexicon.hasSenses) return [{ spelling: query, headword: entered, readings: [] }];
  const found = grammar
    ? await byReadings(lexicon, grammar, query)
    : await asListed(lexicon, query);
  // A dictionary that lists forms knows better than stems do which words are its own lemmas.
  const isLemma = lexicon.forms && !found.length && (await headwordFor(lexicon, query));
  if (found.length || isLemma || (grammar && words.length === 1)) return found;
  const headword = await wordForWord(lexicon, language, words);
  return headword && headword.toLowerCase() !== query.toLowerCase()
    ? [{ spelling: query, headword, readings: [] }]
    : [];
}

async function asListed({ forms, language }: Lexicon, query: string): Promise<FormOf[]> {
  const entry = forms && (await readEntry(forms, lowerCase(query, language)));
  return (
    entry?.translations.map(({ word }) => ({ spelling: query, headword: word, readings: [] })) ?? []
  );
}

export async function findInflected(lexicon: Lexicon, query: string): Promise<string | undefined> {
  return (await findForms(lexicon, query)).at(0)?.headword;
}

/** What the first of a token's words is, if it is a verb and the rest are its pronouns. */
export function hostReadings(grammar: Grammar, token: string): Reading[] {
  if (/['’]/.test(token)) return [];
  const [first, ...rest] = grammar.wordsOf(token);
  const readings = likelyReadings(grammar, first);
  const isPronoun = ({ wordClass }: Reading): boolean => wordClass === 'PRON';
  // The di and la of della could be a verb and a pronoun too, but neither is likely to be.
  const deciding = readings.at(0)?.wordClass === 'VERB' ? undefined : 1;
  if (!rest.every((each) => grammar.readings(each).slice(0, deciding).some(isPronoun))) return [];
  const verbs = readings.filter(({ wordClass }) => wordClass === 'VERB');
  // After a hyphen, a pronoun may follow any form.
  return token.includes('-') ? verbs : verbs.filter(({ feats }) => takesClitics(feats));
}

async function byReadings(lexicon: Lexicon, grammar: Grammar, typed: string): Promise<FormOf[]> {
  // What is no word as it is typed stands for the headword that it finds: estao for estão.
  const isWord = grammar.readings(typed).length > 0;
  const query = isWord ? typed : ((await findMatches(lexicon, typed)).at(0)?.word ?? typed);
  const rest = query.includes(' ') ? [] : grammar.wordsOf(query).slice(1);
  const host = rest.length ? hostReadings(grammar, query) : [];
  // A contraction is explained by its parts, unless it is also a word with a meaning of its own.
  const own = likelyReadings(grammar, query).filter(
    ({ wordClass }) => rest.length === 0 || ['NOUN', 'VERB', 'ADJ'].includes(wordClass),
  );
  const isNoun = ({ wordClass }: Reading): number => Number(wordClass === 'NOUN');
  const isMeantAsNoun = capitalisesNouns(lexicon.language) && typed !== typed.toLowerCase();
  const worthOf = (each: Reading): number =>
    each.frequency * (isMeantAsNoun ? 1 / LEAST_SHARE : NOUN_ALONE) ** isNoun(each);
  const known = own.length ? own.sort((a, b) => worthOf(b) - worthOf(a)) : host;
  const readings =
    known.length || rest.length || query.includes(' ')
      ? known
      : grammar.guesses(query).slice(0, GUESSES_TRIED);
  const isItself = (word: string): boolean => word.toLowerCase() === query.toLowerCase();
  const isSameLetters = isItself(typed);
  const found: FormOf[] = [];
  for (const lemma of new Set(readings.map((reading) => reading.lemma))) {
    // A glossary may list a term in the plural, and a corpus may have only other forms of a word.
    const others =
      known.length && !(await headwordFor(lexicon, query)) ? ownForms(grammar, lemma) : [];
    for (const form of [lemma, ...others].filter((each) => !isItself(each))) {
      const headword = await headwordFor(lexicon, form);
      if (!headword) continue;
      if (!found.some((each) => each.headword === headword))
        found.push({
          spelling: isSameLetters ? typed : query,
          headword,
          readings: readings.filter((reading) => reading.lemma === lemma),
        });
      break;
    }
  }
  // A starter has “grelhado” as a word of its own, which serves “grelhadas” too.
  const participle =
    lexicon.hasSenses && known.find(({ feats }) => /Gender=.*VerbForm=Part$/.test(feats));
  const plain =
    participle &&
    (await headwordFor(
      lexicon,
      grammar.inflect(participle.lemma, 'VERB', 'Tense=Past|VerbForm=Part'),
    ));
  if (
    plain &&
    !isItself(plain) &&
    found.length &&
    !found.some(({ headword }) => headword === plain)
  )
    found.push({ ...found[0], headword: plain });
  return found.slice(0, known.length ? MOST_LEMMAS : 1);
}

/** The forms of a lemma that are most likely nothing else, and that say what it says. */
function ownForms(grammar: Grammar, lemma: string): string[] {
  const forms = grammar
    .tables(lemma)
    .flatMap((table) =>
      table.forms.filter(({ feats }) => !/Polarity=Neg|Degree=(Cmp|Sup)/.test(feats)),
    );
  return [...new Set(forms.map(({ form }) => form))].filter(
    (form) => grammar.readings(form).at(0)?.lemma === lemma,
  );
}

/** The nearest headword whose words each share a lemma, or a stem, with the query's. */
async function wordForWord(
  lexicon: Lexicon,
  { root, grammar }: Language,
  words: readonly string[],
): Promise<string | undefined> {
  const shared = (a: string, b: string): number => sharedStart(searchKey(a), searchKey(b));
  const rootsOf = (word: string): string[] => {
    const readings =
      grammar &&
      (grammar.readings(word).length
        ? likelyReadings(grammar, word)
        : grammar.guesses(word).slice(0, 2));
    return readings ? [word, ...readings.map(({ lemma }) => lemma.toLowerCase())] : [root(word)];
  };
  const isForm = (word: string, of: string): boolean =>
    word === of ||
    ((grammar !== undefined ||
      Math.max(word.length, of.length) - shared(word, of) <= LONGEST_ENDING) &&
      rootsOf(word).some((each) => rootsOf(of).includes(each)));
  // A stem may end in a letter that the word does not have.
  const starts = rootsOf(words[0]).flatMap((each) => [
    ...(grammar ? [`${each} `] : []),
    words[0].slice(0, Math.max(2, shared(words[0], each))),
  ]);
  const found: string[] = [];
  for (const start of new Set(starts)) {
    for (const headword of await wordsFrom(lexicon, start, SCANNED_WORDS)) {
      if (!searchKey(headword).startsWith(searchKey(start))) break;
      const parts = headword.toLowerCase().split(' ');
      if (parts.length === words.length && parts.every((part, i) => isForm(words[i], part)))
        found.push(headword);
    }
  }
  const closeness = (word: string): number => 2 * sharedStart(word, words.join(' ')) - word.length;
  return found.sort((a, b) => closeness(b) - closeness(a))[0];
}
