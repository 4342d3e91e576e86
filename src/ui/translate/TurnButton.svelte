<!-- Between the sentences and their words, where there are both. -->
<script lang="ts">
  import type { ShownSentence } from '../../engine/sentences/translate-text';
  import { keep, kept } from '../state/router.svelte';
  import { showsWords, TURNED } from './shown';

  const { sentences }: { sentences: readonly ShownSentence[] } = $props();
  const first = $derived(sentences.find((each) => !each.isPhrase && each.shownAs !== 'words only'));
</script>

{#if first}
  <button class="quiet" onclick={({ detail }) => detail < 2 && keep(TURNED, !kept(TURNED, false))}>
    {showsWords(first) ? 'Rough sentence' : 'Word by word'}
  </button>
{/if}

<style>
  button {
    margin-inline: -0.5rem auto;
    font-size: 0.875rem;
  }
</style>
