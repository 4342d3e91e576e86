/** What Look up and Text both say of their sentences. */
import type { ShownSentence } from '../../engine/sentences/translate-text';
import { kept } from '../state/router.svelte';

/** The reader has turned from the view that leads to the other. */
export const TURNED = 'other view';

export const showsWords = ({ shownAs, isPhrase }: ShownSentence): boolean =>
  shownAs === 'words only' || (!isPhrase && (shownAs === 'words first') !== kept(TURNED, false));

export const MARKS = { unknown: 'not known, so left as it is', doubtful: 'doubtful' };

export function explainMarks(sentences: readonly ShownSentence[]): string {
  const marks = sentences.flatMap((each) => (showsWords(each) ? [] : each.words));
  const has = (wanted: string): boolean => marks.some(({ mark }) => mark === wanted);
  return [
    has('doubtful') ? 'Dotted words may be wrong.' : '',
    has('unknown') ? 'Dashed words are not known.' : '',
  ].join(' ');
}
