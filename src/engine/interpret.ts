import { looksLikeConllu } from '../language/trees/looks-like-conllu';
import type { Origin, ShownEntry, Source } from '../lookup/answer';
import { findInflected } from '../lookup/inflected';
import { cleanQuery, Closeness, findMatches } from '../lookup/matches';
import { showEntry } from '../lookup/show-entry';
import { NONE } from '../ptd/dictionary';
import { isSentence } from '../text/units';
import { normalized } from '../translate/combine';
import { glosser, type Glossed } from '../translate/gloss';
import {
  SHOWN_CANDIDATES,
  type Evidence,
  type TranslationCandidate,
} from '../translate/translator';
import { byDirection, CHOSEN_DIRECTION_BIAS, fittingDirection } from './fitting-direction';
import { sourcesOf, type ItemSource, type OpenSide } from './sources';
import type { Trees } from './transfer-text';
import { dictionariesOf, guesserOf, type Assembly } from './translators';

interface ShownWord extends Glossed {
  /** What it usually means, for a word that is left out here, as “não” in “não consigo”. */
  readonly alone?: string;
}

export interface Gloss {
  /** Of the first dictionary that took part. */
  readonly origin: Origin;
  readonly words: readonly ShownWord[];
  /** The text goes on past these words. */
  readonly isCut: boolean;
}

/** What can be said of a query that is no headword. */
export interface Interpretation {
  /** The entries that it is a form of. */
  readonly inflected: readonly ShownEntry[];
  readonly guess?: {
    readonly origin: Origin;
    readonly candidates: readonly TranslationCandidate[];
  };
  readonly gloss?: Gloss;
  readonly trees?: Trees;
}

const LONGEST_GLOSS = 2000;

export async function interpret(
  text: string,
  sides: readonly OpenSide[],
  assembly: Assembly = {},
): Promise<Interpretation> {
  const sources = sourcesOf(sides);
  if (looksLikeConllu(text))
    return {
      inflected: [],
      trees: await (await import('./transfer-text')).transferText(text, sources, assembly),
    };
  const whole = cleanQuery(text);
  const query =
    whole.length > LONGEST_GLOSS ? whole.slice(0, LONGEST_GLOSS).replace(/ \S{0,30}$/, '') : whole;
  const matches = await Promise.all(sources.map(({ lexicon }) => findMatches(lexicon, query)));
  const knowing = sources.filter((_, i) => matches[i].length);
  const inflected = await inflectedEntries(query, sources, knowing);
  if (knowing.length) return { inflected };
  if (!isSentence(query))
    return { inflected, guess: await bestGuess(query, byDirection(sources), assembly) };
  if (inflected.length) return { inflected };
  const chosen = await fittingDirection(query.match(/[\p{L}\p{M}]+/gu) ?? [], sources);
  const glossed = await glosser(await dictionariesOf(chosen, 'text', assembly))(query);
  const gloss = { origin: chosen[0].origin, words: glossed.map(shownWord), isCut: query !== whole };
  return { inflected, gloss };
}

function shownWord({ source, candidates, chosen }: Glossed): ShownWord {
  const isUsual = ({ kind, p }: Evidence): boolean => kind === 'static' && p > 0.5;
  return {
    source,
    chosen,
    // Posting every candidate to the page would take a fifth of the time.
    candidates: candidates.slice(0, Math.max(SHOWN_CANDIDATES, chosen + 1)),
    alone: candidates.find(({ word, origins }) => word !== NONE && origins.some(isUsual))?.word,
  };
}

/** Asks the items that lack the query in both directions. Once a direction has the word, that is its language. */
async function inflectedEntries(
  query: string,
  sources: readonly Source[],
  knowing: readonly Source[],
): Promise<ShownEntry[]> {
  const lacking = sources.filter(
    ({ origin }) =>
      !knowing.some((each) => each.origin.itemId === origin.itemId) &&
      (knowing.length === 0 ||
        knowing.some((each) => each.origin.isOpposite === origin.isOpposite)),
  );
  const entries: ShownEntry[] = [];
  for (const source of lacking) {
    const word = await findInflected(source.lexicon, query);
    const entry =
      word && (await showEntry(source, { word, closeness: Closeness.Accents, count: 0 }, sources));
    if (entry) entries.push(entry);
  }
  return entries.sort((a, b) => +a.origin.isOpposite - +b.origin.isOpposite);
}

/** A guess this confident makes it needless to ask the other direction. */
const CONFIDENT = 0.25;

export async function bestGuess(
  word: string,
  directions: readonly (readonly ItemSource[])[],
  assembly: Assembly,
): Promise<Interpretation['guess']> {
  let best: { origin: Origin; candidates: TranslationCandidate[]; confidence: number } | undefined;
  for (const sources of directions) {
    for (const source of sources) {
      const { origin } = source;
      const candidates = await guesserOf(source, sources, assembly)({ word, features: [] });
      const confidence =
        (candidates.at(0)?.p ?? 0) / (origin.isOpposite ? CHOSEN_DIRECTION_BIAS : 1);
      if (confidence > (best?.confidence ?? 0)) best = { origin, candidates, confidence };
    }
    if (best && best.confidence >= CONFIDENT) break;
  }
  return best && { origin: best.origin, candidates: normalized(best.candidates) };
}
