/** The roles that follow from languages, whether they head columns or fill them. */
import { InputError } from '../../ptd/errors';
import { takesVariety } from '../../ptd/languages';
import { type ReadOptions, type Role } from '../options';
import { isIdentifiers } from './cells';
import { languageInCell } from './headings';
import { type ColumnGuess, isTerm, REFERENCE } from './column-guess';

/** Columns that say, on each row, which languages its terms are in. */
export function findLanguageColumns(guess: ColumnGuess): void {
  const { roles, headings, values, data } = guess;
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
  const found = guess.where((i) =>
    headings[i]?.saysLanguage
      ? holdsLanguages(i) || hasOwnTerms(i)
      : (repeats(i) || data.length === 2) && holdsLanguages(i),
  );
  const isPair = found.length === 2 && roles.length >= 4;
  const hasTerms = guess.where((i) => !found.includes(i) && values[i].length > 0).length >= 2;
  for (const i of found.filter((each) => isPair || (hasTerms && headings[each]?.saysLanguage))) {
    const isSecond = isPair ? i === found[1] : roles.slice(0, i).includes('word');
    if (isTerm(roles[i])) roles[i] = roles[i] === 'word' ? 'from' : 'to';
    else if (!isPair && roles.slice(0, i).includes('translation')) roles[i] = sideOfLone(guess, i);
    else roles[i] = isSecond ? 'to' : 'from';
  }
}

/** After both terms, a lone “Language” could be either's. The side that stays the same in several languages is the other. */
function sideOfLone(guess: ColumnGuess, column: number): Role {
  if (new Set(guess.values[column]).size === 1) return 'note';
  const variety = (role: Role): number => new Set(guess.values[guess.roles.indexOf(role)]).size;
  return variety('translation') < variety('word') ? 'from' : 'to';
}

/** Of several languages in the header, those that the user asked for, or else the first two. */
export function pickLanguages(guess: ColumnGuess, { from, to }: ReadOptions): void {
  const { roles, headings } = guess;
  const languageAt = (i: number): string => headings[i]?.language ?? '';
  const candidates = guess.where((i) => languageAt(i) !== '' && (!roles[i] || isTerm(roles[i])));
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
  const unlabelled = guess
    .where(
      (i) =>
        roles[i] === 'word' &&
        !languageAt(i) &&
        i < candidates[0] &&
        !isIdentifiers(guess.values[i]),
    )
    .at(0);
  const areTargets = candidates.every((i) => roles[i] === 'translation');
  const asked = from
    ? (find(from) ?? unlabelled ?? missing(from))
    : areTargets || (unlabelled !== undefined && isOwnLanguage(guess, unlabelled, candidates))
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
  for (const i of guess.where((each) => candidates.includes(each) || isTerm(roles[each])))
    roles[i] = sideOf(i);
  // A note is about the language that it names, or, where each language has one, the terms before it.
  for (const i of guess.where((each) => roles[each] === 'note' || roles[each] === 'status')) {
    const isRepeated =
      guess.header.indexOf(guess.header[i]) !== guess.header.lastIndexOf(guess.header[i]);
    const owner = languageAt(i)
      ? find(languageAt(i))
      : isRepeated
        ? candidates.findLast((each) => each < i)
        : word;
    if (owner === undefined ? languageAt(i) : roles[owner] === 'skip') roles[i] = 'skip';
  }
}

/** Whether the first column of `term, pt, de` has terms in a third language, and not keys, references or copies. */
function isOwnLanguage(guess: ColumnGuess, column: number, languages: readonly number[]): boolean {
  const { data, headings, header, roles } = guess;
  const values = guess.values[column];
  const isMost = (count: number): boolean => count * 2 > data.length;
  const copies = (i: number): boolean =>
    isMost(data.filter((cells) => cells[i]?.toLowerCase() === cells[column]?.toLowerCase()).length);
  const hasEnglish = languages.some((i) => takesVariety('en', headings[i].language ?? ''));
  return (
    isMost(new Set(values).size) &&
    !isMost(values.filter((cell) => /\w[_.]\w/.test(cell)).length) &&
    !(hasEnglish && REFERENCE.test(header[column])) &&
    !languages.some((i) => roles[i] === 'word' || copies(i))
  );
}
