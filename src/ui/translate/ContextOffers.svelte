<!-- What would make a view's sentences better. -->
<script lang="ts">
  import { canLearnContext } from '../../engine/extracting/context-source';
  import { intactStarterOf } from '../../engine/starters/starters';
  import RestOfLanguages from '../shared/RestOfLanguages.svelte';
  import { downloads, languagesOf } from '../state/downloads.svelte';
  import { library } from '../state/library.svelte';
  import { itemsIn, searchedIn, type View } from '../state/view';
  import ContextOffer from './ContextOffer.svelte';

  const { view, isWordForWord }: { view: View; isWordForWord?: boolean } = $props();
  const items = $derived(itemsIn(searchedIn(view, library.items)));
  const languages = $derived(languagesOf(items));
  const learner = $derived(items.find(canLearnContext));
  const hasShipped = $derived(items.some((item) => intactStarterOf(item)?.contextFile));
  // A pack alone makes no sentences.
  const isWorthFetching = $derived(hasShipped || !isWordForWord);
</script>

{#if isWorthFetching && downloads.bytesDue(languages)}<RestOfLanguages {languages} isTranslated />
{:else if learner}<ContextOffer item={learner} />
{:else if !isWorthFetching}
  <p class="note">
    These dictionaries have no sentence model. If you have a translation memory, the app can learn
    one from that.
  </p>
{/if}
