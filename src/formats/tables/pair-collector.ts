import { DictionaryBuilder, type RepeatRule } from '../../ptd/builder';
import { targetAt, type Dictionary } from '../../ptd/dictionary';
import { withoutForbidden } from '../../ptd/forbidden';
import { hasStatuses, NotesBuilder, statusesOn, type Notes, type Status } from '../../ptd/notes';
import { RowWriter } from '../../ptd/row-writer';
import { parseGlossaryComment, parseWordWarning } from '../glossary-comment';
import { NO_VALUE } from './values';

const PREFERRED_WEIGHT = 2;

/** Where a word's translations have no numbers, its preferred ones get the larger shares. */
function withPreferredLeading(table: Dictionary, notes: Notes): Dictionary {
  const { words, counts, offsets, targets, targetIds, probabilities } = table;
  const writer = new RowWriter(targets, targetIds.length);
  words.forEach((word, row) => {
    const start = offsets[row];
    const given = [...probabilities.subarray(start, offsets[row + 1])];
    const isOpen = given.length > 1 && given[0] === NO_VALUE;
    const weights = given.map((_, i): number =>
      isOpen && statusesOn(notes, word, targetAt(table, start + i))[1] === 'preferred'
        ? PREFERRED_WEIGHT
        : 1,
    );
    const total = weights.reduce((sum, weight) => sum + weight);
    const values = new Set(weights).size > 1 ? weights.map((weight) => weight / total) : given;
    values.forEach((value, i) => writer.add(targetIds[start + i], value));
    writer.endRow(word, counts[row]);
  });
  return writer.finish(table);
}

/** A status may come after its pair, or on a repeat of it, so statuses are applied at the end. */
class StatusAwareBuilder extends DictionaryBuilder {
  constructor(private readonly notes: NotesBuilder) {
    super({ keepsLines: true });
  }

  override finish(onRepeat: RepeatRule): Dictionary {
    const all = super.finish(onRepeat);
    const notes = this.notes.finish();
    const table = withoutForbidden(all, notes);
    return hasStatuses(notes, 'preferred') ? withPreferredLeading(table, notes) : table;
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

  /** For the pair just added. The status is its translation's, unless the comment warned of the word. */
  mark(word: string, translation: string, status: Status): void {
    if (!this.isWordForbidden) this.notes.mark(word, translation, [undefined, status]);
  }
}
