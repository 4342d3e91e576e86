/** Wiktextract's JSON Lines, from kaikki.org. A foreign word has glosses; one in the Wiktionary's own language has translations. */
import { commonestFirst } from '../../text/commonest';
import type { InputFile } from '../../io/input-file';
import { InputError } from '../../ptd/errors';
import { baseLanguage } from '../../ptd/languages';
import { COMMON_LANGUAGES, languageName, parseLanguageTag } from '../../text/language-tags';
import type { ReadContext, Reader } from '../format';
import { SKIPPED, type Reason } from '../report';
import { splitAt } from '../tables/synonyms';
import { ListedPairs, PARENTHESES, withoutAsides } from './listed-pairs';
import { forEachEntry } from './numbered-lines';

type Fields = Readonly<Record<string, unknown>>;

const SURVEYED_LINES = 3000;
const OFFERED_LANGUAGES = 8;
/** A longer gloss is a definition. */
const MOST_WORDS = 5;
/** A gloss that only points to another entry. It may quote that one's meaning. */
const POINTER =
  /^(?:(?:[\w-]+ ){0,4}(?:synonym|spelling|misspelling|abbreviation|initialism|acronym|clipping|ellipsis|contraction|diminutive|augmentative|superlative|equivalent)|(?:alternative|obsolete|archaic|dated|nonstandard|short) form) of (?:[^“]*“([^”]*)”)?/i;
const OTHER_LANGUAGE: Reason = ['entry', 'entries', 'in another language'];

const textOf = (value: unknown): string => (typeof value === 'string' ? value.trim() : '');
const listOf = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);
const recordsOf = (value: unknown): Fields[] =>
  listOf(value).filter((each): each is Fields => typeof each === 'object' && each !== null);
const codeOf = ({ lang_code, code }: Fields): string => textOf(lang_code ?? code);
const isIn = (language: string, record: Fields): boolean =>
  codeOf(record) === language || (language === 'zh' && codeOf(record) === 'cmn');
const translationsOf = (entry: Fields): Fields[] =>
  [entry, ...recordsOf(entry.senses)].flatMap(({ translations }) => recordsOf(translations));

function parse(text: string, line: number): Fields {
  try {
    return recordsOf([JSON.parse(text)])[0] ?? {};
  } catch {
    throw new InputError('this line is not whole JSON; the file is cut short or damaged', { line });
  }
}

function commonest(records: readonly Fields[]): string[] {
  return commonestFirst(records.flatMap((record) => codeOf(record) || [])).map(([code]) => code);
}

/** A Wiktionary names languages in its own, which is also that of its glosses. */
function editionOf(entry: Fields | undefined): string {
  const code = entry && parseLanguageTag(codeOf(entry));
  const name = textOf(entry?.lang).toLowerCase();
  const namesIt = (locale: string): boolean =>
    new Intl.DisplayNames([locale], { type: 'language' }).of(code ?? 'en')?.toLowerCase() === name;
  return ['en', 'fr', 'de', 'es', 'pt', 'it', ...COMMON_LANGUAGES].find(namesIt) ?? 'en';
}

async function chooseLanguages(
  file: InputFile,
  { encoding, options, report }: ReadContext,
): Promise<{ from: string; to: string; edition: string }> {
  const [entries, translations]: Fields[][] = [[], []];
  await forEachEntry(file, { encoding }, (text, line) => {
    const entry = parse(text, line);
    entries.push({ lang: entry.lang, code: codeOf(entry) });
    for (const each of translationsOf(entry)) translations.push({ code: codeOf(each) });
    return line < SURVEYED_LINES;
  });
  const [sources, targets] = [commonest(entries), commonest(translations)];
  const [askedFrom, askedTo] = [options.from, options.to].map((tag) => baseLanguage(tag ?? null));
  // In a file of one language, asking for another as the words' turns the pairs round.
  const from = (sources.length > 1 && askedFrom) || (sources.at(0) ?? 'en');
  const edition = editionOf(entries.find((entry) => isIn(from, entry)) ?? entries[0]);
  const offered = [...new Set([edition, ...targets])].filter((code) => code !== from);
  const to = [askedTo, askedFrom].find((code) => code && code !== from) ?? offered.at(0);
  if (!to) throw new InputError('it has definitions, but no translations into another language');
  const others = offered.filter((code) => code !== to).slice(0, OFFERED_LANGUAGES);
  if (others.length && !askedTo)
    report.remark(`It also has translations into ${others.join(', ')}.`);
  report.choices = others.map((code) => ({
    label: `Read ${languageName(code)} instead`,
    options: { from, to: code },
  }));
  return { from, to, edition };
}

function glossesOf(entry: Fields): { text: string; notes: string[] }[] {
  return recordsOf(entry.senses)
    .filter((sense) => !sense.form_of && !sense.alt_of && !listOf(sense.tags).includes('form-of'))
    .flatMap((sense) => {
      // A sub-sense repeats its parents' glosses before its own.
      const gloss = textOf(listOf(sense.glosses).at(-1));
      const pointer = POINTER.exec(gloss);
      const { term, asides } = withoutAsides(pointer ? (pointer.at(1) ?? '') : gloss, PARENTHESES);
      const notes = [...listOf(sense.tags).map(textOf), ...asides];
      return term
        .replace(/ (?=[,;.])|\.$/g, '')
        .split(';')
        .flatMap((part) => splitAt(part.trim(), ','))
        .filter((text) => text.split(' ').length <= MOST_WORDS)
        .map((text) => ({ text, notes }));
    });
}

export const wiktextractReader: Reader = {
  id: 'wiktextract',
  label: 'Wiktionary entries (Wiktextract)',
  recognises(_, text) {
    const [first] = text.trimStart().split('\n', 1);
    return (
      first.startsWith('{') &&
      (/"(senses|head_templates)": ?\[\{|"pos": ?"hard-redirect"/.test(first) ||
        (/"lang_code": ?"/.test(first) && /"pos": ?"/.test(first)))
    );
  },
  async read(file, context) {
    const { from, to, edition } = await chooseLanguages(file, context);
    const pairs = new ListedPairs(
      { from: parseLanguageTag(from), to: parseLanguageTag(to) },
      context,
    );
    await forEachEntry(file, context, (text, line) => {
      const entry = parse(text, line);
      if (entry.redirect) return;
      if (!isIn(from, entry)) return context.report.skip(OTHER_LANGUAGE, line);
      const listed = translationsOf(entry)
        .filter((each) => isIn(to, each))
        .map((each) => ({
          text: textOf(each.word),
          notes: [
            ...listOf(each.tags),
            each.roman,
            textOf(each.sense) && `(${textOf(each.sense)})`,
          ].map(textOf),
        }));
      const found = [...listed, ...(to === edition ? glossesOf(entry) : [])].filter(
        (each) => each.text,
      );
      const word = textOf(entry.word);
      if (!word || found.length === 0) return context.report.skip(SKIPPED.emptyEntry, line);
      for (const each of found)
        pairs.add(word, each.text, [textOf(entry.pos), ...each.notes], line);
    });
    return pairs.finish();
  },
};
