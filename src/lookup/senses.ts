/**
 * What a starter says of an entry besides its probabilities. It is kept as a dictionary from each
 * headword to one line, so that it is paged and stored like any other:
 *
 *     kind,gender,reading,sound,latin;class,gender,=latin,neighbour;…|class,0.2 1.2,label|…
 *
 * After the headword's own fields come each translation's, and then each meaning. A meaning lists its
 * translations by their place in the entry, each with its links. Format 2's lines have no meanings.
 */
import { readEntry, type PagedTable } from '../ptd/paged-table';
import { remembered } from '../text/remembered';

/** Between the readings of a spelling that is two words: zámok / zamók. */
export const OR = ' / ';

/** How to say a word. */
export interface Voicing {
  /** In the IPA. Only a headword has it. */
  readonly sound?: string;
  /** In Latin letters, where its script is another. */
  readonly latin?: string;
  /** In a simpler script of its own language, such as kana. */
  readonly reading?: string;
}

/** A translation's part in one of the entry's meanings. */
export interface MeaningPlace {
  /** Among the entry's meanings, the likeliest first. */
  readonly order: number;
  /** Among the meaning's translations, the best first. */
  readonly rank: number;
  readonly label?: string;
  readonly wordClass?: string;
  /** Which senses of the pair's English word it stands for. Every starter numbers them alike. */
  readonly links: readonly number[];
}

export interface Sense extends Omit<Voicing, 'sound'> {
  readonly wordClass?: string;
  /** Of the translation, as in CoNLL-U. */
  readonly gender?: string;
  /** It comes from the phrasebook's signs and menus, which are model-written. */
  readonly isSign?: boolean;
  /** Where or among whom the translation is said: "Brazil", "slang". */
  readonly usage?: string;
  /** Words beside which the headword tends to have this translation. */
  readonly goesWith?: readonly string[];
  /** The English word that it was guessed by, where no sense links it to the headword. */
  readonly via?: string;
  /** None, if it fits none of the entry's meanings. */
  readonly meanings?: readonly MeaningPlace[];
}

/** A usage that is no region, which would have a capital. */
export const isRegister = (usage = ''): boolean => /^\p{Ll}/u.test(usage);

const KINDS = ['listed', 'measured', 'form'] as const;

export interface Senses extends Voicing {
  /**
   * `measured` if enough sentences had the word for its probabilities to be worth a figure, and `form` for
   * an inflected form, which only adds to the entry of its dictionary form.
   */
  readonly kind: (typeof KINDS)[number];
  readonly gender?: string;
  /** For each translation, in the entry's order. */
  readonly senses: readonly Sense[];
}

/** A translation's fields that start with a mark. No neighbour starts with one. */
const MARKED = { '=': 'latin', '~': 'reading', '#': 'usage', '<': 'via' } as const;
const SIGN = '!';
const isMark = (mark: string): mark is keyof typeof MARKED => mark in MARKED;

const joined = (fields: readonly (string | undefined)[]): string =>
  fields
    .map((field) => field?.replace(/[,;|]/g, ''))
    .join(',')
    .replace(/,+$/, '');
const fieldsOf = (text: string): (string | undefined)[] =>
  text.split(',').map((field) => field || undefined);

function printSense(sense: Sense): string {
  const marked = Object.entries(MARKED).flatMap(([mark, name]) =>
    sense[name] ? mark + sense[name] : [],
  );
  const sign = sense.isSign ? [SIGN] : [];
  return joined([sense.wordClass, sense.gender, ...marked, ...sign, ...(sense.goesWith ?? [])]);
}

function printMeanings(senses: readonly Sense[]): string[] {
  const places = senses
    .flatMap(({ meanings = [] }, at) => meanings.map((place) => ({ ...place, at })))
    .sort((a, b) => a.order - b.order || a.rank - b.rank);
  return [...new Set(places.map(({ order }) => order))].map((order) => {
    const own = places.filter((place) => place.order === order);
    const members = own.map(({ at, links }) => [at, ...links].join('.')).join(' ');
    return [own[0].wordClass, members, own[0].label?.replaceAll('|', '')].join(',');
  });
}

export function printSenses({ kind, gender, reading, sound, latin, senses }: Senses): string {
  const head = joined([String(KINDS.indexOf(kind)), gender, reading, sound, latin]);
  return [[head, ...senses.map(printSense)].join(';'), ...printMeanings(senses)].join('|');
}

export function parseSenses(line: string): Senses {
  const [words, ...meanings] = line.split('|');
  const [[mark, gender, reading, sound, latin], ...rest] = words.split(';').map(fieldsOf);
  const senses = rest.map(([wordClass, gender, ...more]) => {
    const marked: Partial<Record<(typeof MARKED)[keyof typeof MARKED], string>> = {};
    const goesWith: string[] = [];
    for (const field of more) {
      const start = field?.[0] ?? '';
      if (isMark(start)) marked[MARKED[start]] = field?.slice(1);
      else if (field && field !== SIGN) goesWith.push(field);
    }
    const isSign = more.includes(SIGN) || undefined;
    return { wordClass, gender, ...marked, isSign, goesWith, meanings: [] as MeaningPlace[] };
  });
  meanings.forEach((meaning, order) => {
    const [wordClass, members, ...parts] = meaning.split(',');
    const label = parts.join(',') || undefined;
    members.split(' ').forEach((member, rank) => {
      const [at, ...links] = member.split('.').map(Number);
      senses
        .at(at)
        ?.meanings.push({ order, label, wordClass: wordClass || undefined, rank, links });
    });
  });
  return { kind: KINDS.at(Number(mark)) ?? 'listed', gender, reading, sound, latin, senses };
}

/** An entry's are read several times over, for its order, its meanings and its forms. */
const parsedLately = remembered(parseSenses, 50);

export async function readSenses(
  table: PagedTable | undefined,
  word: string,
): Promise<Senses | undefined> {
  const entry = table && (await readEntry(table, word));
  return entry ? parsedLately(entry.translations[0].word) : undefined;
}
