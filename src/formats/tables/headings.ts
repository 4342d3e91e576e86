import type { Language } from '../../ptd/language';
import { searchKey } from '../../text/fold';
import { COMMON_LANGUAGES, isCommonLanguage, parseLanguageTag } from '../../text/language-tags';
import type { Role } from '../options';

/** What people call their columns, without case or accents. The first role with a word in the heading wins. */
const NAMES: readonly (readonly [Role, string])[] = [
  [
    'note',
    'note notes comment comments remark remarks definition description context example nota notas comentario comentarios observacoes obs commentaire remarque kommentar anmerkung notiz commento poznamka',
  ],
  ['skip', 'id nr # index pos category domain status date author'],
  ['logp', 'logp logprob log ln'],
  ['percent', '% percent percentage pct percentagem porcentagem porcentaje pourcentage prozent'],
  [
    'p',
    'p prob probability probabilities confidence score weight probabilidade probabilidad probabilite probabilita wahrscheinlichkeit pravdepodobnost',
  ],
  ['total', 'total'],
  [
    'count',
    'n count counts freq frequency occurrences occ occs contagem frequencia ocorrencias frecuencia frequence frequenza haufigkeit anzahl pocet cetnost',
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
  readonly language: Language;
  /** Every word in it is one that headings use. */
  readonly isPlain: boolean;
}

export function parseHeading(cell: string): Heading {
  const tag = /^[a-z]{2}[-_]([a-z]{2}|\d{3}|han[st]|latn|cyrl)$/i.test(cell)
    ? parseLanguageTag(cell)
    : null;
  if (isCommonLanguage(tag)) return { language: tag, isPlain: true };
  const words =
    searchKey(cell.replace(/(?<=\p{Ll})(?=\p{Lu}\p{Ll})/gu, ' ')).match(/[\p{L}\p{M}]+|[%#]/gu) ??
    [];
  if (words.length === 0 || words.length > 4) return { language: null, isPlain: false };

  const roleOf = (some: readonly string[]): Role | undefined =>
    NAMES.find(([, names]) => some.some((word) => names.split(' ').includes(word)))?.[0];
  const languageOf = (word: string): string | undefined =>
    USUAL_CODES.includes(word) ? word : word.length > 1 ? languageNamed(word) : undefined;
  const others = words.filter((word) => !roleOf([word]));
  const role = roleOf(words);
  return {
    role:
      role === 'count' && roleOf(words.filter((word) => roleOf([word]) !== 'count')) === 'word'
        ? 'total'
        : role,
    language: others.map(languageOf).find(Boolean) ?? null,
    isPlain: others.every((word) => languageOf(word) ?? /^(language|lang|text|pair)$/.test(word)),
  };
}

/** Whether a row names two columns. `English, inglês` does not: that is an entry. */
export function isHeader(cells: readonly string[]): boolean {
  const meanings = cells.map(parseHeading).flatMap(({ role, language, isPlain }) => {
    const meaning = role === 'word' || !role ? (language ?? role) : role;
    return meaning && (isPlain || (role && language)) ? [meaning] : [];
  });
  return new Set(meanings).size >= 2 && meanings.length * 2 >= cells.filter(Boolean).length - 2;
}
