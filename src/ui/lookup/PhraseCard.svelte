<!-- The whole phrases that a memory's links give for a query. -->
<script lang="ts">
  import type { ShownPhrases } from '../../engine/texts/find-matches';
  import { counted, formatCount } from '../../text/numbers';
  import Word from '../shared/Word.svelte';
  import { lookupHref, turned, viewOf, type View } from '../state/view';

  const { query, found, view }: { query: string; found: ShownPhrases; view: View } = $props();
  const { origin, count, isWhole, phrases } = $derived(found);
</script>

<section class="card" aria-label="Whole phrases">
  <h2><Word word={query} language={origin.from} /></h2>
  <p class="note">
    As a whole phrase · {isWhole ? '' : 'the first '}{counted(count, 'occurrence')} ·
    <bdi>{origin.itemName}</bdi>
  </p>
  <ul>
    {#each phrases as phrase (phrase.text)}
      <li class="row apart">
        <a class="translation" href={lookupHref(phrase.text, turned(viewOf(origin, view)))}>
          <Word word={phrase.text} language={origin.to} />
        </a>
        <span class="note figure">{formatCount(phrase.count)}×</span>
      </li>
    {/each}
  </ul>
</section>

<style>
  section {
    padding-block: 0.75rem 0.25rem;
  }

  h2 {
    font-size: 1.5rem;
  }
</style>
