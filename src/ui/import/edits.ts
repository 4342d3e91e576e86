import type { Preview } from '../../engine/importing/preview';
import type { ReadOptions } from '../../formats/options';
import { arrow, reversed, type Languages } from '../../ptd/languages';

export type Named = Preview & { kind: 'dictionary' | 'corpus' };

export function isNamed(preview: Preview): preview is Named {
  return preview.kind === 'dictionary' || preview.kind === 'corpus';
}

function isSwapped({ understanding: before }: Preview, { understanding: after }: Preview): boolean {
  const wordAt = before?.layout?.columns.indexOf('word');
  const hasTurned = wordAt !== undefined && after?.layout?.columns[wordAt] === 'translation';
  return hasTurned !== (Boolean(before?.options.exchanged) !== Boolean(after?.options.exchanged));
}

/** What the user has set on previews, which outlasts reading their files another way. */
export class Edits {
  /** The ids of the previews with a typed name. */
  readonly names = new Set<number>();
  /** And of those with chosen languages. */
  readonly languages = new Set<number>();
  /** A failed preview has no fields, so the last one that had is kept. */
  private readonly lastNamed = new Map<number, Named>();

  carryOver(old: Preview, fresh: Preview, changed: ReadOptions): void {
    if (isNamed(old)) this.lastNamed.set(old.id, old);
    const last = this.lastNamed.get(old.id);
    if (!last || !isNamed(fresh)) return;
    if (this.names.has(old.id)) fresh.name = last.name;
    if (fresh.kind === 'corpus' && last.kind === 'corpus')
      [fresh.addTo, fresh.countBy] = [last.addTo, last.countBy];
    if (fresh.kind !== 'dictionary' || last.kind !== 'dictionary') return;
    if (changed.from ?? changed.to) {
      this.languages.delete(old.id);
      // A column whose heading names no language keeps the one that it was given.
      const { from, to } = fresh.languages;
      fresh.languages = { from: from ?? last.languages.from, to: to ?? last.languages.to };
    } else fresh.languages = this.languagesAfter(last, fresh);
  }

  /** Languages that the user chose stand, and any that the file does not settle turn with it. */
  private languagesAfter(last: Named, fresh: Named): Languages {
    const stands = this.languages.has(last.id) || arrow(fresh.languages) === arrow(last.languages);
    if (!stands) return fresh.languages;
    return isSwapped(last, fresh) ? reversed(last.languages) : last.languages;
  }
}
