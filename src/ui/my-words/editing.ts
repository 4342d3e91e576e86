import type { Languages } from '../../ptd/languages';
import { keep, kept } from '../state/router.svelte';

/** A word whose translations are being edited. It is kept with the place, since an edit replaces the entries on the screen. */
export interface Edited {
  /** The query whose answer it is shown with. */
  readonly query: string;
  readonly word: string;
  readonly languages: Languages;
  /** The translations that its entry had. */
  readonly offered: readonly string[];
}

export const edit = (edited: Edited | null): void => keep('edited word', edited);

export function editedUnder(query: string): Edited | undefined {
  const edited = kept<Edited | null>('edited word', null);
  return edited?.query === query ? edited : undefined;
}
