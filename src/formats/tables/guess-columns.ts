import { InputError } from '../../ptd/errors';
import { takesVariety } from '../../ptd/languages';
import { PROBABILITY_ROLES, type ReadOptions, type Role } from '../options';
import {
  filled,
  isDates,
  isIdentifiers,
  isNumeric,
  isRatings,
  isSentences,
  isTopics,
  isWordClasses,
  valuesOf,
  type Cells,
} from './cells';
import { languageInCell, parseHeading, type Heading } from './headings';
import { isRowNumbering, roleOfNumbers } from './number-columns';
import { isStatusColumn } from './status';

export interface Columns {
  readonly columns: readonly Role[];
  /** The user or the header said which column is the word. */
  readonly isDirected: boolean;
  /** A column of numbers that nothing names: only all its values tell probabilities, percentages and counts apart. */
  readonly hasUnnamedNumbers: boolean;
}

const NUMBER_ROLES: readonly Role[] = [...PROBABILITY_ROLES, 'count', 'total'];
const REFERENCE = /^(source|fonte|quelle)$/i;

const isTerm = (role: Role | undefined): boolean => role === 'word' || role === 'translation';

/** Gives the columns their roles, from the surest evidence to the least sure. */
export function guessColumns(data: readonly Cells[], header: Cells, options: ReadOptions): Columns {
  const guess = new ColumnGuess(data, header);
  guess.findLanguageColumns();
  guess.pickLanguages(options);
  const isDirected = guess.has('word', 'translation');
  guess.settleRepeats();
  guess.findTerms();
  const hasUnnamedNumbers = guess.findNumbers();
  return { columns: guess.finish(), isDirected, hasUnnamedNumbers };
}

class ColumnGuess {
  private readonly headings: readonly Heading[];
  private readonly values: readonly string[][];
  private readonly roles: (Role | undefined)[];

  constructor(
    private readonly data: readonly Cells[],
    private readonly header: Cells,
  ) {
    this.headings = header.map(parseHeading);
    const length = Math.max(
      header.length,
      ...data.map((cells) => cells.findLastIndex(Boolean) + 1),
    );
    this.values = Array.from({ length }, (_, column) => valuesOf(data, column));
    this.roles = this.values.map((values, column) => {
      const role = this.headings[column]?.role;
      // “Frequency” may be “common” or “rare”.
      if (role && NUMBER_ROLES.includes(role) && isRatings(values)) return 'note';
      // “N” heads row numbers as often as counts.
      if (role === 'count' && column === 0 && this.headings[0].isWeak && isRowNumbering(values))
        return 'skip';
      // “P” heads pages as often as probabilities, so its numbers must speak.
      if (
        role === 'p' &&
        this.headings[column].isWeak &&
        values.every((cell) => /^[\d –-]+$/.test(cell)) &&
        values.some((cell) => Number(cell) > 1)
      )
        return undefined;
      // In flashcards, “Wrong” counts mistakes.
      if (role === 'status' && isNumeric(values) && values.some((cell) => Number(cell) > 1))
        return 'skip';
      // “Usage” may hold statuses. Our own exports keep theirs apart from the notes.
      const mayBeStatus = !role || (role === 'note' && !header.includes('probability'));
      return mayBeStatus &&
        (column > 1 || header.length > 2) &&
        isStatusColumn(values, header[column])
        ? 'status'
        : role;
    });
  }

  has(...some: Role[]): boolean {
    return some.some((role) => this.roles.includes(role));
  }

  private where(test: (column: number) => boolean): number[] {
    return [...this.roles.keys()].filter(test);
  }

  private open(): number[] {
    return this.where((i) => !this.roles[i] && this.values[i].length > 0);
  }

  /** Columns that say, on each row, which languages its terms are in. */
  findLanguageColumns(): void {
    const { roles, headings, values, data } = this;
    const holdsLanguages = (i: number): boolean =>
      values[i].filter(languageInCell).length >= 0.9 * values[i].length &&
      // Under another heading, “no” is an answer and not Norwegian.
      values[i].some((cell) => !/^no$/i.test(cell) || !headings[i] || headings[i].saysLanguage);
    const repeats = (i: number): boolean =>
      data.length > 1 && new Set(values[i]).size < values[i].length;
    // Beside “Source term”, “Source language” is one even if we do not know its languages.
    const hasOwnTerms = (i: number): boolean =>
      isTerm(roles[i]) &&
      headings.some((other) => other.role === roles[i] && !other.saysLanguage && !other.language) &&
      repeats(i);
    const found = this.where((i) =>
      headings[i]?.saysLanguage
        ? holdsLanguages(i) || hasOwnTerms(i)
        : (repeats(i) || data.length === 2) && holdsLanguages(i),
    );
    const isPair = found.length === 2 && roles.length >= 4;
    const hasTerms = this.where((i) => !found.includes(i) && values[i].length > 0).length >= 2;
    for (const i of found.filter((each) => isPair || (hasTerms && headings[each]?.saysLanguage))) {
      const isSecond = isPair ? i === found[1] : roles.slice(0, i).includes('word');
      if (isTerm(roles[i])) roles[i] = roles[i] === 'word' ? 'from' : 'to';
      else if (!isPair && roles.slice(0, i).includes('translation')) roles[i] = this.sideOfLone(i);
      else roles[i] = isSecond ? 'to' : 'from';
    }
  }

  /** After both terms, a lone “Language” could be either's. The side that stays the same in several languages is the other. */
  private sideOfLone(column: number): Role {
    if (new Set(this.values[column]).size === 1) return 'note';
    const variety = (role: Role): number => new Set(this.values[this.roles.indexOf(role)]).size;
    return variety('translation') < variety('word') ? 'from' : 'to';
  }

  /** Of several languages in the header, those that the user asked for, or else the first two. */
  pickLanguages({ from, to }: ReadOptions): void {
    const { roles, headings } = this;
    const languageAt = (i: number): string => headings[i]?.language ?? '';
    const candidates = this.where((i) => languageAt(i) !== '' && (!roles[i] || isTerm(roles[i])));
    if (candidates.length < 2) return;
    const find = (wanted: string, not?: number): number | undefined => {
      const others = candidates.filter((i) => i !== not);
      return (
        others.find((i) => languageAt(i) === wanted) ??
        others.find((i) => takesVariety(wanted, languageAt(i)))
      );
    };
    const missing = (wanted: string): never => {
      const there = [...new Set(candidates.map(languageAt))].join(', ');
      throw new InputError(`it has no column for ${wanted}, only ${there}`);
    };
    // `source, target_es, target_fr`: the words' own column names no language.
    const unlabelled = this.where(
      (i) =>
        roles[i] === 'word' &&
        !languageAt(i) &&
        i < candidates[0] &&
        !isIdentifiers(this.values[i]),
    ).at(0);
    const areTargets = candidates.every((i) => roles[i] === 'translation');
    const asked = from
      ? (find(from) ?? unlabelled ?? missing(from))
      : areTargets || (unlabelled !== undefined && this.isOwnLanguage(unlabelled, candidates))
        ? unlabelled
        : undefined;
    const wanted = to ? (find(to, asked) ?? missing(to)) : undefined;
    const free = candidates.filter((i) => i !== wanted);
    const other = free.filter((i) => wanted === undefined || languageAt(i) !== languageAt(wanted));
    const word = asked ?? other.find((i) => roles[i] !== 'translation') ?? other.at(0) ?? free[0];
    const target =
      wanted ??
      candidates.find((i) => languageAt(i) !== languageAt(word)) ??
      candidates.filter((i) => i !== word)[0];

    // Further columns of a chosen language hold synonyms.
    const sideOf = (i: number): Role =>
      i === word
        ? 'word'
        : languageAt(i) === languageAt(target)
          ? 'translation'
          : languageAt(i) && languageAt(i) === languageAt(word)
            ? 'word'
            : 'skip';
    for (const i of this.where((each) => candidates.includes(each) || isTerm(roles[each])))
      roles[i] = sideOf(i);
    // A note is about the language that it names, or, where each language has one, the terms before it.
    for (const i of this.where((each) => roles[each] === 'note' || roles[each] === 'status')) {
      const isRepeated =
        this.header.indexOf(this.header[i]) !== this.header.lastIndexOf(this.header[i]);
      const owner = languageAt(i)
        ? find(languageAt(i))
        : isRepeated
          ? candidates.findLast((each) => each < i)
          : word;
      if (owner === undefined ? languageAt(i) : roles[owner] === 'skip') roles[i] = 'skip';
    }
  }

  /** Whether the first column of `term, pt, de` has terms in a third language, and not keys, references or copies. */
  private isOwnLanguage(column: number, languages: readonly number[]): boolean {
    const { data, headings, header, roles } = this;
    const values = this.values[column];
    const isMost = (count: number): boolean => count * 2 > data.length;
    const copies = (i: number): boolean =>
      isMost(
        data.filter((cells) => cells[i]?.toLowerCase() === cells[column]?.toLowerCase()).length,
      );
    const hasEnglish = languages.some((i) => takesVariety('en', headings[i].language ?? ''));
    return (
      isMost(new Set(values).size) &&
      !isMost(values.filter((cell) => /\w[_.]\w/.test(cell)).length) &&
      !(hasEnglish && REFERENCE.test(header[column])) &&
      !languages.some((i) => roles[i] === 'word' || copies(i))
    );
  }

  /** Only the first column of most kinds counts, and a second "term" is the translation. */
  settleRepeats(): void {
    const { roles, data } = this;
    // Of two counts, the one that never varies within a word is the word's.
    const counts = this.where((i) => roles[i] === 'count');
    const keyAt = Math.max(0, roles.indexOf('word'));
    const isPerWord = (i: number): boolean =>
      new Set(data.map((cells) => `${cells[keyAt]}\t${cells[i]}`)).size ===
      new Set(data.map((cells) => cells[keyAt])).size;
    const total = counts.length > 1 && !this.has('total') ? counts.find(isPerWord) : undefined;
    if (total !== undefined) roles[total] = 'total';
    for (const kind of [['count'], ['total'], ['from'], ['to'], PROBABILITY_ROLES])
      for (const i of this.where((each) => kind.some((role) => role === roles[each])).slice(1))
        roles[i] = 'skip';
    // Beside “Term” and “Translation”, “Source” says where a term was found.
    const words = this.where((i) => roles[i] === 'word');
    if (words[1] < roles.indexOf('translation') && REFERENCE.test(this.header[words[0]]))
      roles[words[0]] = 'skip';
    for (const i of this.where((each) => roles[each] === 'word').slice(1)) {
      if (!this.has('translation')) roles[i] = undefined;
      else if (!this.headings[i].language) roles[i] = 'skip';
    }
  }

  findTerms(): void {
    const { roles, values, data } = this;
    for (const i of this.open()) if (roles.length > 2 && isDates(values[i])) roles[i] = 'skip';
    const missing = (['word', 'translation'] as const).filter((role) => !this.has(role));
    const texts = this.open().filter((i) => !isNumeric(values[i]));
    const terms = texts.filter((i) => !isWordClasses(values[i]) && !isIdentifiers(values[i]));
    // Topics and definitions give way, but only to columns that have a term on every row.
    const asides = terms.filter((i) =>
      i === terms[0]
        ? isTopics(values[i], values[terms[1]], values[terms[2]])
        : isSentences(values[i]) && !isSentences(values[terms[0]]),
    );
    const full = terms.filter((i) => !asides.includes(i) && values[i].length === data.length);
    const likeliest = [
      ...(asides.length && full.length >= missing.length ? full : []),
      ...(terms.length >= missing.length ? terms : texts).filter(
        (i) => values[i].length * 2 >= data.length,
      ),
      ...terms,
      ...texts,
      ...this.open(),
    ];
    for (const role of missing) {
      const column = likeliest.find((i) => !roles[i]);
      if (column !== undefined) roles[column] = role;
    }
    for (const i of this.open())
      if (i < roles.indexOf('word') && texts.includes(i) && isIdentifiers(values[i]))
        roles[i] = 'skip';
  }

  /** Returns whether any that no heading names is used. */
  findNumbers(): boolean {
    const { roles, values, data } = this;
    const isHeaded = this.headings.length > 0;
    const terms = [roles.indexOf('word'), roles.indexOf('translation')];
    let isAnyUsed = false;
    for (const i of this.open().filter((each) => isNumeric(values[each]))) {
      const hasProbability = this.has(...PROBABILITY_ROLES);
      const role =
        isHeaded && (hasProbability || this.has('count'))
          ? 'skip'
          : roleOfNumbers(data, i, { terms, isHeaded, hasProbability });
      if (role === 'count')
        roles[i] = !this.has('count') ? 'count' : this.has('total') ? 'skip' : 'total';
      else roles[i] = hasProbability ? 'skip' : role;
      isAnyUsed ||= roles[i] === 'p' || roles[i] === 'count';
    }
    return isAnyUsed;
  }

  finish(): Role[] {
    const { roles, headings } = this;
    // A gold list runs on with translations, while a glossary has a comment or two.
    const rest = this.open();
    const isList =
      headings.length === 0 &&
      rest.length >= 2 &&
      !this.has('p', 'count') &&
      new Set(this.data.map(filled)).size >= 3 &&
      rest.every((i) => this.values[i].every((cell) => cell.split(' ').length <= 3));
    for (const i of rest)
      roles[i] = isList ? 'translation' : headings[i]?.language ? 'skip' : 'note';
    return roles.map((role) => role ?? 'skip');
  }
}
