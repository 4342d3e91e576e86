<script lang="ts">
  import { contextSource } from '../../engine/context-source';
  import type { StoredItem } from '../../store/records';
  import { addContext } from '../state/context';
  import { runningJobs } from '../state/jobs.svelte';
  import { notices, reportFailure } from '../state/notices.svelte';

  const { item }: { item: StoredItem } = $props();
  const source = $derived(contextSource(item));

  async function add(): Promise<void> {
    const { about } = item;
    await addContext(item);
    notices.show({ text: `“${about.name}” now chooses translations by their context.` });
  }
</script>

<div class="stack">
  <p class="note">
    <bdi>{item.about.name}</bdi> gives each word of a sentence its commonest translation.
    {#if !source}
      To choose by context it needs sentences to learn from: add a translation memory in the
      Library.
    {:else if source === 'sentences'}
      It can learn from its sentences to choose by context.
    {:else}
      A download of 2 to 3&nbsp;MB lets it choose by context.
    {/if}
  </p>
  {#if source}
    <div class="row">
      <button disabled={runningJobs.list.length > 0} onclick={() => add().catch(reportFailure)}>
        {source === 'sentences' ? 'Learn context' : 'Download context'}
      </button>
    </div>
  {/if}
</div>
