/** Wiktionary's translation tables: the senses of English words, each with its words in many languages. */
import { createHash } from 'node:crypto';
import { compareWords } from '../../../src/ptd/word-order';
import { CLASSES, GENDERS, senseLines } from '../../wiktionary';
import { cached, type Folders } from '../folders';
import { cedictRows } from './cedict';
import { usageIn } from './usage';
import { isTerm, tidy, type WordList, type WordPair } from './word-list';

interface TableWord {
  readonly word: string;
  readonly gender?: string;
  readonly usage?: string;
}

export interface TableSense {
  readonly english: string;
  readonly wordClass?: string;
  /** Only for the build to read: it is never shipped. */
  readonly gloss: string;
  /** Another word, whose table stands for this one's. */
  readonly see?: string;
  /** Among its word's senses. Installed starters are joined by it, so other tables must not renumber it. */
  readonly number: number;
  /** By language, the likeliest first. */
  readonly words: Record<string, TableWord[] | undefined>;
}

/** By English word. */
export type SenseTables = ReadonlyMap<string, readonly TableSense[]>;

const TABLED = 'ar bg cs da de el es fi fr hu it ja nl pl pt ru sv tr zh'.split(' ');
const FILE_NAMES: Readonly<Record<string, string | undefined>> = { ar: 'arb', zh: 'cmn' };
const LINE = /^([^{\t#]+) \{([^}]*)\}(?: \/[^/]*\/)*(?: \((.*)\))?(?: SEE: (.*?))? ::(.*)/;
const NO_WORDS = /^(prefix|suffix|proverb|contraction|symbol|letter)$/;
/** Where a language has no word, a table says so in English. */
const REMARK = /^ *(used?|not used|no equivalent|expressed) /i;
/** A John is no João abroad. */
const NO_SENSE = /given name|surname|name of the .*letter/;
const PLACE = /\b(capital|city|country|republic|island|river|region|state|continent|sea|mountain)/;
/** A place that so many languages name is one that travellers go to. */
const WELL_KNOWN = 7;
/** Against a plain list's first translation. */
const TABLE_WEIGHT = 2;
const KEY_DIGITS = 4;

/** Names a sense among its word's in our table of labels, without quoting it. */
export const keyOf = ({ wordClass, gloss }: TableSense): string =>
  createHash('sha256').update(`${wordClass} ${gloss}`).digest('hex').slice(0, KEY_DIGITS);

/** As in `conta {f} /sound/ [Brazil], fatura`. */
function wordsIn(text: string, respell: (word: string) => string): TableWord[] {
  if (REMARK.test(text)) return [];
  const items = text.match(/(?:\[[^\]]*\]|\([^)]*\)|\/[^/]*\/|[^,;،、，])+/g) ?? [];
  const words = items.flatMap((item): TableWord[] => {
    // What follows a word's gender, its sound or a slash is a remark.
    const word = respell(tidy(item.replace(/\[[^\]]*\]|\([^)]*\)/g, '').replace(/ \{.*|\/.*/, '')));
    const usage = usageIn(
      item
        .match(/\[[^\]]*\]|\([^)]*\)/g)
        ?.join()
        .replace(/^./, '') ?? '',
    );
    const gender = GENDERS[/\{([mfnc])\}/.exec(item)?.[1] ?? ''];
    return isTerm(word) ? [{ word, gender, usage }] : [];
  });
  return words.filter(({ word }, i) => words.findIndex((each) => each.word === word) === i);
}

function readTables({ data, packages }: Folders): SenseTables {
  const simplified = new Map(
    cedictRows(packages).map(([traditional, word]) => [traditional, word]),
  );
  for (const word of [...simplified.values()]) simplified.delete(word);
  const senses = new Map<string, Omit<TableSense, 'number'>>();
  for (const language of TABLED)
    for (const line of senseLines(data, `en-${FILE_NAMES[language] ?? language}`)) {
      const [, english, name, given = '', see, text] = LINE.exec(line) ?? [];
      if (!english || NO_WORDS.test(name) || !isTerm(english)) continue;
      const gloss = given.trim().toLowerCase().replace(/\.$/, '');
      if (NO_SENSE.test(gloss)) continue;
      const key = [english, CLASSES[name], gloss].join('\t');
      const sense = senses.get(key) ?? { english, wordClass: CLASSES[name], gloss, see, words: {} };
      senses.set(key, sense);
      const words =
        language === 'zh'
          ? // A traditional spelling stands before its simplified one, which has the sound.
            wordsIn(
              text.replace(/(\p{sc=Han}+), (?=\p{sc=Han}+ \/)/gu, ''),
              (word) => simplified.get(word) ?? word,
            )
          : wordsIn(text, (word) => word);
      if (words.length) sense.words[language] ??= words;
    }

  const tables = new Map<string, TableSense[]>();
  for (const [, sense] of [...senses].sort(([a], [b]) => compareWords(a, b))) {
    const own = tables.get(sense.english) ?? [];
    tables.set(sense.english, [...own, { ...sense, number: own.length }]);
  }
  for (const sense of [...tables.values()].flat()) {
    const other = sense.see ? referredTo(sense, tables.get(sense.see) ?? []) : undefined;
    for (const [language, words] of Object.entries(other?.words ?? {}))
      sense.words[language] ??= words;
  }
  return tables;
}

export const languageCount = ({ words }: TableSense): number => Object.keys(words).length;

/** A table may only say “see banknote”. Of that word's senses, it means one that is described alike, or else the usual one. */
function referredTo(sense: TableSense, others: readonly TableSense[]): TableSense | undefined {
  const cues = [sense.english, ...(sense.gloss.match(/\p{L}{4,}/gu) ?? [])];
  const likeness = ({ english, gloss }: TableSense): number =>
    cues.filter((cue) => cue !== english && gloss.includes(cue)).length;
  return others
    .filter((other) => other.wordClass === sense.wordClass && languageCount(other))
    .sort((a, b) => likeness(b) - likeness(a) || languageCount(b) - languageCount(a))
    .at(0);
}

export const senseTables = (folders: Folders): Promise<SenseTables> =>
  cached(folders, 'sense-tables', () => readTables(folders));

export const isKnownPlace = (sense: TableSense): boolean =>
  sense.wordClass === 'PROPN' && languageCount(sense) >= WELL_KNOWN && PLACE.test(sense.gloss);

/** One language's words in the tables, as a list into English. */
export function tableList(tables: SenseTables, language: string): WordList {
  const mentions = [...tables.values()].flatMap((senses) => {
    const most = Math.max(...senses.map(languageCount));
    return senses.flatMap((sense) =>
      (sense.words[language] ?? []).map((each, place) => ({
        ...each,
        sense,
        weight: TABLE_WEIGHT * Math.sqrt(languageCount(sense) / most / (place + 1)),
      })),
    );
  });
  return {
    pairs: mentions.map(({ word, sense, weight }): WordPair => [word, sense.english, weight]),
    labels: mentions.map(({ word, gender, sense }) => ({
      word,
      gender,
      wordClass: sense.wordClass,
    })),
    remarks: mentions.map(({ word, usage, sense }) => ({ pair: [sense.english, word], usage })),
  };
}
