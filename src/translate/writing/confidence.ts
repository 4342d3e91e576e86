/** How likely a translator is to have written each word too. The weights are learned from held-out pairs. */
import { isOpenClass } from '../../language/closed-classes';
import type { Language } from '../../language/language';
import { listerOf } from '../search/listed';
import { hasSeenContext } from '../search/option';
import { END, UNKNOWN } from '../search/phrases/ngrams';
import { rivalsIn } from '../search/rivals';
import { isWord } from '../search/word-facts';
import type { Block, Sentence, TargetWord } from '../sentence';
import type { Span } from '../span';

/** For a model that has none of its own: about the mean of those that ship. */
export const USUAL_CONFIDENCE = {
  bias: -1,
  /** The share of the rival translations that have the word, and their agreement on the whole sentence. */
  rivals: 2.5,
  sentence: 0,
  /** The share of its tokens' options that have it. */
  options: 0.5,
  /** Against the dictionary's best translation here, which is the margin between its senses. */
  listed: 0.7,
  unlisted: 0,
  /** The deep route has it too, or has something else. */
  deep: 0.4,
  notDeep: -0.4,
  phrase: 0.3,
  length: 0.1,
  /** A phrase's probability, that of the way back, and how seldom it was seen. */
  forward: 0.2,
  backward: 0.1,
  rarity: -0.2,
  lemma: -0.3,
  guess: -0.7,
  copy: 0.5,
  lost: -0.3,
  /** How well it follows the words before it, and the next word follows it. */
  fluency: 0.1,
  nextFluency: 0.05,
  unseen: 0,
  content: 0,
  long: 0,
};
export type Evidence = Readonly<Record<keyof typeof USUAL_CONFIDENCE, number>>;

const RIVALS = 30;
/** Below this a word is marked. Chosen so that under a third of right sentences have a mark. */
const DOUBTFUL = 0.35;
/** An article or an auxiliary seldom misleads. */
const MAY_MISLEAD = /^(NOUN|PROPN|VERB|ADJ|ADV|ADP|PRON)$/;

export function chanceOf(evidence: Evidence, weights: Readonly<Record<string, number>>): number {
  const sum = Object.entries(evidence).reduce(
    (all, [name, value]) => all + value * (weights[name] ?? 0),
    0,
  );
  return 1 / (1 + Math.exp(-sum));
}

/** The log probability of each word, and of the end. */
function fluencies({ words, search }: Sentence): { log: number; isUnseen: boolean }[] {
  const at = search?.fluency.findLastIndex(([{ kind }]) => kind === 'fluency') ?? -1;
  const model = search?.fluency[at]?.[0];
  let state = search?.starts[at] ?? 0;
  return [...words.map(({ text }) => model?.idOf(text) ?? END), END].map((id) => {
    state = model?.ngrams.next(state, id) ?? 0;
    return { log: model?.ngrams.log ?? 0, isUnseen: id === UNKNOWN };
  });
}

/** For each of a sentence's words. */
export function evidenceIn(target: Language): (sentence: Sentence) => Evidence[] {
  const { factsOf, shareOf, isIn } = listerOf(target);
  const rootOf = (word: string): string => factsOf(word).root;
  return (sentence) => {
    const { tokens, words, options, deep, finals } = sentence;
    const rivals = rivalsIn(finals, RIVALS).map(({ score, options: taken }, _, [best]) => ({
      weight: Math.exp(score - best.score),
      roots: new Set(taken.flatMap((option) => option.words.map(rootOf))),
    }));
    const total = rivals.reduce((sum, { weight }) => sum + weight, 0);
    const roots = words.map(({ text }) => rootOf(text));
    const shares = roots.map((root) =>
      total
        ? rivals.reduce((sum, rival) => sum + (rival.roots.has(root) ? rival.weight / total : 0), 0)
        : 1,
    );
    const logs = fluencies(sentence);
    const deepRoots = deep.map(({ text }) => rootOf(text));
    const offered = options.map(({ start, end, words }) => ({
      start,
      end,
      roots: words.map(rootOf),
    }));
    return words.map(({ text, token, option }, i) => {
      const { kind, start, end, features } = option;
      const facts = factsOf(text);
      const at = token ?? start;
      const others = offered.filter((each) => each.start <= at && at < each.end);
      const listed = Math.max(
        0,
        ...tokens
          .slice(start, end)
          .map(({ meaning }) =>
            isIn(facts, meaning) ? shareOf(option.words.map(factsOf), meaning) : 0,
          ),
      );
      const isDeep = deepRoots.includes(facts.root);
      return {
        bias: 1,
        rivals: shares[i],
        sentence: shares.reduce((sum, share) => sum + share, 0) / words.length,
        options:
          others.filter((each) => each.roots.includes(facts.root)).length / (others.length || 1),
        listed: Math.sqrt(listed),
        unlisted: Number(listed === 0),
        deep: Number(isDeep),
        notDeep: Number(deep.length > 0 && !isDeep),
        phrase: Number(kind === 'phrase'),
        length: Math.min(end - start, 4) - 1,
        forward: features.forward ?? features.patternForward ?? features.entryLog ?? 0,
        backward: features.backward ?? 0,
        rarity: features.rarity ?? 0,
        lemma: Number(features.lemmaLog !== undefined),
        guess: Number(kind === 'guess'),
        copy: Number(kind === 'copy'),
        lost: features.lost ?? 0,
        fluency: logs[i].log,
        nextFluency: logs[i + 1].log,
        unseen: Number(logs[i].isUnseen),
        content: Number(isOpenClass(facts.wordClass || 'NOUN')),
        long: Math.log(words.length),
      };
    });
  };
}

function isUnknown({ text, token, option: { kind } }: TargetWord, { tokens }: Sentence): boolean {
  const own = token === undefined ? undefined : tokens[token];
  return (
    (kind === 'copy' || kind === 'deep') &&
    text === own?.text &&
    /^\p{L}[\p{L}\p{M}'-]*$/u.test(text) &&
    !own.name &&
    !own.isVerbatim &&
    (kind === 'copy' || !own.meaning)
  );
}

/** “Viene” may be he, she or a polite you. */
function isGuessedSubject(
  feats: string,
  { fullTree, parse }: Sentence,
  { start, end }: Span,
): boolean {
  const isPerson = /Case=Nom.*(Gender=(Masc|Fem).*Person=3|Person=2)/.test(feats);
  return (
    isPerson &&
    fullTree?.nodes.some(({ isDropped, nominal, position, parent }) => {
      const own = [position, ...(fullTree.nodes[parent]?.folded ?? [])].map(
        (at) => parse?.tokenOf[at] ?? -1,
      );
      return (
        isDropped &&
        nominal.person === '3' &&
        !fullTree.nodes[parent].isQuestion &&
        !nominal.gender &&
        own.some((at) => start <= at && at < end)
      );
    }) === true
  );
}

export const markWords: Block = ({ target, dictionaries }) => {
  const evidenceOf = evidenceIn(target);
  const weights = dictionaries.findLast(({ phrases }) => phrases)?.phrases?.header.confidence;

  return (sentence) =>
    evidenceOf(sentence).forEach((evidence, i) => {
      const word = sentence.words[i];
      const { text, option, token = -1 } = word;
      const isSettled = sentence.terms.some(({ start, end }) => start <= token && token < end);
      const { wordClass = 'NOUN', feats = '' } = target.grammar?.readings(text).at(0) ?? {};
      const isGiven =
        isSettled || option.kind === 'term' || option.kind === 'copy' || !isWord(text);
      word.confidence = isGiven ? 1 : chanceOf(evidence, weights ?? USUAL_CONFIDENCE);
      const isUnsure =
        word.confidence < DOUBTFUL && MAY_MISLEAD.test(wordClass) && !hasSeenContext(option);
      if (isUnknown(word, sentence)) word.mark = 'unknown';
      else if (isUnsure || option.kind === 'guess' || isGuessedSubject(feats, sentence, option))
        word.mark = 'doubtful';
    });
};
