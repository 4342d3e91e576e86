<!-- A word's entry, over the foot of the text. -->
<script module lang="ts">
  import type { LanguageTag } from '../../ptd/languages';

  export interface Tapped {
    readonly word: string;
    /** It is English where the sentence went through English. */
    readonly language: LanguageTag;
    readonly sentence: string;
    /** The word that was tapped, where `word` is its phrase. */
    readonly alone?: string;
  }
</script>

<script lang="ts">
  import closeIcon from 'lucide-static/icons/x.svg?raw';
  import Results from '../lookup/Results.svelte';
  import { Search } from '../lookup/search.svelte';
  import { library } from '../state/library.svelte';
  import { openOver } from '../state/router.svelte';
  import type { View } from '../state/view';
  import Icon from '../shared/Icon.svelte';

  const { tapped, view, onclose }: { tapped: Tapped; view: View; onclose: () => void } = $props();
  const search = new Search();
  const run = (): void =>
    search.run(tapped.word, { ...view, from: tapped.language }, library.items);
  $effect(run);

  /** It takes the focus, and gives it back. A word that it would hide is moved above it. */
  function hold(sheet: HTMLElement): () => void {
    const word = document.activeElement as HTMLElement | null;
    const hidden =
      word?.matches('button, [role=button]') && tapped
        ? word.getBoundingClientRect().bottom + 16 - sheet.getBoundingClientRect().top
        : 0;
    if (hidden > 0) scrollBy(0, hidden);
    sheet.focus({ preventScroll: true });
    return () =>
      sheet.contains(document.activeElement) || document.activeElement === document.body
        ? word?.focus({ preventScroll: true })
        : undefined;
  }
</script>

<svelte:window onkeydown={({ key }) => key === 'Escape' && onclose()} />

<aside aria-label="Entry for {tapped.word}" tabindex="-1" {@attach hold}>
  <div class="row apart">
    <h2 class="label"><bdi>{tapped.word}</bdi></h2>
    {#if tapped.alone}<button
        class="quiet"
        onclick={() => openOver('tapped', { ...tapped, word: tapped.alone, alone: undefined })}
      >
        <span>Only <bdi>{tapped.alone}</bdi></span>
      </button>{/if}
    <button class="icon" aria-label="Close the entry" onclick={onclose}>
      <Icon svg={closeIcon} />
    </button>
  </div>
  {#key tapped.word}
    <div class="scroller">
      {#if search.outcome?.query === tapped.word}<Results
          outcome={search.outcome}
          onretry={run}
          sentence={tapped.sentence}
        />{/if}
    </div>
  {/key}
</aside>

<style>
  aside {
    position: fixed;
    inset: auto 0 var(--tabs-height);
    z-index: 1;
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    max-width: 44rem;
    height: 48vh;
    margin-inline: auto;
    border: 1px solid var(--edge);
    border-bottom: 0;
    border-radius: 1rem 1rem 0 0;
    background: var(--paper);
    box-shadow: 0 -0.25rem 1rem rgb(0 0 0 / 0.15);
  }

  .row {
    padding-inline: 1rem 0.25rem;
  }

  h2 {
    flex: 1;
  }

  .scroller {
    padding: 0 0.75rem calc(1rem + var(--bars-height));
    overflow-y: auto;
    overscroll-behavior: contain;
  }
</style>
