<script lang="ts">
  import { latestOnly, libraryWorker } from '../../../workers/client.svelte';
  import type { Hint } from '../../lookup/answer';
  import type { StoredItem } from '../../store/records';
  import HintList from '../lookup/HintList.svelte';
  import { lookupHref, type View } from '../lookup/view';
  import { reportFailure } from '../state/notices.svelte';

  const PAGE = 10;

  const { item, side, view }: { item: StoredItem; side: number; view: View } = $props();
  const enqueue = latestOnly();
  let start = $state('');
  let prefersFrequent = $state(true);
  const hasCounts = $derived(item.directions[side].statistics.commonest !== null);
  const isByFrequency = $derived(prefersFrequent && hasCounts && !start.trim());
  const listing = $derived({ side, start: isByFrequency ? null : start.trim() });
  // Another listing starts again from its first page.
  let page = $derived(listing && 0);
  let shown = $state.raw<{ hints: Hint[]; hasMore: boolean } | null>(null);

  $effect(() => {
    const request = [{ item, side }, listing.start, page * PAGE, PAGE + 1] as const;
    enqueue(async (isCurrent) => {
      const hints = await libraryWorker.call('browse', ...request).catch(reportFailure);
      if (hints && isCurrent())
        shown = { hints: hints.slice(0, PAGE), hasMore: hints.length > PAGE };
    });
  });
</script>

<section class="stack" aria-label="Word list">
  <h2>Words</h2>
  <div class="fields">
    <label class="field">
      Order
      <select
        bind:value={() => isByFrequency, (chosen) => ((prefersFrequent = chosen), (start = ''))}
      >
        <option value={true} disabled={!hasCounts}>Most frequent</option>
        <option value={false}>Alphabetical</option>
      </select>
    </label>
    <label class="field">
      Jump to <input bind:value={start} dir="auto" autocapitalize="off" spellcheck="false" />
    </label>
  </div>
  {#if shown}
    <HintList hints={shown.hints} linkTo={({ word }) => lookupHref(word, view)} />
    {#if !shown.hints.length}<p class="note">No word comes after that.</p>{/if}
    <div class="row apart">
      <button disabled={page === 0} onclick={() => page--}>Previous</button>
      <button disabled={!shown.hasMore} onclick={() => page++}>Next</button>
    </div>
  {/if}
</section>
