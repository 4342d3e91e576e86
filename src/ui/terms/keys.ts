import { tick } from 'svelte';
import type { Desk } from './desk.svelte';

export const KEY_HELP =
  '↑ ↓ move · A accept · R reject · 1–6 choose a translation · E edit · N note · U undo';

const focus = (name: string): void =>
  document.querySelector<HTMLElement>(`[data-current] [name=${name}]`)?.focus();

/** The examples may not fit, but the current term and its fields must. */
export function showFields(): void {
  for (const part of ['.fields', 'button'])
    document.querySelector(`[data-current] ${part}`)?.scrollIntoView({ block: 'nearest' });
}

/** Brings the current term into view, and takes the focus out of any field. */
export async function showCurrent(): Promise<void> {
  await tick();
  const row = document.querySelector<HTMLElement>('[data-current]');
  row?.querySelector('button')?.focus({ preventScroll: true });
  row?.scrollIntoView({ block: 'nearest' });
  showFields();
}

export function handleKey(event: KeyboardEvent, desk: Desk): void {
  const target = event.target as HTMLElement;
  if (event.isComposing || event.altKey) return;
  if (target.matches('input:not([type=checkbox]), textarea, select')) {
    const isInTerm = target.closest('[data-current]') && ['Enter', 'Escape'].includes(event.key);
    const isInSearch =
      target.matches('[type=search]') && ['Enter', 'ArrowDown'].includes(event.key);
    if (isInTerm || isInSearch) {
      event.preventDefault();
      desk.stopTyping({ isCancelled: event.key === 'Escape' });
      void showCurrent();
    }
    return;
  }
  const key = `${event.ctrlKey || event.metaKey ? '^' : ''}${event.key.toLowerCase()}`;
  if (event.repeat && (key === 'a' || key === 'r')) return;
  const { review, term } = desk.current ?? {};
  const rendering = /^[1-9]$/.test(key) ? term?.renderings[Number(key) - 1] : undefined;
  if (key === 'u' || key === '^z') desk.undo();
  else if (!review) return;
  else if (key === 'arrowdown' || key === 'j') desk.move(1);
  else if (key === 'arrowup' || key === 'k') desk.move(-1);
  else if (key === 'a') desk.decide(review.key, { status: 'accepted' });
  else if (key === 'r') desk.decide(review.key, { status: 'rejected' });
  else if (rendering) desk.choose({ review, term }, rendering);
  else if (key !== 'e' && key !== 'n') return;
  event.preventDefault();
  if (key === 'e' || key === 'n') focus(key === 'e' ? 'target' : 'note');
  else void showCurrent();
}
