<script lang="ts">
  import type { Direction } from '../../store/records';
  import { library } from '../state/library.svelte';
  import { keep, kept } from '../state/router.svelte';

  const { origin, word }: { origin: Direction; word: string } = $props();
  const item = $derived(library.items.find(({ id }) => id === origin.itemId));
  const subject = $derived(`why ${item?.contentId} ${word}`);
  const isOpen = $derived(kept(subject, false));
</script>

{#if origin.side === 0 && item?.about.recipe}
  {#key subject}
    <details bind:open={() => isOpen, (open) => open !== isOpen && keep(subject, open)}>
      <summary>Why these?</summary>
      {#if isOpen}
        {#await import('../build/Explanation.svelte') then { default: Explanation }}
          <div class="stack"><Explanation {item} recipe={item.about.recipe} {word} /></div>
        {/await}
      {/if}
    </details>
  {/key}
{/if}
