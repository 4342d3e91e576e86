<!-- A word class, with the headword's key forms in it. A tap opens all its forms. -->
<script lang="ts">
  import type { Inflection } from '../../engine/words/entry-details';
  import { genderName } from '../../language/articles';
  import { className } from '../../language/class-names';
  import type { LanguageTag } from '../../ptd/languages';
  import Word from '../shared/Word.svelte';
  import { keep, kept } from '../state/router.svelte';

  interface Props {
    word: string;
    language: LanguageTag;
    wordClass?: string;
    gender?: string;
    inflection?: Inflection;
  }

  const { word, language, wordClass, gender, inflection }: Props = $props();
  const name = $derived(`forms ${language} ${word} ${wordClass}`);
  const isOpen = $derived(kept(name, false));
</script>

{#snippet line()}
  <i class="class">
    {[wordClass === 'NOUN' && gender && genderName(gender), className(wordClass)]
      .filter(Boolean)
      .join(' ')}
  </i>
  {#each inflection?.keyForms ?? [] as { name, form } (name)}
    <span class="form">{name} <b><Word word={form} {language} /></b></span>
  {/each}
{/snippet}

{#if inflection?.grids.length}
  <details bind:open={() => isOpen, (open) => open !== isOpen && keep(name, open)}>
    <summary class="line note">
      {@render line()}<span class="toggle">{isOpen ? 'Hide forms' : 'All forms'}</span>
    </summary>
    {#if isOpen}
      {#await import('./FormTables.svelte') then { default: FormTables }}
        <FormTables grids={inflection.grids} {language} />
      {/await}
    {/if}
  </details>
{:else if className(wordClass)}
  <p class="line note">{@render line()}</p>
{/if}

<style>
  .line {
    display: flex;
    flex-wrap: wrap;
    align-content: center;
    align-items: baseline;
    gap: 0 0.7rem;
    min-height: var(--touch);
    padding-block: 0.25rem;
    list-style: none;
  }

  summary::-webkit-details-marker {
    display: none;
  }

  .class {
    color: var(--ink);
    font: italic 1rem var(--serif);
  }

  b {
    color: var(--ink);
    font: 0.9375rem var(--serif);
  }

  .toggle {
    color: var(--accent);
  }
</style>
