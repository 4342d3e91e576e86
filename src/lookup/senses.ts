/**
 * What a starter says of an entry besides its probabilities. It is kept as a dictionary from each
 * headword to one line, so that it is paged and stored like any other.
 */
import { readEntry, type PagedTable } from '../ptd/paged-table';

export interface Sense {
  readonly wordClass?: string;
  /** Of the translation, as in CoNLL-U. */
  readonly gender?: string;
  /** Words beside which the headword tends to have this translation. */
  readonly goesWith?: readonly string[];
  /** The English word that it was reached by, in an entry that was composed. */
  readonly via?: string;
}

const KINDS = ['listed', 'measured', 'form'] as const;

export interface Senses {
  /**
   * `measured` if enough sentences had the word for its probabilities to be worth a figure, and `form` for
   * an inflected form, which only adds to the entry of its dictionary form.
   */
  readonly kind: (typeof KINDS)[number];
  readonly gender?: string;
  /** How it is pronounced, where its script does not say. */
  readonly reading?: string;
  /** For each translation, in the entry's order. */
  readonly senses: readonly Sense[];
}

const joined = (fields: readonly (string | undefined)[]): string =>
  fields.join(',').replace(/,+$/, '');
const fieldsOf = (text: string): (string | undefined)[] =>
  text.split(',').map((field) => field || undefined);

export function printSenses({ kind, gender, reading, senses }: Senses): string {
  return [
    joined([String(KINDS.indexOf(kind)), gender, reading]),
    ...senses.map((each) => joined([each.wordClass, each.gender, ...(each.goesWith ?? [])])),
  ].join(';');
}

function parseSenses(line: string): Senses {
  const [[mark, gender, reading], ...rest] = line.split(';').map(fieldsOf);
  const senses = rest.map(([wordClass, gender, ...goesWith]) => ({
    wordClass,
    gender,
    goesWith: goesWith.filter((word) => word !== undefined),
  }));
  return { kind: KINDS.at(Number(mark)) ?? 'listed', gender, reading, senses };
}

export async function readSenses(
  table: PagedTable | undefined,
  word: string,
): Promise<Senses | undefined> {
  const entry = table && (await readEntry(table, word));
  return entry ? parseSenses(entry.translations[0].word) : undefined;
}
