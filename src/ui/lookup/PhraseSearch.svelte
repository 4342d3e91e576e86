<script lang="ts">
  import type { StoredItem } from '../../store/records';
  import Examples from '../shared/Examples.svelte';

  /** With `isOffered` it opens by itself: the dictionary had nothing to show. */
  const { item, phrase, isOffered }: { item: StoredItem; phrase: string; isOffered: boolean } =
    $props();
  let isOpen = $derived(isOffered);
  let opposite = $state('');
</script>

<details bind:open={isOpen}>
  <summary>In the sentences of <bdi>{item.about.name}</bdi></summary>
  {#if isOpen}
    <label class="field">
      And on the other side
      <input
        bind:value={opposite}
        placeholder="any words"
        dir="auto"
        autocapitalize="off"
        spellcheck="false"
      />
    </label>
    <Examples {item} query={{ phrase, opposite }} firstSize={5} otherwise="No sentence has that." />
  {/if}
</details>

<style>
  label {
    margin-bottom: 0.75rem;
  }
</style>
