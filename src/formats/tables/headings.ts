import type { LanguageTag } from '../../ptd/languages';
import { searchKey } from '../../text/fold';
import { COMMON_LANGUAGES, isCommonLanguage, parseLanguageTag } from '../../text/language-tags';
import type { Role } from '../options';

/** What people call their columns, without case or accents. The first role with a word in the heading wins. */
const NAMES: readonly (readonly [Role, string])[] = [
  [
    'note',
    'note notes comment comments remark remarks definition def description info status domain subject pos gender usage context example nota notas comentario comentarios observacoes obs commentaire remarque kommentar anmerkung notiz commento poznamka',
  ],
  ['skip', 'id nr # index rank order year category date author'],
  ['logp', 'logp logprob log ln'],
  ['percent', '% percent percentage pct percentagem porcentagem porcentaje pourcentage prozent'],
  [
    'p',
    'p prob probability probabilities confidence score weight probabilidade probabilidad probabilite probabilita wahrscheinlichkeit pravdepodobnost',
  ],
  ['total', 'total'],
  [
    'count',
    'n cooc count counts freq frequency occurrences occ occs contagem frequencia ocorrencias frecuencia frequence frequenza haufigkeit anzahl pocet cetnost',
  ],
  [
    'translation',
    'translation translations target trans tgt trg equivalent meaning to t traducao traduccion traduction traduzione ubersetzung preklad destino alvo cible ziel zielsprache',
  ],
  [
    'word',
    'word words headword source src term terms lemma entry original from w palavra termo origem fonte palabra termino origen mot terme parola termine wort begriff quelle ausgangssprache slovo termin',
  ],
];

/** Two-letter words are everywhere, so only these pass for a language's code on their own. */
const USUAL_CODES =
  'en pt es fr de it nl cs pl ru uk sv da fi el tr ar he hi ja ko zh hu ro bg ca gl nb sk sl hr'.split(
    ' ',
  );
/** Headings name languages in these, and in the language itself. */
const HEADING_LANGUAGES = ['en', 'pt', 'es', 'fr', 'de', 'it', 'cs'];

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

function roleOf(words: readonly string[]): Role | undefined {
  return NAMES.find(([, names]) => words.some((word) => names.split(' ').includes(word)))?.[0];
}

function languageOf(word: string, cell: string): string | undefined {
  if (USUAL_CODES.includes(word)) return word;
  // ENG and GER, but not the words "per" or "fin".
  const code =
    word.length === 3 && cell.includes(word.toUpperCase()) ? parseLanguageTag(word) : null;
  return code && USUAL_CODES.includes(code)
    ? code
    : word.length > 2
      ? languageNamed(word)
      : undefined;
}

export function parseHeading(cell: string): Heading {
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
    searchKey(text.replace(/(?<=\p{Ll})(?=\p{Lu}\p{Ll})/gu, ' ')).match(/[\p{L}\p{M}]+|[%#]/gu) ??
    [];
  const words = wordsIn(cell.replace(/part of speech/i, 'pos'));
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
          /^(language|lang|text|pair)$/.test(word)),
    ),
    isWeak: words.length === 1 && (words[0].length <= 2 || words[0] === 'from'),
  };
}

/** Whether a row names two columns. `English, inglês` and `de, from` do not: those are entries. */
export function isHeader(cells: readonly string[]): boolean {
  const headings = cells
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
