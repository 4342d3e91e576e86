<!-- For a pair whose starters ship and are not all installed. -->
<script lang="ts">
  import type { Starter } from '../../engine/starters/starters';
  import { languageName } from '../../text/language-tags';
  import { formatBytes } from '../../text/numbers';
  import { runningJobs } from '../state/jobs.svelte';
  import { bytesToAdd, installStarters } from '../state/starters';

  const { starters }: { starters: readonly Starter[] } = $props();
  const names = $derived(starters.map(({ language }) => languageName(language)).join(' and '));
  const bytes = $derived(bytesToAdd(starters));
</script>

<div class="advice row apart">
  <p>{names} {starters.length > 1 ? 'are' : 'is'} not on this device yet.</p>
  <button
    class="primary"
    disabled={runningJobs.list.length > 0}
    onclick={() => installStarters(starters)}
  >
    Download {names} ({formatBytes(bytes)})
  </button>
</div>
