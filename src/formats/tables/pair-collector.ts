import { DictionaryBuilder, type RepeatRule } from '../../ptd/builder';
import type { Dictionary } from '../../ptd/dictionary';
import { withoutForbidden } from '../../ptd/forbidden';
import { NotesBuilder, type Status, type Statuses } from '../../ptd/notes';
import { parseGlossaryComment, parseWordWarning } from '../glossary-comment';
import { NO_VALUE } from './values';

export const isForbidden = ({ status }: { status?: Status }): boolean => status === 'forbidden';

/** A status may come after its pair, or on a repeat of it, so statuses are applied at the end. */
class StatusAwareBuilder extends DictionaryBuilder {
  constructor(private readonly notes: NotesBuilder) {
    super({ keepsLines: true });
  }

  override finish(onRepeat: RepeatRule): Dictionary {
    return withoutForbidden(super.finish(onRepeat), this.notes.finish());
  }
}

/** Word pairs with their comments and statuses, as glossaries give them. */
export class PairCollector {
  readonly notes = new NotesBuilder();
  readonly builder: DictionaryBuilder = new StatusAwareBuilder(this.notes);
  private last: { word?: string; id: number } = { id: 0 };
  private isWordForbidden = false;

  /** Without a value, the pair takes the probability that its comment may hold. Returns the word's id. */
  add(word: string, translation: string, value: number, comment: string, line: number): number {
    const { builder } = this;
    const afterWarning = comment ? parseWordWarning(comment, word) : undefined;
    this.isWordForbidden = afterWarning !== undefined;
    if (comment) {
      const { p, note } =
        value === NO_VALUE && !this.isWordForbidden
          ? parseGlossaryComment(comment, translation)
          : { p: NaN, note: afterWarning ?? comment };
      if (!Number.isNaN(p)) value = p;
      if (note) this.notes.add(word, translation, note);
    }
    if (this.isWordForbidden) this.notes.mark(word, translation, ['forbidden']);
    // A word's rows mostly come together.
    if (word !== this.last.word) this.last = { word, id: builder.words.idOf(word) };
    const wordId = this.last.id;
    builder.add(wordId, builder.targets.idOf(translation), value, line);
    return wordId;
  }

  /** For the pair just added. A comment that warned of the word has said what the status is about. */
  mark(word: string, translation: string, statuses: Statuses): void {
    if (!this.isWordForbidden) this.notes.mark(word, translation, statuses);
  }
}
