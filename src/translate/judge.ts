/** What the dictionaries and the deep route think of an option, wherever it comes from. */
import { isOpenClass } from '../language/closed-classes';
import { showsDegree } from '../language/degree';
import type { Language } from '../language/language';
import { NONE } from '../ptd/dictionary';
import { remembered } from '../text/remembered';
import type { clashCounter } from './clashes';
import type { DeepToken } from './deep/spell';
import type { Meanings } from './meanings';
import { UNEXPECTED } from './options';
import type { Orientation } from './phrases/orientation';
import type { ReadToken } from './read-sentence';
import type { Option } from './search/option';
import type { TranslationCandidate } from './translator';

/** Against a word's best translation, for one to count as listed. */
const LEAST_RATIO = 0.04;
/** The n-grams may never have met a term, so within this many tokens of one, agreement counts this much more. */
const [TERM_REACH, BESIDE_TERM] = [3, 4];
/** “Ich habe” reads well without its “verloren”, so the loss of a verb beside its auxiliary counts this many times. */
const LOST_VERB = 3;
/** Where the deep route follows on, and where it swaps. */
const DEEP_ORIENTATIONS = [
  [0.88, 0.02, 0.1],
  [0.1, 0.75, 0.15],
].map((chances) => chances.map(Math.log));

export interface Judges {
  readonly tokens: readonly ReadToken[];
  readonly meanings: Meanings;
  readonly inContext: readonly (readonly TranslationCandidate[])[];
  readonly deep: readonly DeepToken[];
  readonly target: Language;
  readonly clashesIn: ReturnType<typeof clashCounter>;
}

/** An option's orientations, drawn halfway to those that its tokens have in the deep route's sentence. */
function orientationsIn(
  deep: readonly DeepToken[],
  { start, end, before, after }: Option,
): Pick<Option, 'before' | 'after'> {
  const isOwn = ({ sources }: DeepToken): boolean => sources.some((at) => at >= start && at < end);
  const [first, last] = [deep.findIndex(isOwn), deep.findLastIndex(isOwn)];
  if (first < 0) return {};
  function drawn(
    own: Orientation | undefined,
    neighbour: DeepToken | undefined,
    following: number,
    swapping: number,
  ): Orientation | undefined {
    const turn = neighbour?.sources.includes(following)
      ? 0
      : neighbour?.sources.includes(swapping)
        ? 1
        : undefined;
    return turn === undefined
      ? own
      : DEEP_ORIENTATIONS[turn].map((log, i) => (own ? (own[i] + log) / 2 : log));
  }
  return {
    before: drawn(before, deep[first - 1], start - 1, end),
    after: drawn(after, deep[last + 1], end, start - 1),
  };
}

const isWord = (word: string): boolean => /\p{L}/u.test(word);

/** What the deep route has for some tokens. */
function deepSpan(
  { deep, meanings }: Judges,
  start: number,
  end: number,
): { words: string[]; helpers: string[]; others: string[]; expected: number; strictness: number } {
  const isInside = (at: number): boolean => at >= start && at < end;
  const linked = deep.filter(({ sources }) => sources.some(isInside));
  const isBesideTerm = meanings.terms.some(
    (term) => term.start - TERM_REACH < end && term.end + TERM_REACH > start,
  );
  return {
    words: linked.map(({ text }) => text),
    helpers: linked.flatMap(({ text, isOwn }) => (isOwn === false ? text : [])),
    others: deep.flatMap((token) => (token.isOwn && !linked.includes(token) ? token.text : [])),
    expected: linked.filter(({ text, sources }) => isWord(text) && sources.every(isInside)).length,
    strictness: isBesideTerm ? BESIDE_TERM : 1,
  };
}

export function judge(judges: Judges): (option: Option) => Option {
  const { tokens, meanings, inContext, deep, target, clashesIn } = judges;
  const labels = inContext.map((all) =>
    all.map(({ word, p }) => ({ word: word === NONE ? '' : ` ${word.toLowerCase()} `, p })),
  );
  const roots = meanings.words.map(
    (meaning) =>
      new Set(
        meaning?.translations.flatMap(({ word, p }, _, [best]) =>
          p < LEAST_RATIO * best.p ? [] : word.split(' ').map(target.root),
        ),
      ),
  );
  const carries = remembered(
    (word) =>
      isWord(word) &&
      !/^(ADP|DET|PRON|[CS]CONJ|PART)/.test(target.grammar?.readings(word).at(0)?.wordClass ?? ''),
  );
  const hasDegree = remembered((word) => showsDegree(word, target.grammar));
  const opensClause = remembered(
    (word) => target.grammar?.readings(word).at(0)?.wordClass === 'SCONJ',
  );
  const hasOneClause =
    deep.length > 0 &&
    !deep.some(({ text }) => opensClause(text)) &&
    tokens.filter(({ wordClass }) => /VERB|AUX/.test(wordClass)).length < 2;
  const spans = tokens.map((): ReturnType<typeof deepSpan>[] => []);
  return (option) => {
    const { start, end, words } = option;
    const text = ` ${words.join(' ').toLowerCase()} `;
    let [context, unlisted, content] = [0, 0, 0];
    for (let i = start; i < end; i++) {
      if (labels[i].length)
        context += Math.log(
          labels[i].reduce((sum, { word, p }) => (text.includes(word) ? sum + p : sum), UNEXPECTED),
        );
      if (!isOpenClass(tokens[i].wordClass)) continue;
      content++;
      if (roots[i].size && !words.some((word) => roots[i].has(target.root(word)))) unlisted++;
    }
    const span = (spans[start][end] ??= deepSpan(judges, start, end));
    const length = words.filter(isWord).length;
    if (content > 1 && span.words.length > 0 && span.words.every((word) => words.includes(word)))
      unlisted = 0;
    // An auxiliary does not stand for its verb.
    const carried = words.filter((word) => carries(word) && !span.helpers.includes(word)).length;
    const losesDegree = span.words.some(hasDegree) && !words.some(hasDegree);
    const agreement = Math.min(
      span.words.filter((word) => words.includes(word)).length,
      words.length,
    );
    const hasNoun = tokens.slice(start, end).some(({ wordClass }) => wordClass === 'NOUN');
    const isStray =
      deep.length > 0 &&
      unlisted > 0 &&
      content === 1 &&
      !words.some((word) => carries(word) && span.words.includes(word));
    // “Quanto custa” is a fine phrase for “how much”, but not where “cost” is still to come.
    const taken = words.filter(
      (word) => carries(word) && span.others.includes(word) && !span.words.includes(word),
    );
    const features = {
      context,
      unlisted,
      lost:
        Math.min(unlisted, Math.max(0, content - carried)) *
          (carried === 0 && span.helpers.some(carries) && words.some(carries) ? LOST_VERB : 1) +
        Number(losesDegree),
      split: Number(tokens[end - 1].isModifier === true && deep.length > 0),
      added:
        Number(hasOneClause && words.some(opensClause)) +
        Number(taken.length > 0 && (carried > content || unlisted > 0)),
      short: Math.max(0, span.expected - length),
      long: span.expected && Math.max(0, length - span.expected - 1),
      clash: span.strictness * clashesIn(words, span.words),
      agreement,
      stray: Number(isStray && hasNoun),
      astray: Number(isStray && !hasNoun),
    };
    // Spreading is several times slower, and a sentence has thousands of options.
    return Object.assign({}, option, orientationsIn(deep, option), {
      features: Object.assign(features, option.features),
    });
  };
}
