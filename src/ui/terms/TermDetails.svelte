<script lang="ts">
  import { languagesOfSide } from '../../item/item';
  import type { StoredItem } from '../../store/records';
  import type { Row } from '../../terminology/review';
  import { languageName } from '../../text/language-tags';
  import { formatCount } from '../../text/numbers';
  import Examples from '../shared/Examples.svelte';
  import Word from '../shared/Word.svelte';
  import AlignmentGrid from './AlignmentGrid.svelte';
  import { LONGEST, type Desk, type Field } from './desk.svelte';

  const { item, desk, row }: { item: StoredItem; desk: Desk; row: Row } = $props();
  const { review, term } = $derived(row);
  const { side } = $derived(desk.direction);
  const languages = $derived(languagesOfSide(item.languages, side));
  const renderings = $derived(term?.renderings ?? []);
  const chosen = $derived(renderings.find(({ target }) => target === review.target));
  const shown = $derived(chosen ?? renderings.at(0));

  function edit(part: Field, input: HTMLInputElement): void {
    const text = input.value
      .replace(/[\s\p{Cc}]+/gu, ' ')
      .trim()
      .normalize();
    if (text || part === 'note') desk.decide(review.key, { [part]: text }, part);
  }
</script>

{#snippet field(part: Field, label: string, language: string | null)}
  <label class={['field', part]}>
    {label}
    <input
      name={part}
      value={review[part]}
      lang={language ?? ''}
      dir="auto"
      autocomplete="off"
      autocapitalize="off"
      spellcheck="false"
      maxlength={part === 'note' ? LONGEST.note : LONGEST.term}
      oninput={(event) => edit(part, event.currentTarget)}
      onblur={(event) => ((event.currentTarget.value = review[part]), desk.stopTyping())}
    />
  </label>
{/snippet}

<div class="stack">
  {#if renderings.length > 1}
    <div class="row" role="group" aria-label="Translations in the memory">
      {#each renderings as rendering, i (i)}
        {const { target, count } = $derived(rendering)}
        <button aria-pressed={rendering === chosen} onclick={() => desk.choose(row, rendering)}>
          <kbd class="note" aria-hidden="true">{i + 1}</kbd>
          <Word word={target} language={languages.to} />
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
        query={{ phrase: shown.source, side, opposite: shown.target }}
        firstSize={2}
      />
    </div>
  {:else}
    <p class="note">The latest extraction did not find this term. Your decision stands.</p>
  {/if}
  <div class="fields">
    {@render field(
      'source',
      languages.from ? languageName(languages.from) : 'Term',
      languages.from,
    )}
    {@render field(
      'target',
      languages.to ? languageName(languages.to) : 'Translation',
      languages.to,
    )}
    {@render field('note', 'Note', null)}
  </div>
</div>

<style>
  @media (hover: none), (max-width: 719px) {
    kbd {
      display: none;
    }
  }

  .field.note {
    grid-column: 1 / -1;
  }

  .fields {
    grid-template-columns: repeat(auto-fit, minmax(14rem, 1fr));
    gap: 0.4rem 0.75rem;
  }
</style>
