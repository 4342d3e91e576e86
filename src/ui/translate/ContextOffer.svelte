<!-- One item that can learn from its sentences, or the starters whose sentence models can be downloaded. -->
<script lang="ts">
  import { contextSource } from '../../engine/context-source';
  import type { StoredItem } from '../../store/records';
  import { formatBytes } from '../../text/numbers';
  import { addContext } from '../state/context';
  import { runningJobs } from '../state/jobs.svelte';
  import { notices, reportFailure } from '../state/notices.svelte';

  const { items }: { items: readonly StoredItem[] } = $props();
  const bytes = $derived(
    items
      .map(contextSource)
      .reduce((sum, source) => sum + (typeof source === 'object' ? source.bytes : 0), 0),
  );

  let isAdding = $state(false);

  async function add(): Promise<void> {
    const all = [...items];
    isAdding = true;
    try {
      for (const item of all) await addContext(item);
    } finally {
      isAdding = false;
    }
    notices.show({
      text: `${all.map(({ about }) => `“${about.name}”`).join(' and ')} can now translate sentences.`,
    });
  }
</script>

<div class="advice">
  <p>
    {#if bytes}Sentences can come out far better.
    {:else}Translations can follow the wording of <bdi>{items[0].about.name}</bdi>.{/if}
  </p>
  <button
    class={{ primary: bytes }}
    disabled={isAdding || runningJobs.list.length > 0}
    onclick={() => add().catch(reportFailure)}
  >
    {bytes ? `Download sentences (${formatBytes(bytes)})` : 'Learn context'}
  </button>
</div>

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.4rem 0.75rem;
    padding-block: 0.5rem;
  }

  p {
    flex: 1 1 9rem;
    font-size: 0.875rem;
  }
</style>
