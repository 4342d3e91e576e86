/** English owners: “my sister’s bag”. */
import type { Word } from './conllu';

/** Other languages have an adverb or an adjective for “today’s”. */
const DAY = /^(today|tonight|yesterday|tomorrow)$/;

export const marksOwner = ({ relation, wordClass }: Word): boolean =>
  relation === 'case' && wordClass === 'PART';

/** Whether a word is an owner beyond doubt. The tagger also finds one in “Tom’s at home” and “Tom’s thinking”. */
export function isOwner(words: readonly Word[], at: number): boolean {
  const [mark, next] = [words.at(at + 1), words.at(at + 2)];
  if (words[at]?.relation !== 'nmod:poss' || mark?.head !== at || !marksOwner(mark) || !next)
    return false;
  if (DAY.test(words[at].lemma)) return false;
  return next.form.endsWith('ing')
    ? words.some(({ features }) => features.includes('VerbForm=Fin'))
    : !/DET|ADP/.test(next.wordClass);
}
