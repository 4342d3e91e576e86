<script lang="ts">
  import { languagesOfSide } from '../../item/item';
  import type { StoredItem } from '../../store/records';
  import type { Row } from '../../terminology/review';
  import { languageName } from '../../text/language-tags';
  import { formatCount } from '../../text/numbers';
  import Examples from '../shared/Examples.svelte';
  import Word from '../shared/Word.svelte';
  import AlignmentGrid from './AlignmentGrid.svelte';
  import type { Desk } from './desk.svelte';
  import TermField from './TermField.svelte';

  const { item, desk, row }: { item: StoredItem; desk: Desk; row: Row } = $props();
  const { review, term } = $derived(row);
  const { side } = $derived(desk.direction);
  const languages = $derived(languagesOfSide(item.languages, side));
  const renderings = $derived(term?.renderings ?? []);
  const chosen = $derived(
    renderings.find(({ target }) => target === review.target) ??
      renderings.find(({ written }) => written[1] === review.target),
  );
  const shown = $derived(chosen ?? renderings.at(0));
  const { from, to } = $derived(languages);
</script>

<div class="stack">
  <div class="fields">
    <TermField
      {desk}
      {review}
      part="source"
      label={from ? languageName(from) : 'Term'}
      language={from}
    />
    <TermField
      {desk}
      {review}
      part="target"
      label={to ? languageName(to) : 'Translation'}
      language={to}
    />
    <TermField {desk} {review} part="note" label="Note" />
  </div>
  {#if renderings.length > 1}
    <div class="row" role="group" aria-label="Translations in the memory">
      {#each renderings as rendering, i (i)}
        {const { target, count } = $derived(rendering)}
        <button aria-pressed={rendering === chosen} onclick={() => desk.choose(row, rendering)}>
          <kbd class="note" aria-hidden="true">{i + 1}</kbd>
          <Word word={target} language={to} />
          <span class="note figure">{formatCount(count)}×</span>
        </button>
      {/each}
    </div>
  {/if}
  {#if shown}
    {#if shown.grid.words.flat().length > 2}<AlignmentGrid grid={shown.grid} {languages} />{/if}
    <div>
      <Examples
        {item}
        query={{ phrase: shown.written[0], side, opposite: shown.written[1], isExact: true }}
        firstSize={2}
      />
    </div>
  {:else}
    <p class="note">The latest extraction did not find this term. Your decision stands.</p>
  {/if}
</div>

<style>
  @media (hover: none), (max-width: 719px) {
    kbd {
      display: none;
    }
  }

  .fields {
    grid-template-columns: repeat(auto-fit, minmax(14rem, 1fr));
    gap: 0.4rem 0.75rem;
  }
</style>
