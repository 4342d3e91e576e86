/** The pairs that word lists give, directly or through a third language. */

import { compose } from '../../src/algebra/compose';
import type { Dictionary } from '../../src/ptd/dictionary';
import { cached, type Folders } from './folders';
import { PIVOTS, SOURCES } from './languages';
import type { Lists } from './lists';
import { PairTable, type Pair } from './pair-table';
import { cldrPairs } from './sources/debian-text';
import { isTerm, type WordPair } from './sources/word-list';
import { largest, type Words } from './words';

export interface Listed {
  /** From the pair's own lists. */
  readonly direct: PairTable;
  /** The sum over the other languages that link a pair. */
  readonly routed: PairTable;
  /** How many of those there are. */
  readonly routes: PairTable;
  /** The English names that CLDR has. */
  readonly named: ReadonlySet<string>;
  /** The months and the days, as CLDR has them. */
  readonly dates: PairTable;
  /** With the capital that CLDR gives it, where lists and taggers lose that: “Polish”, “March”. */
  spelled(pair: Pair): Pair;
  /** For each word, its translations into each third language. */
  readonly abroad: ReadonlyMap<string, ReadonlyMap<string, readonly string[]>>;
}

const ROUTE_WIDTH = 10;
/** A list that repeats a pair has it for several senses, which says a little more than once. */
const REPEAT = 0.25;
/** CLDR names pictures, so its phrase (“toilet bowl”) is often not what the word means. */
const NAMES = { word: 1.5, phrase: 0.4 };

/** Together, these dates have every month and every day of the week. */
const CALENDAR = new Set(
  Array.from({ length: 12 }, (_, month) => new Date(2020, month, 1)).flatMap((date) => [
    date.toLocaleString('en', { month: 'long' }),
    date.toLocaleString('en', { weekday: 'long' }),
  ]),
);

/** Lists write “to rely on sth”. */
function withoutTo([english, other]: Pair, own: Words): Pair {
  const isVerb = english.startsWith('to ') && own.classes(english.split(' ')[1]).has('VERB');
  return [(isVerb ? english.slice('to '.length) : english).replace(/ (sth|sb)\b/g, ''), other];
}

/** FreeDict's Arabic lists give every English word a capital and often an ending, and most nouns their article. */
function plainPair(pair: Pair, [own, { tag }]: readonly Words[]): Pair {
  if (tag !== 'ar' || !/^\p{Lu}/u.test(pair[0])) return withoutTo(pair, own);
  const isName = own.classes(pair[0]).size > own.classes(pair[0].toLowerCase()).size;
  const word = isName ? pair[0] : pair[0].toLowerCase();
  return [
    own.isMostlyForm(word) ? (largest(own.lemmasOf(word)) ?? word) : word,
    isName && own.classes(word).has('PROPN') ? pair[1] : pair[1].replace(/^ال(?=\S{3,}$)/, ''),
  ];
}

function tableOf(
  lists: readonly (readonly WordPair[])[],
  plain = (pair: Pair): Pair => pair,
): PairTable {
  const table = new PairTable();
  for (const list of lists) {
    const own = new PairTable();
    for (const [word, translation, weight] of list) {
      const pair = plain([word, translation]);
      const known = own.get(pair);
      own.add(pair, Math.max(0, weight - known) + (known ? REPEAT * Math.min(weight, known) : 0));
    }
    for (const [pair, weight] of own) table.add(pair, weight);
  }
  return table;
}

export async function listedPairs(
  folders: Folders,
  lists: Lists,
  words: readonly Words[],
): Promise<Listed> {
  const language = words[1].tag;
  const { code } = SOURCES[language];
  const named = (await cldrPairs(folders.packages, language))
    // A longer name describes a picture.
    .filter((pair) => pair.every(isTerm) && pair[0].split(' ').length <= 2)
    .map(([english, other]): WordPair => {
      const isEven = english.includes(' ') === other.includes(' ');
      return [english, other, isEven ? NAMES.word : NAMES.phrase];
    });
  const names = new Map<string, string>();
  for (const [english, other] of named.filter(([each]) => /^\p{Lu}\p{Ll}+$/u.test(each)))
    for (const spelling of [other, plainPair([english, other], words)[1]])
      names.set(`${english.toLowerCase()}\t${spelling}`, english);
  const dates = tableOf([named.filter(([english]) => CALENDAR.has(english))]);
  const spelled = (pair: Pair): Pair => [names.get(pair.join('\t')) ?? pair[0], pair[1]];
  const inLowerCase = ([english, other]: Pair): Pair =>
    spelled([words[0].asPhrase(english), words[1].asPhrase(other)]);
  const plain = (pair: Pair): Pair => inLowerCase(plainPair(pair, words));
  const direct = tableOf([...(await lists.between('eng', code)), named], plain);
  // An Arabic day keeps its article.
  for (const [pair, weight] of dates) if (!direct.get(pair)) direct.add(pair, weight);

  const [routed, routes] = [new PairTable(), new PairTable()];
  const abroad = new Map<string, Map<string, string[]>>();
  for (const pivot of PIVOTS) {
    if (pivot === code || lists.sourcesBetween(pivot, code).length === 0) continue;
    const sidesOf = (table: PairTable): Dictionary[] =>
      [0, 1].map((side) => table.dictionary(side));
    const [toPivot, toEnglish] = await cached(folders, `leg-${pivot}`, async () =>
      sidesOf(tableOf(await lists.between('eng', pivot), (pair) => withoutTo(pair, words[0]))),
    );
    const onward = tableOf(await lists.between(pivot, code));
    const [fromPivot, fromOwn] = sidesOf(onward);
    const tag = Object.keys(SOURCES).find((each) => SOURCES[each].code === pivot) ?? pivot;
    for (const [word, row] of onward.rowsOf(1))
      abroad.set(
        word,
        (abroad.get(word) ?? new Map()).set(
          tag,
          row.map(([other]) => other),
        ),
      );
    const there = PairTable.of(compose([toPivot, fromPivot], { top: ROUTE_WIDTH }));
    const back = PairTable.of(compose([fromOwn, toEnglish], { top: ROUTE_WIDTH }), 1);
    // A route that changes the sense on the way seldom leads back as well.
    for (const [pair, p] of there.map((pair, p) => Math.sqrt(p * back.get(pair)))) {
      routed.add(inLowerCase(pair), p);
      routes.add(inLowerCase(pair), 1);
    }
  }
  return {
    direct,
    routed,
    routes,
    abroad,
    dates,
    spelled,
    named: new Set(named.map(([english]) => english)),
  };
}
