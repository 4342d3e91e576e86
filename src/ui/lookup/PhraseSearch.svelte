<script lang="ts">
  import type { StoredItem } from '../../store/records';
  import Examples from '../shared/Examples.svelte';
  import { keep, kept } from '../state/router.svelte';
  import PhraseTotal from './PhraseTotal.svelte';

  /** With `isOffered` it opens by itself: the dictionary had nothing to show. */
  const { item, phrase, isOffered }: { item: StoredItem; phrase: string; isOffered: boolean } =
    $props();
  const isOpen = $derived(kept(`sentences ${item.id}`, isOffered));
  const opposite = $derived(kept(`opposite ${item.id}`, ''));
  const query = $derived({ phrase, opposite });
</script>

<details bind:open={() => isOpen, (open) => open !== isOpen && keep(`sentences ${item.id}`, open)}>
  <summary>In the sentences of <bdi>{item.about.name}</bdi></summary>
  {#if isOpen}
    <label class="field">
      And on the other side
      <input
        bind:value={() => opposite, (typed) => keep(`opposite ${item.id}`, typed)}
        placeholder="any words"
        dir="auto"
        autocapitalize="off"
        spellcheck="false"
      />
    </label>
    <PhraseTotal {item} {query} />
    <Examples {item} {query} firstSize={20} growsOnScroll otherwise="No sentence has that." />
  {/if}
</details>

<style>
  label {
    margin-bottom: 0.5rem;
  }
</style>
