import { notices, reportFailure } from '../state/notices.svelte';

export function copy(text: string): void {
  navigator.clipboard.writeText(text).then(() => notices.show({ text: 'Copied.' }), reportFailure);
}
