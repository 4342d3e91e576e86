/** A word's forms, laid out as a grammar would print them. */
import { nameOfFeats, OWNER } from './describe-form';
import { parseFeats } from './feats';
import type { FormTable } from './language';

export interface FormGrid {
  /** Such as “present subjunctive”; empty for a word with one grid. */
  readonly title: string;
  readonly columns: readonly string[];
  readonly rows: readonly { readonly name: string; readonly cells: readonly string[] }[];
}

const TITLE = [
  'Polarity',
  'Definite',
  'Variant',
  'Degree',
  'Voice',
  'Aspect',
  'Evident',
  'Tense',
  'Mood',
  'VerbForm',
  'Connegative',
];
const ROW = ['Case', 'Person'];
/** Whatever is not named here comes last. */
// prettier-ignore
const ORDER = [
  '', 'singular', 'plural', 'present', 'past', 'imperfect', 'future', 'pluperfect', 'conditional', 'imperative', 'infinitive',
  'masculine', 'feminine', 'neuter', 'nominative', 'genitive', 'dative', 'accusative', 'vocative', 'locative', 'instrumental',
];

function inOrder(names: readonly string[]): string[] {
  const rank = (name: string): number =>
    ORDER.includes(name) ? ORDER.indexOf(name) : ORDER.length;
  return [...new Set(names)].sort((a, b) => rank(a) - rank(b) || a.localeCompare(b, 'en'));
}

export function formGrids({ lemma, wordClass, forms }: FormTable): FormGrid[] {
  const hasCases = forms.some(({ feats }) => feats.includes('Case='));
  const placed = forms
    // One that only puts a prefix before another form would double the tables.
    .filter(({ form, feats }) => !feats.includes('Polarity=Neg') || form[0] === lemma[0])
    .map(({ form, feats }) => {
      // What grammars of Czech call an active participle is its past tense.
      const own = parseFeats(feats.replace('VerbForm=Part|Voice=Act', ''));
      const gender = wordClass === 'NOUN' ? [] : ['Gender'];
      const owner = wordClass === 'NOUN' && nameOfFeats(own, OWNER);
      const column = nameOfFeats(own, ['Number']);
      if (owner)
        return { form, title: 'possessive', row: owner.replace(' possessive', ''), column };
      return {
        form,
        title: nameOfFeats(own, hasCases ? [...TITLE, ...gender] : TITLE),
        row: nameOfFeats(own, hasCases ? ROW : [...ROW, ...gender]) || nameOfFeats(own, ['Polite']),
        column,
      };
    });
  return inOrder(placed.map(({ title }) => title)).map((title) => {
    const own = placed.filter((each) => each.title === title);
    const columns = inOrder(own.map(({ column }) => column));
    const cell = (row: string, column: string): string =>
      [
        ...new Set(
          own.flatMap((each) => (each.row === row && each.column === column ? each.form : [])),
        ),
      ].join(', ');
    const rows = inOrder(own.map(({ row }) => row));
    return {
      title,
      columns,
      rows: rows.map((name) => ({ name, cells: columns.map((column) => cell(name, column)) })),
    };
  });
}
