<script lang="ts">
  import type { Direction } from '../../store/records';
  import { library } from '../state/library.svelte';

  const { origin, word }: { origin: Direction; word: string } = $props();
  const item = $derived(library.items.find(({ id }) => id === origin.itemId));
  const subject = $derived(`${item?.contentId} ${word}`);
  // The card is reused for the next word, which starts folded again.
  let openFor = $state('');
</script>

{#if origin.side === 0 && item?.about.recipe}
  {#key subject}
    <details ontoggle={({ currentTarget }) => (openFor = currentTarget.open ? subject : '')}>
      <summary>Why these?</summary>
      {#if openFor === subject}
        {#await import('../build/Explanation.svelte') then { default: Explanation }}
          <div class="stack"><Explanation {item} recipe={item.about.recipe} {word} /></div>
        {/await}
      {/if}
    </details>
  {/key}
{/if}
