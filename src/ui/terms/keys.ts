import { tick } from 'svelte';
import type { Desk } from './desk.svelte';

export const KEY_HELP =
  '↑ ↓ move · A accept · R reject · 1–6 choose a translation · E edit · N note · U undo · Ctrl+Y redo';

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

const MOVES: Partial<Record<string, number>> = { arrowdown: 1, j: 1, arrowup: -1, k: -1 };

/** The key that last did something. Held down, it does no more, and types nothing into the field that it opened. */
let spent: string | undefined;

/** Ctrl or Cmd is `^`, and Shift with them `+`. On a keyboard of another script, they go by the key's place. */
function nameOf({ key, code, ctrlKey, metaKey, shiftKey }: KeyboardEvent): string {
  if (!ctrlKey && !metaKey) return key.toLowerCase();
  const letter = /^[ -~]+$/.test(key) ? key : code.replace('Key', '');
  return `^${shiftKey ? '+' : ''}${letter.toLowerCase()}`;
}

function actionInField(key: string, field: HTMLElement, desk: Desk): (() => void) | undefined {
  const isInTerm = field.closest('[data-current]') && ['enter', 'escape'].includes(key);
  const isInSearch = field.matches('[type=search]') && ['enter', 'arrowdown'].includes(key);
  if (isInTerm || isInSearch) return () => desk.stopTyping({ isCancelled: key === 'escape' });
}

function actionInList(key: string, desk: Desk): (() => void) | undefined {
  if (key === 'u' || key === '^z') return () => desk.undo();
  if (key === '^+z' || key === '^y') return () => desk.redo();
  const [row, move] = [desk.current, MOVES[key]];
  if (!row) return;
  if (move) return () => desk.move(move);
  if (key === 'a') return () => desk.decide(row.review.key, { status: 'accepted' });
  if (key === 'r') return () => desk.decide(row.review.key, { status: 'rejected' });
  if (key === 'e' || key === 'n') return () => focus(key === 'e' ? 'target' : 'note');
  const rendering = /^[1-9]$/.test(key) ? row.term?.renderings[Number(key) - 1] : undefined;
  return rendering && (() => desk.choose(row, rendering));
}

export function handleKey(event: KeyboardEvent, desk: Desk): void {
  if (event.isComposing || event.altKey) return;
  const [key, target] = [nameOf(event), event.target as HTMLElement];
  const isInField = target.matches('input:not([type=checkbox]), textarea, select');
  const action = isInField ? actionInField(key, target, desk) : actionInList(key, desk);
  const isPress = key === 'enter' && target.matches('button');
  if (event.repeat && !MOVES[key] && (action || isPress || key === spent))
    return event.preventDefault();
  spent = action && key;
  if (!action) return;
  event.preventDefault();
  action();
  if (key !== 'e' && key !== 'n') void showCurrent();
}
