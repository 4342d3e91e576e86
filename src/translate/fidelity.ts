/** How well an option keeps its tokens' meaning, by the dictionaries and by the deep route's sentence. */
import { isOpenClass } from '../language/closed-classes';
import { showsDegree } from '../language/degree';
import type { Language } from '../language/language';
import { isModal, modalityOfLemma } from '../language/modals';
import { remembered } from '../text/remembered';
import type { DeepToken } from './deep/spell';
import { Said } from './endings';
import type { Meanings } from './meanings';
import type { ReadToken } from './read-sentence';
import type { Features } from './search/features';
import type { Option } from './search/option';

/** Against a word's best translation, for one to count as listed. */
const LEAST_RATIO = 0.04;
/** “Ich habe” reads well without its “verloren”, so the loss of a verb beside its auxiliary counts this many times. */
const LOST_VERB = 3;
/** So does “I can't hear” without its “you”. */
const LOST_OBJECT = 3;

/** “I have” for “can I have” says something else, and so does “I give” for “give”. */
const [LOST_MODAL, ADDED_SPEAKER] = [1.5, 2];
/** The n-grams find nothing wrong in “must not to smoke”. */
const STRAY_TO = 3;
/** Against a compound that is cut: the words of an entry such as “old town” may also be meant singly. */
const SPLIT_ENTRY = 0.25;
/** “Entschuldigung” is “excuse me”: a phrase this likely may add the speaker. */
const SET_PHRASE = Math.log(0.3);

export interface Evidence {
  readonly tokens: readonly ReadToken[];
  readonly meanings: Meanings;
  readonly deep: readonly DeepToken[];
  readonly target: Language;
  /** See `endings.ts`. */
  readonly saidBy: (word: string) => number;
  readonly lacksSpeaker: boolean;
}

export const isWord = (word: string): boolean => /\p{L}/u.test(word);

/** `linked` is what the deep route has for the option's tokens. */
export function fidelity({
  tokens,
  meanings,
  deep,
  target,
  saidBy,
  lacksSpeaker,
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
  const isListed = (token: number, words: readonly string[]): boolean =>
    words.some((word) => rootsOf(word).some((root) => roots[token].has(root)));
  const classOf = remembered((word) => target.grammar?.readings(word).at(0)?.wordClass ?? '');
  const carries = remembered(
    (word) => isWord(word) && !/^(ADP|DET|PRON|[CS]CONJ|PART)/.test(classOf(word)),
  );
  const hasDegree = remembered((word) => showsDegree(word, target.grammar));
  const hasModal = remembered(
    (word) => target.grammar?.readings(word).some(({ lemma }) => isModal(lemma)) ?? false,
  );
  const opensClause = (word: string): boolean => classOf(word) === 'SCONJ';
  const hasDeep = deep.length > 0;
  const hasOneClause =
    hasDeep &&
    !deep.some(({ text }) => opensClause(text)) &&
    tokens.filter(({ wordClass }) => /VERB|AUX/.test(wordClass)).length < 2;
  const splitAt = (token: number): number =>
    tokens[token - 1].isModifier
      ? 1
      : SPLIT_ENTRY *
        Number(meanings.phrases.some(({ start, end }) => start < token && token < end));
  const ownWords = new Set(deep.flatMap(({ text, isOwn }) => (isOwn ? text : [])));

  /** Alone, an owner’s ’s is as likely “is”, and a phrase cannot tell on which side its “of” belongs. */
  const cutsOwner = ({ start, end, kind }: Option): boolean =>
    kind !== 'deep' &&
    tokens
      .slice(start, end)
      .some(({ marksOwner, noun = end }, i) => marksOwner && (i === 0 || noun >= end));
  /** “Me” or “you”, unless it only reflects the subject. */
  const isObject = (token: ReadToken): boolean =>
    token.feats.Case === 'Acc' &&
    /[12]/.test(token.feats.Person ?? '') &&
    tokens.every((other) => other === token || other.feats.Person !== token.feats.Person);
  /** “Debes” may be “must” or “have to”, so the “to” belongs with it and not with the next verb. */
  function hasStrayTo({ start, words }: Option): boolean {
    if (words[0] !== 'to' || !/PART|ADP/.test(classOf('to'))) return false;
    const verb = tokens.slice(0, start).findLast(({ wordClass }) => /VERB|AUX/.test(wordClass));
    return (
      tokens[start].feats.VerbForm === 'Inf' &&
      /deb|poss/.test(modalityOfLemma(verb?.lemma ?? '') ?? '')
    );
  }

  return (option, linked) => {
    const { start, end, words, features } = option;
    let [content, nouns, unlisted] = [0, 0, 0];
    for (let i = start; i < end; i++) {
      if (!isOpenClass(tokens[i].wordClass)) continue;
      content++;
      if (tokens[i].wordClass === 'NOUN') nouns++;
      if (roots[i].size && !isListed(i, words)) unlisted++;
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
    const losesModal =
      tokens
        .slice(start, end)
        .some(
          ({ lemma }, i) =>
            isModal(lemma) &&
            !/^(may|might)$/.test(lemma) &&
            !isListed(start + i, words.filter(carries)),
        ) &&
      linked.some(({ text }) => hasModal(text)) &&
      !words.some(hasModal);
    const losesObject =
      !words.some(isWord) &&
      linked.some(({ text }) => isWord(text)) &&
      tokens.slice(start, end).some(isObject);
    const addsSpeaker =
      lacksSpeaker &&
      (features.forward ?? 0) < SET_PHRASE &&
      words.some((word) => saidBy(word) & Said.Speaker);
    const isStray = hasDeep && unlisted > 0 && content === 1 && !meaningful.some(isLinked);
    // “Quanto custa” is a fine phrase for “how much”, but not where “cost” is still to come.
    const takesAnother =
      (carried > content || unlisted > 0) &&
      meaningful.some((word) => ownWords.has(word) && !isLinked(word));
    return {
      unlisted,
      lost:
        Math.min(unlisted, Math.max(0, content - carried)) * (isOnlyAuxiliary ? LOST_VERB : 1) +
        Number(losesDegree) +
        LOST_OBJECT * Number(losesObject) +
        LOST_MODAL * Number(losesModal),
      split: hasDeep ? splitAt(end) + Number(cutsOwner(option)) : 0,
      added:
        Number(hasOneClause && words.some(opensClause)) +
        Number(takesAnother) +
        STRAY_TO * Number(hasStrayTo(option)) +
        ADDED_SPEAKER * Number(addsSpeaker),
      stray: Number(isStray && nouns > 0),
      astray: Number(isStray && nouns === 0),
    };
  };
}
