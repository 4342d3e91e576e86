<script lang="ts">
  import { library } from '../state/library.svelte';
  import { href, route } from '../state/router.svelte';
  import ComparePage from './ComparePage.svelte';
  import { openingDraft } from './opening-draft';
  import RecipePage from './RecipePage.svelte';
  import SetsPage from './SetsPage.svelte';
  import { visit } from './visit.svelte';

  const TITLES = { compare: 'Compare', concepts: 'Concept sets', pairs: 'Mutual pairs' };
  const page = $derived(
    (['compare', 'concepts', 'pairs'] as const).find((each) => each === route.detail),
  );
  const isEmpty = $derived(library.items.length === 0);
</script>

<div class="stack">
  <div class="row apart">
    <h1>{page ? TITLES[page] : 'Build'}</h1>
    {#if page}
      <a class="button quiet" href={href('build')}>Back to building</a>
    {:else}
      <div class="pages">
        <a class="button quiet" href={href('build/compare', visit.compared)}>Compare two</a>
        <a class="button quiet" href={href('build/concepts')}>{TITLES.concepts}</a>
        <a class="button quiet" href={href('build/pairs')}>{TITLES.pairs}</a>
      </div>
    {/if}
  </div>
  {#if isEmpty}
    <p class="advice">
      There is nothing to build from yet. <a href={href('library')}>
        Add a dictionary in the Library.
      </a>
    </p>
  {:else if page === 'compare'}
    <ComparePage />
  {:else if page}
    {#key page}<SetsPage kind={page} />{/key}
  {:else}
    {#await openingDraft() then opening}<RecipePage {...opening} />{/await}
  {/if}
</div>

<style>
  .pages {
    display: flex;
    flex-wrap: wrap;
    margin-inline: -0.4rem;
  }

  .pages a {
    padding-inline: 0.4rem;
    font-size: 0.875rem;
  }
</style>
