import { DictionaryBuilder } from '../../ptd/builder';
import { NotesBuilder } from '../../ptd/notes';
import { parseGlossaryComment } from '../glossary-comment';
import { NO_VALUE } from './values';

/** Word pairs with their comments, as glossaries give them. */
export class PairCollector {
  readonly builder = new DictionaryBuilder({ keepsLines: true });
  readonly notes = new NotesBuilder();
  private last: { word?: string; id: number } = { id: 0 };

  /** Without a value, the pair takes the probability that its comment may hold. Returns the word's id. */
  add(word: string, translation: string, value: number, comment: string, line: number): number {
    const { builder } = this;
    if (comment) {
      const { p, note } =
        value === NO_VALUE ? parseGlossaryComment(comment, translation) : { p: NaN, note: comment };
      if (!Number.isNaN(p)) value = p;
      if (note) this.notes.add(word, translation, note);
    }
    // A word's rows mostly come together.
    if (word !== this.last.word) this.last = { word, id: builder.words.idOf(word) };
    const wordId = this.last.id;
    builder.add(wordId, builder.targets.idOf(translation), value, line);
    return wordId;
  }
}
