/** What the dictionaries and the deep route think of an option, wherever it comes from. */
import type { Language } from '../../language/language';
import { NONE } from '../../ptd/dictionary';
import type { Block, DeepToken, Sentence } from '../sentence';
import type { Span } from '../span';
import { agreementOf, hasWrongCase } from './agreement';
import { clashOf, expectedShapes } from './clashes';
import { fidelityIn } from './fidelity';
import { listerOf } from './listed';
import type { Option } from './option';
import { UNEXPECTED } from './options';
import type { Orientation } from './phrases/orientation';
import { verbGroupsOf } from './verb-groups';
import { isWord } from './word-facts';

/** The n-grams may never have met a term, so within this many tokens of one, agreement counts this much more. */
const [TERM_REACH, BESIDE_TERM] = [3, 4];
/** Where the deep route follows on, and where it swaps. */
const DEEP_ORIENTATIONS = [
  [0.88, 0.02, 0.1],
  [0.1, 0.75, 0.15],
].map((chances) => chances.map(Math.log));

/** Draws an orientation halfway to the one that the deep route has with this neighbour. */
function drawing(
  neighbour: DeepToken | undefined,
  following: number,
  swapping: number,
): (own?: Orientation) => Orientation | undefined {
  const turn = [following, swapping].findIndex((token) => neighbour?.sources.includes(token));
  const logs = DEEP_ORIENTATIONS[turn];
  return (own) => (turn < 0 ? own : (own?.map((log, i) => (log + logs[i]) / 2) ?? logs));
}

/** Gives the judge of each span's options. */
function judgesIn(target: Language, sentence: Sentence): (span: Span) => (option: Option) => void {
  const { tokens, deep, terms } = sentence;
  const { factsOf } = listerOf(target);
  const fidelityFor = fidelityIn(target, sentence);
  const spaced = (words: string): string => ` ${words.toLowerCase()} `;
  const labels = tokens.map(({ forms }) =>
    forms.map(({ word, p }) => ({ word: word === NONE ? '' : spaced(word), p })),
  );
  const expectations = deep.map(({ text, verbForm }) => ({
    text,
    word: spaced(text),
    shapes: expectedShapes(factsOf(text), verbForm),
  }));

  return (span) => {
    const { start, end } = span;
    const own = tokens.slice(start, end);
    const isInside = (at: number): boolean => at >= start && at < end;
    const isOwn = ({ sources }: DeepToken): boolean => sources.some(isInside);
    const linked = deep.filter(isOwn);
    const expected = linked.map((each) => expectations[deep.indexOf(each)]);
    const size = linked.filter(
      ({ text, sources }) => isWord(text) && sources.every(isInside),
    ).length;
    const addFidelity = fidelityFor(span, linked);
    const ownLabels = labels.slice(start, end).filter(({ length }) => length);
    const isBesideTerm = terms.some(
      (term) => term.start - TERM_REACH < end && term.end + TERM_REACH > start,
    );
    const hasDoer = own.some((token) => token.hasDoer);
    const doer = own.find((token) => token.doer)?.doer;
    const hasOneDoer = own.every((token) => !token.doer || token.doer.Person === doer?.Person);
    const isSubject = own.some((token) => token.isSubject);
    const hasOneRole = isSubject !== own.some((token) => token.isSubject === false);
    const before = drawing(deep[deep.indexOf(linked[0]) - 1], start - 1, end);
    const after = drawing(deep[deep.indexOf(linked[linked.length - 1]) + 1], end, start - 1);

    return (option) => {
      const words = option.words.map(factsOf);
      const text = spaced(option.words.join(' '));
      const features = (option.features = { ...option.features });
      features.context = 0;
      for (const each of ownLabels)
        features.context += Math.log(
          each.reduce((sum, { word, p }) => (text.includes(word) ? sum + p : sum), UNEXPECTED),
        );
      option.said = words.reduce((set, { said }) => set | said, 0);
      addFidelity(option, words, features);
      if (doer && hasOneDoer) Object.assign(features, agreementOf(words, doer));
      if (hasOneRole && hasWrongCase(words, isSubject))
        features[isSubject ? 'objectForm' : 'subjectForm'] = 1;
      if (linked.length === 0) return;

      const extra = words.filter(({ hasLetters }) => hasLetters).length - size;
      if (extra < 0) features.short = -extra;
      if (size && extra > 1) features.long = extra - 1;
      const agreed = expected.filter(({ word }) => text.includes(word)).length;
      features.agreement = Math.min(agreed, words.length);
      for (const { text: word, shapes } of expected) {
        const clash =
          shapes.length && !option.words.includes(word) && clashOf(shapes, words, hasDoer);
        if (clash) features[clash] = (features[clash] ?? 0) + (isBesideTerm ? BESIDE_TERM : 1);
      }
      if (target.descriptor.deep?.verbSecond)
        Object.assign(features, verbGroupsOf(option, words, linked));
      option.before = before(option.before);
      option.after = after(option.after);
    };
  };
}

export const judgeOptions: Block =
  ({ target }) =>
  (sentence) => {
    const judgeOf = judgesIn(target, sentence);
    const judges = sentence.tokens.map((): ReturnType<typeof judgeOf>[] => []);
    for (const option of sentence.options)
      if (option.kind !== 'particle')
        (judges[option.start][option.end - option.start] ??= judgeOf(option))(option);
  };
