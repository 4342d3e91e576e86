/** What the dictionaries and the deep route think of an option, wherever it comes from. */
import { NONE } from '../ptd/dictionary';
import type { clashCounter } from './clashes';
import type { DeepToken } from './deep/spell';
import { fidelity, isWord, type Evidence } from './fidelity';
import { UNEXPECTED } from './options';
import type { Orientation } from './phrases/orientation';
import type { Option } from './search/option';
import type { TranslationCandidate } from './translator';

/** The n-grams may never have met a term, so within this many tokens of one, agreement counts this much more. */
const [TERM_REACH, BESIDE_TERM] = [3, 4];
/** Where the deep route follows on, and where it swaps. */
const DEEP_ORIENTATIONS = [
  [0.88, 0.02, 0.1],
  [0.1, 0.75, 0.15],
].map((chances) => chances.map(Math.log));

export interface Judges extends Evidence {
  readonly inContext: readonly (readonly TranslationCandidate[])[];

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

/** What the deep route has for some tokens. */
function deepSpan(
  { deep, meanings, tokens }: Judges,
  start: number,
  end: number,
): {
  linked: DeepToken[];
  words: string[];
  expected: number;
  strictness: number;
  hasDoer: boolean;
} {
  const isInside = (at: number): boolean => at >= start && at < end;
  const linked = deep.filter(({ sources }) => sources.some(isInside));
  const isBesideTerm = meanings.terms.some(
    (term) => term.start - TERM_REACH < end && term.end + TERM_REACH > start,
  );
  return {
    linked,
    words: linked.map(({ text }) => text),
    expected: linked.filter(({ text, sources }) => isWord(text) && sources.every(isInside)).length,
    hasDoer: tokens.slice(start, end).some(({ hasDoer }) => hasDoer),
    strictness: isBesideTerm ? BESIDE_TERM : 1,
  };
}

export function judge(judges: Judges): (option: Option) => Option {
  const { tokens, inContext, deep, clashesIn, saidBy } = judges;
  const labels = inContext.map((all) =>
    all.map(({ word, p }) => ({ word: word === NONE ? '' : ` ${word.toLowerCase()} `, p })),
  );
  const fidelityOf = fidelity(judges);
  const spans = tokens.map((): ReturnType<typeof deepSpan>[] => []);
  return (option) => {
    const { start, end, words } = option;
    const text = ` ${words.join(' ').toLowerCase()} `;
    let context = 0;
    for (let i = start; i < end; i++)
      if (labels[i].length)
        context += Math.log(
          labels[i].reduce((sum, { word, p }) => (text.includes(word) ? sum + p : sum), UNEXPECTED),
        );
    const span = (spans[start][end] ??= deepSpan(judges, start, end));
    const length = words.filter(isWord).length;
    const features = {
      context,
      short: Math.max(0, span.expected - length),
      long: span.expected && Math.max(0, length - span.expected - 1),
      clash: span.strictness * clashesIn(words, span.words, span.hasDoer),
      agreement: Math.min(span.words.filter((word) => words.includes(word)).length, words.length),
    };
    // Spreading is several times slower, and a sentence has thousands of options.
    return Object.assign({}, option, orientationsIn(deep, option), {
      said: words.reduce((set, word) => set | saidBy(word), 0),
      features: Object.assign(features, fidelityOf(option, span.linked), option.features),
    });
  };
}
