<script lang="ts">
  import { libraryWorker } from '../../../workers/client.svelte';
  import type { ExampleCount, ExampleQuery } from '../../memory/examples';
  import type { StoredItem } from '../../store/records';
  import { counted } from '../../text/numbers';

  /** Longer than the examples' pause, so that they come first. */
  const PAUSE_MS = 250;

  const { item, query }: { item: StoredItem; query: ExampleQuery } = $props();
  const key = $derived(JSON.stringify([item.contentId, query]));
  let tally = $state.raw({ key: '', total: 0, isFinal: false });

  async function count(asked: string, signal: AbortSignal): Promise<void> {
    let total = 0;
    for (let page: number | null = 0; page !== null;) {
      const part: ExampleCount = await libraryWorker.call('countExamples', item, query, page);
      if (signal.aborted) return;
      [total, page] = [total + part.count, part.nextPage];
      tally = { key: asked, total, isFinal: page === null };
    }
  }

  $effect(() => {
    const [asked, stop] = [key, new AbortController()];
    // The list below reads the same pages, and reports any that it cannot.
    const timer = setTimeout(() => count(asked, stop.signal).catch(() => undefined), PAUSE_MS);
    return () => (clearTimeout(timer), stop.abort());
  });
</script>

<p class="note" role="status" aria-busy={!tally.isFinal}>
  {#if tally.key === key && tally.total}
    {counted(tally.total, 'sentence pair')}{tally.isFinal ? '' : ' so far…'}
  {/if}
</p>

<style>
  p {
    min-height: 1lh;
    margin-bottom: 0.5rem;
  }
</style>
