<script lang="ts">
  import { idsJoinedIn } from '../../engine/starters/starters';
  import { screenCredits } from '../../item/screen-credits';
  import { library } from '../state/library.svelte';

  const { itemIds }: { itemIds: readonly string[] } = $props();
  const ids = $derived(itemIds.flatMap(idsJoinedIn));
  const abouts = $derived(
    library.items.flatMap(({ id, about }) => (ids.includes(id) ? about : [])),
  );
</script>

{#each screenCredits(abouts) as { name, owner, terms } (name)}
  <p class="note">
    Uses <a href={terms} target="_blank" rel="noreferrer">{name}</a>, © {owner}, under CC BY-SA.
  </p>
{/each}

<style>
  p {
    margin-top: 0.5rem;
    font-size: 0.75rem;
  }
</style>
