<script lang="ts">
  import { latestOnly, libraryWorker } from '../../../workers/client.svelte';
  import type { Hint } from '../../lookup/answer';
  import type { StoredItem } from '../../store/records';
  import HintList from '../lookup/HintList.svelte';
  import { lookupHref, type View } from '../state/view';
  import { reportFailure } from '../state/notices.svelte';
  import { href, replace, route } from '../state/router.svelte';

  const PAGE = 15;

  const { item, side, view }: { item: StoredItem; side: number; view: View } = $props();
  const enqueue = latestOnly();
  // The place is in the address, so that Back returns to it.
  const start = $derived(route.param('start') ?? '');
  const page = $derived(Math.max(0, Math.floor(Number(route.param('page')) || 0)));
  const hasCounts = $derived(item.directions[side].statistics.commonest !== null);
  const isByFrequency = $derived(hasCounts && !route.param('az') && !start.trim());

  function show(place: { start?: string; az?: boolean; page?: number }): void {
    const { az = !isByFrequency } = place;
    const params = {
      side: side ? '1' : null,
      start: place.start ?? start,
      az: az ? '1' : null,
      page: place.page ? String(place.page) : null,
    };
    replace(href(`library/${item.id}`, params), { isTyping: place.start !== undefined });
  }

  let shown = $state.raw<{ hints: Hint[]; hasMore: boolean } | null>(null);

  $effect(() => {
    const request = [
      { item, side },
      isByFrequency ? null : start.trim(),
      page * PAGE,
      PAGE + 1,
    ] as const;
    enqueue(async (isCurrent) => {
      const hints = await libraryWorker.call('browse', ...request).catch(reportFailure);
      if (!hints || !isCurrent()) return;
      shown = { hints: hints.slice(0, PAGE), hasMore: hints.length > PAGE };
    });
  });
</script>

<section class="stack" aria-label="Word list">
  <h2>Words</h2>
  <div class="fields">
    <label class="field">
      Order
      <select bind:value={() => isByFrequency, (chosen) => show({ start: '', az: !chosen })}>
        <option value={true} disabled={!hasCounts}>Most frequent</option>
        <option value={false}>Alphabetical</option>
      </select>
    </label>
    <label class="field">
      Jump to <input
        bind:value={() => start, (typed) => show({ start: typed })}
        dir="auto"
        autocapitalize="off"
        spellcheck="false"
      />
    </label>
  </div>
  {#if shown}
    <HintList showsCounts hints={shown.hints} linkTo={({ word }) => lookupHref(word, view)} />
    {#if !shown.hints.length}<p class="note">No word comes after that.</p>{/if}
    <div class="row apart">
      <button disabled={page === 0} onclick={() => show({ page: page - 1 })}>Previous</button>
      <button disabled={!shown.hasMore} onclick={() => show({ page: page + 1 })}>Next</button>
    </div>
  {/if}
</section>
