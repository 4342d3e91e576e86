<script lang="ts">
  import CircleCheck from '@lucide/svelte/icons/circle-check';
  import CloudOff from '@lucide/svelte/icons/cloud-off';
  import { device } from '../state/device.svelte';
  import { library } from '../state/library.svelte';
  import { packs } from '../state/packs.svelte';

  const isReady = $derived(device.isCached && library.items.length > 0 && packs.areReady);
</script>

<p class="note">
  {#if isReady}
    <CircleCheck size={16} /> Ready offline. Nothing you type or add leaves this device.
  {:else}
    <CloudOff size={16} />
    {device.isCached && library.items.length
      ? 'The grammar of your languages is not saved for offline use yet.'
      : device.isCached
        ? 'Add a dictionary to use this offline.'
        : 'The app is not saved for offline use yet.'}
  {/if}
</p>

<style>
  p {
    display: flex;
    gap: 0.4rem;
  }

  p > :global(svg) {
    margin-top: 0.15rem;
  }
</style>
