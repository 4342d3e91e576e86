<script lang="ts">
  import { contextSource } from '../../engine/context-source';
  import { hasModel } from '../../item/models';
  import { library } from '../state/library.svelte';
  import { searchedIn, type View } from '../state/view';
  import ContextOffer from './ContextOffer.svelte';

  const { view }: { view: View } = $props();
  const items = $derived(searchedIn(view, library.items).map(({ item }) => item));
  const offered = $derived(items.filter(contextSource).slice(0, 2));
  const lacking = $derived(
    offered.length || items.some((item) => hasModel(item, 'context')) ? offered : items.slice(0, 1),
  );
</script>

{#each lacking as item (item.id)}<ContextOffer {item} />{/each}
