<script lang="ts">
  import { starterOf } from '../../engine/starters/starters';
  import type { StoredItem } from '../../store/records';
  import { importing } from '../import/importing.svelte';
  import FilePicker from '../shared/FilePicker.svelte';
  import { runJob } from '../state/jobs.svelte';
  import { library, sweep } from '../state/library.svelte';
  import { notices, reportFailure } from '../state/notices.svelte';
  import { updateStarter } from '../state/starters';

  const { item }: { item: StoredItem } = $props();
  const starter = $derived(starterOf(item));

  /** Works when the damage is in a table that can be computed again. */
  async function repair(): Promise<void> {
    const { id } = item;
    await runJob('Repairing', (worker) => worker.call('reindex', id));
    await library.refresh();
    sweep();
    notices.show({ text: 'Repaired.' });
  }
</script>

<section class="stack problem">
  <p>
    <strong>Part of this dictionary is damaged,</strong> so some words cannot be read. If it can’t
    be repaired,
    {starter ? 'fetch it again' : 'restore a backup or add its file again'}.
    {#if item.sentences}Your decisions on its terms are whole: export them from Review terms before
      you delete it.{/if}
  </p>
  <div class="row">
    <button onclick={() => repair().catch(reportFailure)}>Try to repair</button>
    {#if starter}
      <button onclick={() => updateStarter(item, starter)}>Fetch it again</button>
    {:else}
      <FilePicker onpick={(files) => importing.open(files)}>Restore a backup</FilePicker>
    {/if}
  </div>
</section>
