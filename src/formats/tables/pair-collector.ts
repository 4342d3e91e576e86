import { DictionaryBuilder } from '../../ptd/builder';
import type { Dictionary } from '../../ptd/dictionary';
import { NotesBuilder, pairKey } from '../../ptd/notes';
import { RowWriter } from '../../ptd/row-writer';
import { parseGlossaryComment } from '../glossary-comment';
import { NO_VALUE } from './values';

class BuilderOfAllowedPairs extends DictionaryBuilder {
  readonly forbidden = new Set<string>();

  override finish(...rule: Parameters<DictionaryBuilder['finish']>): Dictionary {
    const all = super.finish(...rule);
    if (this.forbidden.size === 0) return all;
    const writer = new RowWriter(all.targets, all.targetIds.length);
    all.words.forEach((word, row) => {
      let isEmpty = true;
      for (let pair = all.offsets[row]; pair < all.offsets[row + 1]; pair++) {
        if (this.forbidden.has(pairKey(word, all.targets[all.targetIds[pair]]))) continue;
        writer.add(all.targetIds[pair], all.probabilities[pair]);
        isEmpty = false;
      }
      if (!isEmpty) writer.endRow(word, all.counts[row]);
    });
    return writer.finish(all);
  }
}

/** Word pairs with their comments, as glossaries give them. */
export class PairCollector {
  readonly builder = new BuilderOfAllowedPairs({ keepsLines: true });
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

  /** A forbidden pair is left out of the dictionary. */
  mark(word: string, translation: string, status: 'preferred' | 'forbidden'): void {
    if (status === 'forbidden') this.builder.forbidden.add(pairKey(word, translation));
  }
}
