<script lang="ts">
  import { library } from '../state/library.svelte';
  import { href, route } from '../state/router.svelte';
  import ComparePage from './ComparePage.svelte';
  import { openingDraft } from './opening-draft';
  import RecipePage from './RecipePage.svelte';
  import { visit } from './visit.svelte';

  const isCompare = $derived(route.detail === 'compare');
  const isEmpty = $derived(library.items.length === 0);
</script>

<div class="stack">
  <div class="row apart">
    <h1>{isCompare ? 'Compare' : 'Build'}</h1>
    <a
      class="button quiet"
      href={isCompare ? href('build') : href('build/compare', visit.compared)}
    >
      {isCompare ? 'Back to building' : 'Compare two'}
    </a>
  </div>
  {#if isEmpty}
    <p class="advice">
      There is nothing to build from yet. <a href={href('library')}>
        Add a dictionary in the Library.
      </a>
    </p>
  {:else if isCompare}
    <ComparePage />
  {:else}
    {#await openingDraft() then opening}<RecipePage {...opening} />{/await}
  {/if}
</div>
