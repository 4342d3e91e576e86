import { capitalisesNouns } from '../language/capitals';
import type { Dictionary } from '../ptd/dictionary';
import { detached } from '../text/detached';
import { usualForms } from '../text/usual-forms';
import type { Block } from './blocks';
import type { TaggedPair } from './tagged-pairs';

/** Each side's capitals, as Boyer and Moore's majority vote has them so far. */
export interface Spelling {
  readonly texts: [string, string];
  readonly votes: [number, number];
}

/** Capitals say little at a sentence's start or in a title. */
const WEAK_VOTE = 0.01;
/** Menus and headings capitalise ordinary terms, and nothing takes the capitals off a name. */
const LOWER_CASE_VOTES = 3;

/** Counts an occurrence's vote on how a term is written. The source's dictionary comes first. */
export function spellingVoter(
  dictionaries: readonly Dictionary[],
): (spelling: Spelling, pair: TaggedPair, block: Block) => void {
  const usualIn = dictionaries.map(usualForms);
  return ({ texts, votes }, pair, { starts, ends }) => {
    for (const [side, { tokens, text: sentence, words, isWord, isContent }] of pair.entries()) {
      const [start, end] = [starts[side], ends[side]];
      const isTelling = start > 0 && isWord[start - 1] && tokens[start - 1] === words[start - 1];
      const usual = (i: number): string => usualIn[side](words[i]);
      let isOrdinary = false;
      for (let i = start; i < end && !isTelling && end > start + 1; i++)
        isOrdinary ||=
          isContent[i] && usual(i) === words[i] && !capitalisesNouns(dictionaries[side].from);

      let [text, isLower] = ['', true];
      for (let i = 0, at = 0; i < end; at += tokens[i++].length + 1) {
        if (i < start) continue;
        let form = isTelling ? tokens[i] : usual(i);
        // Beside an ordinary word, a capital is kept only for what both languages write alike.
        if (isOrdinary && !pair[1 - side].words.includes(words[i])) form = words[i];
        text += i > start && sentence[at - 1] === ' ' ? ` ${form}` : form;
        isLower &&= form === words[i];
      }
      const weight = (isTelling ? 1 : WEAK_VOTE) * (isLower ? LOWER_CASE_VOTES : 1);
      votes[side] += text === texts[side] ? weight : -weight;
      if (votes[side] < 0) [texts[side], votes[side]] = [detached(text), -votes[side]];
    }
  };
}
