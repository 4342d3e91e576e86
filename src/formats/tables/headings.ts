import type { LanguageTag } from '../../ptd/languages';
import { searchKey } from '../../text/fold';
import { COMMON_LANGUAGES, isCommonLanguage, parseLanguageTag } from '../../text/language-tags';
import type { Role } from '../options';
import { withForbiddingAsStatus } from '../status-words';

/** What people call their columns, without case or accents. The first role with a word in the heading wins. */
const NAMES: readonly (readonly [Role, string])[] = [
  ['status', 'status estado estatus statut stato stav'],
  [
    'note',
    'note notes comment comments remark remarks definition def description info domain topic theme level subject pos gender type url usage context example nota notas comentario comentarios observacoes obs commentaire remarque kommentar anmerkung notiz commento poznamka bemerkung opmerking uwagi комментарии примечание 备注 備考 비고',
  ],
  [
    'skip',
    'id nr num numero # index rank order row category author creator modifier client project approved casesensitive translatable version page pages pg pp pag pagina paginas seite strana chapter capitulo lesson year ano date data fecha datum created modified updated',
  ],
  ['logp', 'logp logprob log ln'],
  ['percent', '% percent percentage pct percentagem porcentagem porcentaje pourcentage prozent'],
  [
    'p',
    'p prob probability probabilities confidence score weight probabilidade probabilidad probabilite probabilita wahrscheinlichkeit pravdepodobnost',
  ],
  ['total', 'total'],
  [
    'count',
    'n cooc hits times vezes veces count counts freq frequency occurrences occ occs contagem frequencia ocorrencias frecuencia frequence frequenza haufigkeit anzahl pocet cetnost',
  ],
  [
    'translation',
    'translation translations target trans tgt trg equivalent meaning answer to t traducao traduccion traduction traduzione ubersetzung preklad destino chegada llegada back alvo cible ziel zielsprache vertaling tlumaczenie перевод переклад 译文 翻译 訳語 訳文 번역',
  ],
  [
    'word',
    'word words headword source src term terms lemma entry vocabulary expression question original from w palavra termo origem partida front fonte palabra termino origen mot terme parola termine wort begriff quelle ausgangssprache slovo termin woord slowo термин термін слово 原文 术语 用語 原語 용어',
  ],
];

const ROLES_BY_NAME = new Map(
  NAMES.toReversed().flatMap(([role, names]) =>
    names.split(' ').map((name) => [searchKey(name), role]),
  ),
);
const LANGUAGE_WORD = /^(language|lang|locale|idioma|lingua|lengua|langue|sprache|jazyk)$/;
const FILLER = /^(text|texto|pair|phrase|code|united|last|preferred|correct)$/;
/** Between two other words, `de` is no language: “Termo de partida”. */
const LINK = /^(de|do|da|di|del|of|in|em|en)$/;
/** memoQ's column for a term's status and matching rules. */
export const MEMOQ_TERM_INFO = /^term[_ ]?info$/i;
const LONGEST_HEADING = 100;

/** Two-letter words are everywhere, so only these pass for a language's code on their own. */
const USUAL_CODES =
  'en pt es fr de it nl cs pl ru uk sv da fi el tr ar he hi ja ko zh hu ro bg ca gl nb sk sl hr'.split(
    ' ',
  );
/** Headings name languages in these, and in the language itself. */
const HEADING_LANGUAGES = 'en pt es fr de it cs nl pl sv ru uk tr zh ja ko'.split(' ');

/** A layout is guessed from this many columns. */
export const MOST_COLUMNS = 1000;

let languagesByName: Map<string, string> | undefined;

function languageNamed(name: string): string | undefined {
  if (!languagesByName) {
    const namesIn = (locale: string, tags: readonly string[]): [string, string][] => {
      const names = new Intl.DisplayNames([locale], { type: 'language' });
      return tags.map((tag) => [searchKey(names.of(tag) ?? tag), tag]);
    };
    languagesByName = new Map([
      ...HEADING_LANGUAGES.flatMap((locale) =>
        namesIn(locale, locale === 'en' ? COMMON_LANGUAGES : USUAL_CODES),
      ),
      ...USUAL_CODES.flatMap((tag) => namesIn(tag, [tag])),
      // Chinese headings name the written language.
      ['英文', 'en'],
      ['日文', 'ja'],
    ]);
  }
  return languagesByName.get(name);
}

export interface Heading {
  readonly role?: Role;
  readonly language: LanguageTag;
  /** Every word in it is one that headings use. */
  readonly isPlain: boolean;
  /** It is as likely to be an ordinary word: `de`, `to`, `n`. */
  readonly isWeak: boolean;
  /** It has the word “language”, so its column may hold languages and not terms. */
  readonly saysLanguage?: boolean;
}

const UNKNOWN: Heading = { language: null, isPlain: false, isWeak: false };
const REGIONS: Readonly<Record<string, string>> = {
  us: 'US',
  usa: 'US',
  states: 'US',
  american: 'US',
  uk: 'GB',
  gb: 'GB',
  kingdom: 'GB',
  british: 'GB',
  br: 'BR',
  brazil: 'BR',
  brasil: 'BR',
  brazilian: 'BR',
  portugal: 'PT',
  european: 'PT',
  canada: 'CA',
  canadian: 'CA',
  mexico: 'MX',
  simplified: 'Hans',
  traditional: 'Hant',
};

/** Two letters are too few to be sure of, but two Chinese or Korean characters make a full word. */
const isShort = (word: string): boolean => word.length <= 2 && word < '\u2e80';

function roleOf(words: readonly string[]): Role | undefined {
  const roles = words.map((word) => ROLES_BY_NAME.get(word));
  return NAMES.find(([role]) => roles.includes(role))?.[0];
}

function languageOf(word: string, cell: string): string | undefined {
  if (USUAL_CODES.includes(word)) return word;
  // ENG and GER, but not the words "per" or "fin".
  const code =
    word.length === 3 && cell.includes(word.toUpperCase()) ? parseLanguageTag(word) : null;
  return code && USUAL_CODES.includes(code)
    ? code
    : !isShort(word)
      ? languageNamed(word)
      : undefined;
}

export function parseHeading(cell: string): Heading {
  if (cell.length > LONGEST_HEADING) return UNKNOWN;
  if (/^n(\.? ?[º°]|o\.|\.o)$|^(№|p\.)$/i.test(cell))
    return { ...UNKNOWN, role: 'skip', isPlain: true };
  const tag = /^[a-z]{2}[-_]([a-z]{2}|\d{3}|han[st]|latn|cyrl)$/i.test(cell)
    ? parseLanguageTag(cell)
    : null;
  if (isCommonLanguage(tag)) return { language: tag, isPlain: true, isWeak: false };
  // p(s|t) belongs to the other direction.
  const given = /^p\w*\(\w+ ?\| ?(\w+)\)$/i.exec(cell)?.[1];
  if (given)
    return {
      ...UNKNOWN,
      role: /^(t|tgt|trg|target|translation)$/i.test(given) ? 'skip' : 'p',
      isPlain: true,
    };
  const wordsIn = (text: string): string[] =>
    searchKey(text.replace(/(?<=\p{Ll})(?=\p{Lu}\p{L})/gu, ' ')).match(/[\p{L}\p{M}]+|[%#]/gu) ??
    [];
  const words = withForbiddingAsStatus(
    wordsIn(
      cell
        .replace(/part of speech/i, 'pos')
        .replace(MEMOQ_TERM_INFO, 'status')
        .replace(/^ST$/, 'source')
        .replace(/^TT$/, 'target'),
    ),
  ).filter(
    (word, i, all) => !(LINK.test(word) && i > 0 && all[i + 1] && cell.includes(` ${word} `)),
  );
  if (words.length === 0 || words.length > 4) return UNKNOWN;

  const others = words.filter((word) => !roleOf([word]));
  const base = others.map((word) => languageOf(word, cell)).find(Boolean) ?? null;
  const region = others
    .map((word) => Object.hasOwn(REGIONS, word) && languageOf(word, cell) !== base && REGIONS[word])
    .find(Boolean);
  const qualifiers = base ? wordsIn(/\(.*\)/.exec(cell)?.[0] ?? '') : [];
  const role = roleOf(words);
  return {
    role:
      role === 'count' && roleOf(words.filter((word) => roleOf([word]) !== 'count')) === 'word'
        ? 'total'
        : role,
    language: base && region ? `${base}-${region}` : base,
    isPlain: others.every(
      (word) =>
        languageOf(word, cell) ??
        (qualifiers.includes(word) ||
          (base && Object.hasOwn(REGIONS, word)) ||
          LANGUAGE_WORD.test(word) ||
          FILLER.test(word)),
    ),
    isWeak: words.length === 1 && (isShort(words[0]) || words[0] === 'from'),
    saysLanguage: words.some((word) => LANGUAGE_WORD.test(word)),
  };
}

/** The language of a cell that holds only a language's name or code. */
export function languageInCell(cell: string): LanguageTag {
  const { role, language, isPlain } = parseHeading(cell);
  if (language && isPlain && !role) return language;
  const tag = cell.length <= 12 ? parseLanguageTag(cell) : null;
  return isCommonLanguage(tag) ? tag : null;
}

/** Whether a row names both sides of a glossary, which no entry does by chance. */
export function namesBothSides(cells: readonly string[]): boolean {
  const headings = cells.map(parseHeading).filter(({ isPlain }) => isPlain);
  const roles = headings.filter(({ isWeak }) => !isWeak).map(({ role }) => role);
  const languages = headings.flatMap(({ language, isWeak }, i) =>
    language && (!isWeak || /^[A-Z]+$/.test(cells[i])) ? [language] : [],
  );
  return (roles.includes('word') && roles.includes('translation')) || new Set(languages).size > 1;
}

/** Whether a row names two columns. `English, inglês` and `de, from` do not: those are entries. */
export function isHeader(cells: readonly string[]): boolean {
  const headings = cells
    .slice(0, MOST_COLUMNS)
    .map(parseHeading)
    .filter(({ role, language, isPlain }) => (role ?? language) && (isPlain || (role && language)));
  const meanings = new Set(
    headings.map(({ role, language }) => (role === 'word' || !role ? (language ?? role) : role)),
  );
  const languages = headings.filter(({ language }) => language).length;
  // Two short words make a header only if they are of a kind: two codes, or "from" and "to".
  if (headings.length === 2 && languages === 1 && headings.some(({ isWeak }) => isWeak))
    return false;
  return meanings.size >= 2 && headings.length * 3 >= cells.filter(Boolean).length;
}
