import { hasModel } from '../item/models';
import { packId } from '../language/pack/shipped';
import { looksLikeConllu } from '../language/trees/looks-like-conllu';
import type { Origin } from '../lookup/answer';
import { cleanQuery, findMatches } from '../lookup/matches';
import { NONE } from '../ptd/dictionary';
import { isSentence } from '../text/units';
import { glosser, type Glossed } from '../translate/gloss';
import { SHOWN_CANDIDATES, type Evidence } from '../translate/translator';
import { explainWord, UNEXPLAINED, type WordExplanation } from './explain-word';
import { byDirection, fittingDirection } from './fitting-direction';
import type { OpenSide } from './open-item';
import { sourcesOf } from './sources';
import type { Trees } from './transfer-text';
import { dictionariesOf, type Assembly } from './translators';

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

/** What can be said of a query beyond its own entries. */
export interface Interpretation extends WordExplanation {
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
  const asTrees = async (input: string): Promise<Interpretation> => ({
    ...UNEXPLAINED,
    trees: await (await import('./transfer-text')).transferText(input, sources, assembly),
  });
  if (looksLikeConllu(text)) return asTrees(text);
  const whole = cleanQuery(text);
  const query =
    whole.length > LONGEST_GLOSS ? whole.slice(0, LONGEST_GLOSS).replace(/ \S{0,30}$/, '') : whole;
  const matches = await Promise.all(sources.map(({ lexicon }) => findMatches(lexicon, query)));
  const knowing = sources.filter((_, i) => matches[i].length);
  // Once a direction has the word, that is its language, unless it is a stray there.
  const directions = byDirection(sources).filter(
    (direction, way) =>
      way === 0 || knowing.length === 0 || direction.some((each) => knowing.includes(each)),
  );
  const isWord = !isSentence(query);
  const explained = await explainWord(query, directions, {
    ...assembly,
    mayGuess: () => isWord && knowing.length === 0,
  });
  if (isWord || knowing.length || explained.inflected.length) return explained;

  const chosen = await fittingDirection(query.match(/[\p{L}\p{M}]+/gu) ?? [], sources);
  if (chosen.every(({ item }) => hasModel(item, 'tree-context')) && packId(chosen[0].origin.from))
    return asTrees(query);
  const glossed = await glosser(await dictionariesOf(chosen, 'text', assembly))(query);
  const gloss = { origin: chosen[0].origin, words: glossed.map(shownWord), isCut: query !== whole };
  return { ...UNEXPLAINED, gloss };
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
