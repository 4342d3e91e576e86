/** Widens an analyser's tables with the words of Wiktionary and of a spelling dictionary. */
import { join } from 'node:path';
import { parseFeats, printFeats } from '../../../src/language/feats';
import type { FormTable } from '../../../src/language/language';
import { plainPunctuation } from '../../../src/text/fold';
import { keyOf, type Lemma } from '../lexicon-builder';
import type { Folders, PackRecipe } from '../recipe';
import { readHunspell } from './hunspell';
import { Models } from './models';

interface Speller {
  readonly spelled: ReadonlySet<string>;
  /** The forms that it lists under each headword. */
  readonly headwords: ReadonlyMap<string, ReadonlySet<string>>;
}

interface Sources {
  /** The spelling dictionary's name. */
  readonly hunspell: string;
  /** Words with their classes, and any forms that are known to be theirs. */
  lemmas(folders: Folders): Lemma[];
  /** They are kept as they are, unless `models` says otherwise. */
  tables(folders: Folders, speller: Speller, lemmas: readonly Lemma[]): FormTable[];
  /** The tables that other words may follow, if not all. */
  models?(tables: readonly FormTable[], speller: Speller): FormTable[];
  /** For an analyser with many wrong tables: its words are fitted anew. */
  readonly isRefitted?: boolean;
  readonly alternations?: readonly (readonly [RegExp, string])[];
  /** A compound inflects as its last part. */
  readonly hasCompounds?: true;
}

const INFLECTED = ['VERB', 'ADJ', 'NOUN'];
const SHORTEST_PART = 3;
/** Of those that the spelling dictionary lists under a word whose class is not known. */
const ENOUGH_FORMS = 5;
/** A longer word that is not in common use is regular, and can be guessed. */
const LONGEST_RARE = 11;

export const withoutYo = (word: string): string => word.replaceAll('ё', 'е');
const genderOf = ({ forms }: FormTable): string | undefined => parseFeats(forms[0].feats).Gender;

function readSpeller(packages: string, { hunspell, hasCompounds }: Sources): Speller {
  const [spelled, headwords] = [new Set<string>(), new Map<string, Set<string>>()];
  for (const { word, forms, prefixes } of readHunspell(
    join(packages, 'usr/share/hunspell', hunspell),
  )) {
    const own = headwords.get(word) ?? new Set<string>();
    headwords.set(word, own);
    for (const form of forms) {
      // A compound's first part, before its hyphen.
      if (form.endsWith('-')) continue;
      spelled.add(form);
      for (const prefix of hasCompounds ? prefixes : []) spelled.add(prefix + form);
      // Of идет and идёт, a table should have the one with its mark.
      if (!forms.has(form.replace(/е(?=[^е]*$)/, 'ё')) || !form.includes('е')) own.add(form);
    }
  }
  return { spelled, headwords };
}

function withGender(table: FormTable, gender?: string): FormTable {
  if (table.wordClass !== 'NOUN') return table;
  const forms = table.forms.map(({ form, feats }) => ({
    form,
    feats: printFeats({ Gender: gender, ...parseFeats(feats) }),
  }));
  return { ...table, forms };
}

class Lexicon {
  readonly tables: FormTable[] = [];
  private readonly byKey = new Map<string, FormTable>();
  private readonly byForm = new Map<string, FormTable[]>();

  add(table: FormTable): void {
    this.tables.push(table);
    this.byKey.set(withoutYo(keyOf(table)), table);
    for (const form of new Set(table.forms.map(({ form }) => withoutYo(form))))
      this.byForm.set(form, [...this.tablesWith(form), table]);
  }

  get(word: Pick<Lemma, 'lemma' | 'wordClass'>): FormTable | undefined {
    return this.byKey.get(withoutYo(keyOf(word)));
  }

  tablesWith(form: string): readonly FormTable[] {
    return this.byForm.get(withoutYo(form)) ?? [];
  }

  /** The table of its longest known last part, with the rest before each form. */
  compound({ lemma, wordClass }: Lemma): FormTable | undefined {
    for (let at = SHORTEST_PART; at < lemma.length - SHORTEST_PART && wordClass !== 'VERB'; at++) {
      const { forms = [] } = this.get({ lemma: lemma.slice(at), wordClass }) ?? {};
      const prefixed = forms.map(({ form, feats }) => ({ form: lemma.slice(0, at) + form, feats }));
      if (forms.length > 1) return { lemma, wordClass, forms: prefixed };
    }
    return undefined;
  }
}

function build(
  sources: Sources,
  folders: Folders,
  isWord: (form: string) => boolean,
): [tables: FormTable[], strays: Lemma[]] {
  const speller = readSpeller(folders.packages, sources);
  const { spelled, headwords } = speller;
  const listed = sources
    .lemmas(folders)
    .map((word) => ({ ...word, lemma: plainPunctuation(word.lemma) }))
    .filter(
      ({ lemma, wordClass }) =>
        /^\p{Lu}/u.test(lemma) === (wordClass === 'PROPN') && !lemma.includes(' '),
    );
  const given = sources.tables(folders, speller, listed);
  const models = new Models(
    sources.models?.(given, speller) ?? given,
    spelled,
    sources.alternations,
  );
  const lexicon = new Lexicon();
  const ownForms = (lemma: string): ReadonlySet<string> =>
    new Set([lemma, ...(headwords.get(lemma) ?? []), ...(headwords.get(withoutYo(lemma)) ?? [])]);
  const fitted = (word: Omit<Lemma, 'forms'>): FormTable | undefined =>
    models.fit({ ...word, forms: ownForms(word.lemma) })?.table;
  const isReal = (word: string): boolean => spelled.has(word) || isWord(word.toLowerCase());

  for (const table of given.filter(({ lemma }) => sources.hasCompounds ?? isReal(lemma))) {
    const isDoubted = sources.isRefitted && INFLECTED.includes(table.wordClass);
    const fit = isDoubted ? fitted({ ...table, gender: genderOf(table) }) : table;
    if (fit) lexicon.add(fit);
  }
  const uninflected: Lemma[] = [];
  for (const word of listed.toSorted((a, b) => a.lemma.length - b.lemma.length)) {
    if (lexicon.get(word)) continue;
    const compound = sources.hasCompounds ? lexicon.compound(word) : undefined;
    const fit = word.lemma.length < SHORTEST_PART ? undefined : (fitted(word) ?? compound);
    if (fit) lexicon.add(withGender(fit, word.gender ?? (compound && genderOf(compound))));
    else uninflected.push(word);
  }

  // Verbs come first, so that only their common participles count as words of their own.
  for (const classes of [['VERB'], ['ADJ', 'NOUN']])
    for (const [lemma, forms] of headwords) {
      if (forms.size < 2 || !/^\p{Ll}{3}/u.test(lemma)) continue;
      const [known, isUsed] = [lexicon.tablesWith(lemma), [...forms].some(isWord)];
      if (known.some(({ wordClass }) => classes.includes(wordClass))) continue;
      if (!isUsed && (known.length || lemma.length > LONGEST_RARE)) continue;
      if (known.length && sources.hasCompounds) continue;
      const fits = classes.flatMap((wordClass) => models.fit({ lemma, wordClass, forms }) ?? []);
      const table = fits.sort((a, b) => b.score - a.score).at(0)?.table;
      const shown = new Set(table?.forms.flatMap(({ form }) => (forms.has(form) ? form : [])));
      if (table && shown.size > Math.min(ENOUGH_FORMS, forms.size / 2 - 1) && shown.size > 1)
        lexicon.add(table);
    }

  // A translation often has another class than its English word, or is no dictionary form.
  for (const { lemma, wordClass, gender } of uninflected)
    if (
      isReal(lemma) &&
      !lexicon.get({ lemma, wordClass }) &&
      (!lexicon.tablesWith(lemma).length || (wordClass === 'ADV' && isWord(lemma)))
    )
      lexicon.add(withGender({ lemma, wordClass, forms: [{ form: lemma, feats: '' }] }, gender));

  // A form that starts otherwise than its word may be its negation.
  const strays = [
    ...listed,
    ...lexicon.tables.map((table) => ({ ...table, forms: ownForms(table.lemma) })),
  ]
    .filter(({ wordClass }) => wordClass !== 'ADV')
    .map(({ lemma, wordClass, forms }) => ({
      lemma,
      wordClass,
      forms: new Set(
        Array.from(forms, plainPunctuation).filter(
          (form) =>
            isWord(form.toLowerCase()) && form[0] === lemma[0] && !lexicon.tablesWith(form).length,
        ),
      ),
    }));
  return [lexicon.tables, strays];
}

export function spelledLexicon(sources: Sources): Pick<PackRecipe, 'tables' | 'strays'> {
  let [tables, strays]: ReturnType<typeof build> = [[], []];
  return {
    tables(folders, isWord) {
      [tables, strays] = build(sources, folders, isWord);
      return tables;
    },
    strays: () => strays,
  };
}
