/** How well an option keeps its tokens' meaning, by the dictionaries and by the deep route's sentence. */
import { isOpenClass } from '../../language/closed-classes';
import type { Language } from '../../language/language';
import { isModal, modalityOfLemma } from '../../language/modals';
import { isNegative } from '../../language/negation';
import { Said } from '../analysis/endings';
import type { DeepToken, Sentence, SourceToken } from '../sentence';
import type { Span } from '../span';
import type { Features } from './features';
import { listerOf } from './listed';
import { hasSeveralWords, isCommon, type Option } from './option';
import { UNEXPECTED } from './options';
import { isVerbal, type WordFacts } from './word-facts';

/** Against a word's best translation, for one to count as listed. */
const LEAST_RATIO = 0.04;
/** “Entschuldigung” is “excuse me”: a phrase this likely may add the speaker. */
const SET_PHRASE = Math.log(0.3);

const COMMA = /^[,、，،]/;
/** Before these, some languages need a comma and others have none. */
const OPENS_CLAUSE = /CONJ|PRON|DET|ADV|PART/;

/** A subject may go into its verb, but an object or an owner needs a word. */
const isPersonal = ({ feats }: SourceToken): boolean =>
  feats.PronType === 'Prs' &&
  !feats.Reflex &&
  (feats.Poss !== undefined || /Acc|Dat/.test(feats.Case ?? ''));

/** “Me” or “you”, unless it only reflects the subject. */
const isObject = (token: SourceToken, tokens: readonly SourceToken[]): boolean =>
  token.feats.Case === 'Acc' &&
  /[12]/.test(token.feats.Person ?? '') &&
  tokens.every((other) => other === token || other.feats.Person !== token.feats.Person);

const isContent = ({ wordClass, negation }: SourceToken): boolean =>
  isOpenClass(wordClass) && !(wordClass === 'ADV' && isNegative(negation));

const opensClause = ({ wordClass }: WordFacts): boolean => wordClass === 'SCONJ';

/** A case may stand for a preposition, but no article can, and a number has no case. */
function needsPreposition(
  { tokens, deep }: Sentence,
  { start, end }: Span,
  isLinked: boolean,
): boolean {
  const at = tokens.findIndex(({ wordClass }, i) => i >= start && wordClass === 'ADP');
  const next = tokens.at(at + 1)?.wordClass ?? '';
  return (
    at >= 0 &&
    at < end &&
    /NOUN|DET|NUM|ADJ|PROPN/.test(next) &&
    (!deep.length || isLinked || next === 'NUM')
  );
}

const isBare = ({ hasPreposition, hasLetters, wordClass }: WordFacts): boolean =>
  !hasPreposition && (!hasLetters || wordClass === 'DET' || wordClass === 'NUM');

/** “Debes” may be “must” or “have to”, so the “to” belongs with it and not with the next verb. */
const followsModal = (tokens: readonly SourceToken[], start: number): boolean =>
  tokens[start].feats.VerbForm === 'Inf' &&
  /deb|poss/.test(modalityOfLemma(tokens.slice(0, start).findLast(isVerbal)?.lemma ?? '') ?? '');

/** Adds to the `features` of an option of one span. */
export type Fidelity = (option: Option, words: readonly WordFacts[], features: Features) => void;

/** What a sentence needs is worked out once, and so is what a span needs. `linked` is what the deep route has for the span. */
export function fidelityIn(
  target: Language,
  sentence: Sentence,
): (span: Span, linked: readonly DeepToken[]) => Fidelity {
  const { shareOf, factsOf } = listerOf(target);
  const { tokens, phrases, deep, lacksSpeaker } = sentence;
  const verbs = tokens.filter(isVerbal).length;
  const hasOneClause =
    deep.length > 0 && verbs < 2 && !deep.some(({ text }) => opensClause(factsOf(text)));
  const ownWords = new Set(deep.flatMap(({ text, isOwn }) => (isOwn ? text : [])));
  const isNumeral = ({ start, end }: Span): boolean =>
    tokens.slice(start, end).every(({ wordClass }) => wordClass === 'NUM');

  return (span, linked) => {
    const { start, end } = span;
    const own = tokens.slice(start, end);
    const content = own.filter(isContent);
    const modals = own.filter(({ lemma }) => isModal(lemma));
    const ownVerbs = own.filter(isVerbal).length;
    const expected = linked.map(({ text }) => factsOf(text));
    const isLinked = ({ text }: { text: string }): boolean =>
      linked.some((each) => each.text === text);
    const isHelper = ({ text }: WordFacts): boolean =>
      linked.some((each) => each.isOwn === false && each.text === text);
    const cut = phrases.filter((each) => each.start < end && end < each.end);
    const needs = {
      degree: expected.some(({ hasDegree }) => hasDegree),
      modal: modals.length > 0 && expected.some(({ hasModal }) => hasModal),
      object:
        own.some((token) => isObject(token, tokens)) &&
        (!deep.length || expected.some(({ hasLetters }) => hasLetters)),
      pronoun: own.some(isPersonal),
      preposition: needsPreposition(sentence, span, linked.length > 0),
      comma: own.some(
        (token, i) =>
          token.text === ',' &&
          (deep.length ? isLinked(token) : !OPENS_CLAUSE.test(tokens[start + i + 1]?.wordClass)),
      ),
    };
    const isSplit = tokens[end - 1].isModifier === true || cut.some(isNumeral);
    // Alone, an owner’s ’s is as likely “is”, and a phrase cannot tell on which side its “of” belongs.
    const cutsOwner = own.some(
      ({ marksOwner, noun = end }, i) => marksOwner && (!i || noun >= end),
    );
    const mostVerbs = deep.length
      ? Math.max(linked.filter(({ verbForm }) => verbForm).length, ownVerbs)
      : Infinity;
    const hasNoun = content.some(({ wordClass }) => wordClass === 'NOUN');
    const isSeveral = hasSeveralWords(own);

    return (option, words, features) => {
      const { kind, said = 0 } = option;
      let unlisted = 0;
      features.sense = 0;
      for (const { meaning, name } of content) {
        const share = meaning && !name ? shareOf(words, meaning) : 1;
        if (share < LEAST_RATIO) unlisted++;
        else features.sense += Math.log(share + UNEXPECTED);
      }
      // One compound may say two words, and an entry of several words has a meaning of its own.
      const isWhole =
        kind === 'word' ||
        (linked.length > 0 && linked.every(({ text }) => option.words.includes(text)));
      if (content.length > 1 && isWhole) unlisted = 0;

      const meaningful = words.filter(({ carries }) => carries);
      const carried = meaningful.length - meaningful.filter(isHelper).length;
      const extra = carried - content.length;
      const lost = Math.min(unlisted, -extra);
      const knowsBetter = isSeveral && isCommon(option);
      if (unlisted) features[knowsBetter ? 'idiom' : 'unlisted'] = unlisted;
      if (lost > 0) features.lost = lost;
      if (lost > 0 && carried < meaningful.length) features.lostVerb = lost;
      if (extra > 0) features.extraWords = extra;
      if (unlisted && content.length === 1 && !meaningful.some(isLinked)) {
        if (hasNoun) features.stray = 1;
        else if (!knowsBetter) features.astray = 1;
      }

      const lacksPronoun = !words.some(({ hasPronoun }) => hasPronoun);
      if (needs.object && lacksPronoun) features.lostObject = 1;
      if (needs.pronoun && lacksPronoun) features.lostPronoun = 1;
      if (needs.degree && !words.some(({ hasDegree }) => hasDegree)) features.lostDegree = 1;
      if (needs.preposition && words.every(isBare)) features.lostPreposition = 1;
      if (needs.comma && !words.some(({ text }) => COMMA.test(text))) features.lostComma = 1;
      if (
        needs.modal &&
        !words.some(({ hasModal }) => hasModal) &&
        modals.some(({ meaning }) => shareOf(meaningful, meaning) < LEAST_RATIO)
      )
        features.lostModal = 1;

      if (kind === 'word' && own.length > 2 && content.length > 1) features.setPhrase = 1;
      if (isSplit || (cutsOwner && kind !== 'deep')) features.split = 1;
      if (cut.length) features.splitEntry = 1;

      const added =
        Number(hasOneClause && words.some(opensClause)) +
        Number(
          extra > 0 &&
            verbs > 0 &&
            ownVerbs === 0 &&
            meaningful.some((word) => word.wordClass === 'VERB' && !isLinked(word)),
        ) +
        // “Quanto custa” is a fine phrase for “how much”, but not where “cost” is still to come.
        Number(
          (extra > 0 || unlisted > 0) &&
            meaningful.some((word) => ownWords.has(word.text) && !isLinked(word)),
        );
      if (added) features.added = added;
      if (words.filter(({ isVerb }) => isVerb).length > mostVerbs) features.addedVerb = 1;
      if (lacksSpeaker && said & Said.speaker && (features.forward ?? 0) < SET_PHRASE)
        features.addedSpeaker = 1;
      const mark = target.descriptor.sentences?.infinitiveMark;
      if (mark && option.words[0] === mark && followsModal(tokens, start)) features.strayMark = 1;
    };
  };
}
