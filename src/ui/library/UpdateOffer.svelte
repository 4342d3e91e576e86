<!-- For starters that an earlier version installed. -->
<script lang="ts">
  import { updateFor } from '../../engine/starters/starters';
  import type { StoredItem } from '../../store/records';
  import { formatBytes } from '../../text/numbers';
  import { runningJobs } from '../state/jobs.svelte';
  import { OFFERED_STARTERS } from '../state/site';
  import { updateStarter } from '../state/starters';

  const { items }: { items: readonly StoredItem[] } = $props();
</script>

{#each items as item (item.id)}
  {const starter = $derived(updateFor(item))}
  {#if starter && OFFERED_STARTERS.includes(starter)}
    <div class="advice row apart">
      <p>A better edition of <bdi>{item.about.name}</bdi> is out. Your stars and history stay.</p>
      <button disabled={runningJobs.list.length > 0} onclick={() => updateStarter(item, starter)}>
        Update ({formatBytes(starter.bytes)})
      </button>
    </div>
  {/if}
{/each}
