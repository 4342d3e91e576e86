/** A lexicon of stems and paradigms, after jSpell's: it analyses, inflects and guesses. */
import { capitalised } from '../../text/capitalised';
import { searchKey } from '../../text/fold';
import { remembered } from '../../text/remembered';
import type { Descriptor } from '../descriptor';
import { featsCost, parseFeats } from '../feats';
import type { Form, FormTable, Reading } from '../language';
import { plainWord } from '../spelling';
import { GUESSES_REMEMBERED, taggedWordsRemembered, WORDS_REMEMBERED } from './cache-sizes';
import { Paradigms, type Listed, type OpenParadigm } from './paradigms';
import { SortedLines, type MarkedLetter } from './sorted-lines';
import { LONGEST_ANALOGY, type WordsFile } from './words-file';

/** A lemma, as a stem and the way that it inflects. */
interface Lexeme {
  readonly stem: string;
  readonly paradigm: OpenParadigm;
  readonly frequency: number;
}

/** No form of any language here is longer, and the work grows with the square of the length. */
const LONGEST_WORD = 60;
const LISTS_REMEMBERED = 500;
/** Of a lemma's uses, those in another spelling. */
const ALIAS_SHARE = 0.1;
/** A rarer word's form must fit the features better, not just be the usual gender. */
const LATER_TABLE_COST = 0.5;
/** In characters. A stem with a longer list of paradigms is worth an index. */
const LONG_LIST = 200;
const SHORTEST_GUESSED_STEM = 2;
/** Each further letter that an unknown lemma shares with known ones makes them this much better a guide. */
const LETTER_WORTH = 5;

/** An auxiliary inflects as a verb, and the lexicon has it as one. */
export const lexicalClass = (wordClass: string): string =>
  wordClass === 'AUX' ? 'VERB' : wordClass;

const foldedSuffix = remembered(searchKey);

export class Morphology {
  private readonly stems: SortedLines;
  private readonly analogies: SortedLines;
  private readonly aliases: SortedLines;
  private readonly marked: readonly MarkedLetter[];
  private readonly prefixes: ReadonlySet<string>;
  private readonly longestPrefix: number;
  private readonly paradigms: Paradigms;

  constructor(
    readonly file: WordsFile,
    readonly descriptor: Descriptor,
  ) {
    this.aliases = new SortedLines(file.aliases ?? '');
    this.marked = Array.from(descriptor.markedLetters ?? '', (letter) => [
      letter,
      searchKey(letter),
    ]);
    this.paradigms = new Paradigms(file.paradigms);
    this.stems = new SortedLines(file.stems);
    this.analogies = new SortedLines(file.analogies);
    this.prefixes = new Set(file.prefixes);
    this.longestPrefix = Math.max(0, ...file.prefixes.map(({ length }) => length));
  }

  plain(word: string): string {
    return plainWord(word, this.descriptor.tag);
  }

  private stored(word: string): string {
    return this.descriptor.inParadigms?.stored(word) ?? word;
  }

  private written(stored: string): string {
    return this.descriptor.inParadigms?.written(stored) ?? stored;
  }

  /** Those that the lexicon has, the likeliest first. */
  readonly readings = remembered((word): readonly Reading[] => {
    const plain = this.plain(word);
    const found: Reading[] = [];
    for (const [lexeme, affixes] of this.lexemesIn(this.stored(plain)))
      found.push(...this.readingsOf(lexeme, affixes));
    // A list that grew has spare room, and thousands are kept.
    return found.concat(this.aliasReadings(plain)).sort((a, b) => b.frequency - a.frequency);
  }, taggedWordsRemembered);

  /** The known words that have this search key. */
  readonly spellings = remembered((key): readonly string[] => {
    if (key.length > LONGEST_WORD) return [];
    const found = this.aliases
      .looseStartsOf(key, this.marked)
      .flatMap(([alias, , size]) => (size === key.length ? alias : []));
    for (const [prefix, start] of this.foldedPrefixes()) {
      const rest = key.slice(start.length);
      for (const [stem, list, size] of key.startsWith(start)
        ? this.stems.looseStartsOf(rest, this.marked)
        : [])
        for (const suffix of this.suffixesOf(list).get(`${prefix}\t${rest.slice(size)}`) ?? [])
          found.push(this.written(prefix + stem + suffix));
    }
    return [...new Set(found)];
  }, WORDS_REMEMBERED);

  /** What a word would be if it inflected like known words with its ending, the likeliest first. */
  readonly guesses = remembered((typed): readonly Reading[] => {
    const word = this.stored(this.plain(typed));
    const found: Reading[] = [];
    for (
      let size = SHORTEST_GUESSED_STEM;
      size <= word.length && word.length <= LONGEST_WORD;
      size++
    ) {
      const [stem, suffix] = [word.slice(0, size), word.slice(size)];
      for (const ending of (Object.hasOwn(this.file.endings, suffix) &&
        this.file.endings[suffix]) ||
        [])
        for (const lexeme of this.lexemesLike(stem + ending, ending))
          found.push(...this.readingsOf(lexeme, this.paradigms.numberOf('', suffix), true));
    }
    return found.sort((a, b) => b.frequency - a.frequency);
  }, GUESSES_REMEMBERED);

  /** One for each word that has this dictionary form, the commonest first. */
  tables(lemma: string): FormTable[] {
    const lexemes = this.lexemesOf(this.plain(lemma));
    const isWhole = (wordClass: string): boolean =>
      lexemes.some(({ paradigm }) => paradigm.wordClass === wordClass && !paradigm.isPartial);
    return lexemes
      .filter(({ paradigm }) => !paradigm.isPartial || !isWhole(paradigm.wordClass))
      .map((lexeme) => this.tableOf(lexeme));
  }

  /** For a lemma that the lexicon lacks, the likeliest first. */
  guessedTables(lemma: string): FormTable[] {
    return this.lexemesLike(this.stored(this.plain(lemma)))
      .sort((a, b) => b.frequency - a.frequency)
      .map((lexeme) => ({ ...this.tableOf(lexeme), isGuess: true }));
  }

  /** Every word that is read as this lemma; or else the forms of its likeliest guess. */
  forms(lemma: string): Form[] {
    const plain = this.plain(lemma);
    const known = this.lexemesOf(plain);
    const isGuess = known.length ? undefined : true;
    const lexemes = isGuess
      ? this.lexemesLike(this.stored(plain))
          .sort((a, b) => b.frequency - a.frequency)
          .slice(0, 1)
      : known;
    const forms: Form[] = [];
    for (const lexeme of lexemes) {
      const { wordClass, byAffixes } = lexeme.paradigm;
      const own = this.spelled(lexeme);
      for (const [affixes, ids] of byAffixes) {
        const spelling = this.spelled(lexeme, this.paradigms.affixesOf(affixes));
        for (const id of ids) {
          const [feats, share] = this.file.feats[id];
          const frequency = lexeme.frequency * share;
          forms.push({ spelling, lemma: own, wordClass, feats, frequency, isGuess });
        }
      }
    }
    for (const spelling of this.aliasesByLemma().get(plain) ?? [])
      for (const reading of this.aliasReadings(spelling))
        if (this.plain(reading.lemma) === plain) forms.push({ ...reading, spelling });
    return forms;
  }

  private lemmaAliases?: Map<string, Set<string>>;

  private aliasesByLemma(): ReadonlyMap<string, ReadonlySet<string>> {
    if (this.lemmaAliases) return this.lemmaAliases;
    const found = (this.lemmaAliases = new Map<string, Set<string>>());
    for (const [, alias, list] of (this.file.aliases ?? '').matchAll(/(.*)\t(.*)\n/g))
      for (const [lemma] of list.split(' ').map((each) => each.split(':')))
        found.set(lemma, (found.get(lemma) ?? new Set<string>()).add(alias));
    return found;
  }

  private prefixKeys?: readonly (readonly string[])[];

  private foldedPrefixes(): readonly (readonly string[])[] {
    return (this.prefixKeys ??= this.file.prefixes.map((prefix) => [prefix, searchKey(prefix)]));
  }

  /** For a list of paradigms: from `prefix ⇥ the search key of a suffix` to the suffixes. */
  private readonly suffixesOf = remembered((list) => {
    const index = new Map<string, Set<string>>();
    for (const [{ byAffixes }] of this.paradigmsOf(list))
      for (const [prefix, suffix] of Array.from(byAffixes.keys(), (each) =>
        this.paradigms.affixesOf(each),
      )) {
        const key = `${prefix}\t${foldedSuffix(suffix)}`;
        index.set(key, (index.get(key) ?? new Set<string>()).add(suffix));
      }
    return index;
  }, LISTS_REMEMBERED);

  private aliasReadings(word: string): Reading[] {
    return (this.aliases.get(word)?.split(' ') ?? []).flatMap((alias) => {
      const [lemma, wordClass, id] = alias.split(':');
      const [feats, share] = id ? this.file.feats[Number(id)] : ['', ALIAS_SHARE];
      const own = this.lexemesOf(lemma).find(({ paradigm }) => paradigm.wordClass === wordClass);
      if (!own) return [];
      const frequency = own.frequency * share;
      return { lemma: this.spelled(own), wordClass, feats, frequency, isAlias: true };
    });
  }

  /** The commonest first. */
  private lexemesOf(lemma: string): Lexeme[] {
    return this.lexemesIn(this.stored(lemma))
      .filter(([lexeme, affixes]) => lexeme.paradigm.lemmaAffixes === affixes)
      .map(([lexeme]) => lexeme)
      .sort((a, b) => b.frequency - a.frequency);
  }

  private spelled(
    { stem, paradigm }: Lexeme,
    [prefix, suffix]: readonly string[] = paradigm.lemma,
  ): string {
    const form = this.written(prefix + stem + suffix);
    return paradigm.isCapital ? capitalised(form, this.descriptor.tag) : form;
  }

  private tableOf(lexeme: Lexeme): FormTable {
    const { wordClass, json } = lexeme.paradigm;
    const forms = this.paradigms.cellsIn(json).map((cell) => ({
      form: this.spelled(lexeme, [cell[1], cell[2]]),
      feats: this.file.feats[cell[0]][0],
    }));
    return { lemma: this.spelled(lexeme), wordClass, forms };
  }

  private readingsOf(lexeme: Lexeme, affixes: number, isGuess?: true): Reading[] {
    const { paradigm, frequency } = lexeme;
    const ids = paradigm.byAffixes.get(affixes);
    if (!ids) return [];
    const lemma = this.spelled(lexeme);
    return ids.map((id) => {
      const [feats, share] = this.file.feats[id];
      return {
        lemma,
        wordClass: paradigm.wordClass,
        feats,
        frequency: frequency * share,
        isGuess,
      };
    });
  }

  /** The lexemes whose stem is in a word, each with the affixes that are left. */
  private lexemesIn(word: string): [Lexeme, number][] {
    const found: [Lexeme, number][] = [];
    const last = word.length > LONGEST_WORD ? -1 : Math.min(word.length, this.longestPrefix);
    for (let start = 0; start <= last; start++) {
      const prefix = word.slice(0, start);
      if (!this.prefixes.has(prefix)) continue;
      for (const [stem, list] of this.stems.startsOf(word.slice(start))) {
        const index = list.length > LONG_LIST ? this.byAffixes(stem) : undefined;
        const all = index ? [] : this.paradigmsOf(list);
        const affixes = this.paradigms.numberOf(prefix, word.slice(start + stem.length));
        if (affixes < 0) continue;
        for (const [paradigm, band] of index?.get(affixes) ?? all)
          if (paradigm.byAffixes.has(affixes) || paradigm.lemmaAffixes === affixes)
            found.push([{ stem, paradigm, frequency: 2 ** band }, affixes]);
      }
    }
    return found;
  }

  /** With `ending`, only those whose stem is all the rest. */
  private lexemesLike(lemma: string, ending?: string): Lexeme[] {
    const worth = new Map<OpenParadigm, number>();
    for (let size = 0; size <= Math.min(LONGEST_ANALOGY, lemma.length); size++) {
      const { total, all } = this.endingIn(lemma.slice(lemma.length - size));
      const scale = LETTER_WORTH ** (size - LONGEST_ANALOGY);
      for (const [paradigm, count] of all)
        if (ending === undefined ? lemma.endsWith(paradigm.lemma[1]) : paradigm.lemma[1] === ending)
          worth.set(paradigm, (worth.get(paradigm) ?? 0) + (scale * count) / total);
    }
    return Array.from(worth, ([paradigm, frequency]) => ({
      stem: lemma.slice(0, lemma.length - paradigm.lemma[1].length),
      paradigm,
      frequency,
    }));
  }

  /** Irregular words have short stems, and one of those may have thousands of paradigms. */
  private readonly byAffixes = remembered((stem) => {
    const index = new Map<number, Listed>();
    for (const each of this.paradigms.listed(this.stems.get(stem))) {
      const [{ byAffixes, lemmaAffixes }] = each;
      for (const affixes of new Set([...byAffixes.keys(), lemmaAffixes]))
        index.set(affixes, (index.get(affixes) ?? []).concat([each]));
    }
    return index;
  });

  /** The paradigms of the lemmas with an ending, and how many each has. */
  private readonly endingIn = remembered((ending) => {
    const all = this.paradigms.listed(this.analogies.get(ending));
    return { all, total: all.reduce((sum, [, count]) => sum + count, 1) };
  }, WORDS_REMEMBERED);

  private readonly paradigmsOf = remembered(
    (list) => this.paradigms.listed(list),
    WORDS_REMEMBERED,
  );
}

/** The form in these tables that best fits the features. A separable verb is given as one word. */
export function bestForm(tables: readonly FormTable[], feats: string): string | undefined {
  const given = parseFeats(feats);
  // Treebanks often leave out what goes without saying.
  const wanted = given.Mood && !given.VerbForm ? { ...given, VerbForm: 'Fin' } : given;
  let best: { form?: string; cost: number } = { cost: Infinity };
  for (const [rank, { forms }] of tables.entries()) {
    for (const { form, feats } of forms) {
      const cost = featsCost(wanted, parseFeats(feats)) + (rank ? LATER_TABLE_COST : 0);
      if (cost < best.cost && !form.includes(' ')) best = { form, cost };
    }
  }
  return best.form;
}
