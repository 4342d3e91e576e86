/** How well an option keeps its tokens' meaning, by the dictionaries and by the deep route's sentence. */
import { isOpenClass } from '../language/closed-classes';
import { showsDegree } from '../language/degree';
import type { Language } from '../language/language';
import { remembered } from '../text/remembered';
import type { DeepToken } from './deep/spell';
import type { Meanings } from './meanings';
import type { ReadToken } from './read-sentence';
import type { Features } from './search/features';
import type { Option } from './search/option';

/** Against a word's best translation, for one to count as listed. */
const LEAST_RATIO = 0.04;
/** “Ich habe” reads well without its “verloren”, so the loss of a verb beside its auxiliary counts this many times. */
const LOST_VERB = 3;

export interface Evidence {
  readonly tokens: readonly ReadToken[];
  readonly meanings: Meanings;
  readonly deep: readonly DeepToken[];
  readonly target: Language;
}

export const isWord = (word: string): boolean => /\p{L}/u.test(word);

/** `linked` is what the deep route has for the option's tokens. */
export function fidelity({
  tokens,
  meanings,
  deep,
  target,
}: Evidence): (option: Option, linked: readonly DeepToken[]) => Features {
  const roots = meanings.words.map(
    (meaning) =>
      new Set(
        meaning?.translations.flatMap(({ word, p }, _, [best]) =>
          p < LEAST_RATIO * best.p ? [] : word.split(' ').map(target.root),
        ),
      ),
  );
  // A lexicon may lack the plural of a name such as “Sunday”.
  const rootsOf = remembered((word) => [target.root(word), target.root(word.replace(/s$/, ''))]);
  const classOf = remembered((word) => target.grammar?.readings(word).at(0)?.wordClass ?? '');
  const carries = remembered(
    (word) => isWord(word) && !/^(ADP|DET|PRON|[CS]CONJ|PART)/.test(classOf(word)),
  );
  const hasDegree = remembered((word) => showsDegree(word, target.grammar));
  const opensClause = (word: string): boolean => classOf(word) === 'SCONJ';
  const hasDeep = deep.length > 0;
  const hasOneClause =
    hasDeep &&
    !deep.some(({ text }) => opensClause(text)) &&
    tokens.filter(({ wordClass }) => /VERB|AUX/.test(wordClass)).length < 2;
  const ownWords = new Set(deep.flatMap(({ text, isOwn }) => (isOwn ? text : [])));

  return ({ start, end, words }, linked) => {
    let [content, nouns, unlisted] = [0, 0, 0];
    for (let i = start; i < end; i++) {
      if (!isOpenClass(tokens[i].wordClass)) continue;
      content++;
      if (tokens[i].wordClass === 'NOUN') nouns++;
      if (roots[i].size && !words.some((word) => rootsOf(word).some((root) => roots[i].has(root))))
        unlisted++;
    }
    // One compound may say two words.
    if (content > 1 && linked.length > 0 && linked.every(({ text }) => words.includes(text)))
      unlisted = 0;

    const isLinked = (word: string): boolean => linked.some(({ text }) => text === word);
    const meaningful = words.filter(carries);
    const carried = meaningful.filter(
      (word) => !linked.some(({ text, isOwn }) => isOwn === false && text === word),
    ).length;
    const isOnlyAuxiliary = carried === 0 && meaningful.length > 0;
    const losesDegree = linked.some(({ text }) => hasDegree(text)) && !words.some(hasDegree);
    const isStray = hasDeep && unlisted > 0 && content === 1 && !meaningful.some(isLinked);
    // “Quanto custa” is a fine phrase for “how much”, but not where “cost” is still to come.
    const takesAnother =
      (carried > content || unlisted > 0) &&
      meaningful.some((word) => ownWords.has(word) && !isLinked(word));
    return {
      unlisted,
      lost:
        Math.min(unlisted, Math.max(0, content - carried)) * (isOnlyAuxiliary ? LOST_VERB : 1) +
        Number(losesDegree),
      split: Number(hasDeep && tokens[end - 1].isModifier === true),
      added: Number(hasOneClause && words.some(opensClause)) + Number(takesAnother),
      stray: Number(isStray && nouns > 0),
      astray: Number(isStray && nouns === 0),
    };
  };
}
