/**
 * A pattern is a phrase with a slot for one word of some class and form: “in the ‹noun›” is Finnish
 * “‹noun, inessive›”. A dictionary fills the slot, so patterns serve for forms that no sentence had.
 */
import { printFeats, type Feats } from '../../language/feats';
import type { Grammar } from '../../language/language';
import { isModal } from '../../language/modals';
import type { Translation } from '../../ptd/dictionary';
import type { Block, Meaning, SourceToken } from '../sentence';
import { inExactForm } from '../synthesis/inflect-term';
import { pruned } from '../transfer/combine';
import { newOption } from './option';

const SLOTTED = /^(NOUN|VERB|ADJ)$/;
const MOST = { lemmas: 3, patterns: 5 };
const LEAST_SHARE = 0.1;
/** In tokens, how far before its slot a pattern may start. */
const REACH = 3;

/** Any number, in digits or as a word: “um ‹number› Uhr”. */
export const NUMBER_SLOT = 'NUM ';

export const isNumber = (text: string, grammar?: Grammar): boolean =>
  /^\d[\d.,:]*$/.test(text) || grammar?.readings(text).at(0)?.wordClass === 'NUM';

/** No token has a space in it. */
export const isSlot = (word: string): boolean => word.includes(' ');

export const targetSlot = (wordClass: string, feats: Feats): string | undefined =>
  SLOTTED.test(wordClass) ? `${wordClass} ${printFeats(feats)}` : undefined;

/** A noun's gender says nothing of its translation. A word's affixes do. */
export function sourceSlot(
  { text, wordClass, feats }: { text: string; wordClass: string; feats: Feats },
  grammar?: Grammar,
): string | undefined {
  const own = wordClass === 'VERB' ? feats : { ...feats, Gender: undefined, Animacy: undefined };
  const slot = targetSlot(wordClass, own);
  return slot && [slot, ...(grammar?.readings(text).at(0)?.affixes ?? [])].join(' ');
}

export const offerPatterns: Block = ({ dictionaries, source, target: { grammar } }) => {
  // The last model is the starter's, whose sentences are the most varied.
  const model = dictionaries.findLast(({ offersPhrases }) => offersPhrases)?.phrases;
  if (!model || !grammar) return undefined;

  function filled(words: readonly string[], lemma: string): string[] | undefined {
    const at = words.findIndex(isSlot);
    if (words[at] === NUMBER_SLOT) return words.toSpliced(at, 1, ...lemma.split(' '));
    const [wordClass, feats] = words[at].split(' ');
    const form = !isModal(lemma) && inExactForm(grammar as Grammar, lemma, wordClass, feats);
    return form ? words.toSpliced(at, 1, ...form) : undefined;
  }

  /** A token's slot, and what may fill it. */
  function slotOf(
    token: SourceToken,
    meaning?: Meaning,
  ): [string, readonly Translation[]] | undefined {
    const { text, wordClass, isVerbatim, name } = token;
    if (isVerbatim) return isNumber(text) ? [NUMBER_SLOT, [{ word: text, p: 1 }]] : undefined;
    if (!meaning || name) return undefined;
    const fillers = pruned(meaning.translations, MOST.lemmas, LEAST_SHARE);
    // A numeral may have to agree, so the n-grams choose among its forms.
    const forms = token.forms.filter(({ word }) => isNumber(word, grammar)).slice(0, MOST.lemmas);
    if (wordClass === 'NUM') return [NUMBER_SLOT, forms.length ? forms : fillers.slice(0, 1)];
    // Its own entry has said the negation.
    const isSaid = meaning.contrary && !meaning.change;
    const feats = isSaid ? { ...token.feats, Polarity: undefined } : token.feats;
    const slot = sourceSlot({ ...token, feats }, source.grammar);
    return slot ? [slot, fillers] : undefined;
  }

  return ({ tokens, terms, options }) => {
    const lower = tokens.map((token) => token.lower);
    for (const [i, token] of tokens.entries()) {
      const term = terms.find(({ start, end }) => start === i && end === i + 1);
      const [slot, fillers = []] = slotOf(token, term ?? token.meaning) ?? [];
      if (!slot) continue;
      const [slotted, numbered] = [lower.with(i, slot), Number(slot === NUMBER_SLOT)];
      for (let start = Math.max(0, i - REACH); start <= i; start++) {
        const patterns = model
          .phrasesAt(slotted, start)
          .filter(({ length }) => start + length > i && length > numbered);
        for (const { word, p } of fillers) {
          const taken: number[] = [];
          for (const pattern of patterns) {
            const { length } = pattern;
            const words = (taken[length] ?? 0) < MOST.patterns && filled(pattern.words, word);
            if (!words) continue;
            taken[length] = (taken[length] ?? 0) + 1;
            const features = {
              pattern: 1,
              patternTokens: length - 1,
              patternForward: pattern.forward,
              patternBackward: pattern.backward,
              patternLexical: pattern.lexical,
              lemmaLog: Math.log(p),
            };
            if (numbered) Object.assign(features, { numbered, rarity: pattern.rarity });
            options.push(newOption([start, start + length], 'pattern', words, features, pattern));
          }
        }
      }
    }
  };
};
