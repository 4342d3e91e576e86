<script lang="ts">
  import circleCheckIcon from 'lucide-static/icons/circle-check.svg?raw';
  import cloudOffIcon from 'lucide-static/icons/cloud-off.svg?raw';
  import { device } from '../state/device.svelte';
  import { library } from '../state/library.svelte';
  import { packs } from '../state/packs.svelte';
  import Icon from './Icon.svelte';

  const isReady = $derived(device.isCached && library.items.length > 0 && packs.areReady);
</script>

<p class="note">
  {#if isReady}
    <Icon svg={circleCheckIcon} size={16} /> Ready offline. Nothing you type or add leaves this device.
  {:else}
    <Icon svg={cloudOffIcon} size={16} />
    {device.isCached && library.items.length
      ? `The grammar of your languages is not saved for offline use yet. ${packs.problem ?? ''}`
      : device.isCached
        ? 'Add a dictionary to use this offline.'
        : 'The app is not saved for offline use yet.'}
  {/if}
</p>
{#if packs.problem}<button class="quiet" onclick={() => packs.tryAgain()}>
    Fetch the grammar
  </button>{/if}

<style>
  p {
    display: flex;
    gap: 0.4rem;
  }

  p > :global(.picture) {
    align-self: start;
    margin-top: 0.15rem;
  }
</style>
