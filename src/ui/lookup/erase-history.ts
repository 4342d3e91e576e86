import { counted } from '../../text/numbers';
import { library } from '../state/library.svelte';
import { notices } from '../state/notices.svelte';
import { forgetPlace } from '../state/places';

async function offeringUndo(erase: () => Promise<boolean>): Promise<void> {
  const words = library.history;
  if (!(await erase())) return;
  forgetPlace('lookup');
  // An earlier offer would switch the history on again.
  if (words.length === 0) return notices.withdrawUndo();
  notices.offerUndo(`Erased ${counted(words.length, 'recent word')}.`, () =>
    library.change('restoreHistory', words),
  );
}

export const clearHistory = (): Promise<void> => offeringUndo(() => library.change('clearHistory'));

export async function switchHistory(keepsHistory: boolean): Promise<void> {
  const change = (): Promise<boolean> => library.change('changeSettings', { keepsHistory });
  await (keepsHistory ? change() : offeringUndo(change));
}
