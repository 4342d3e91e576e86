<script lang="ts">
  import type { Warning } from '../../lookup/answer';
  import Word from '../shared/Word.svelte';
  import { lookupHref, turned, viewOf, type View } from '../state/view';
  import Chips from './Chips.svelte';

  const { warning, view }: { warning: Warning; view: View } = $props();
  const { origin, word, meaning, instead, note } = $derived(warning);
  const ownView = $derived(viewOf(origin, view));
</script>

<article class="card">
  <h2>
    <strong>Don’t use</strong>
    <Word {word} language={origin.to} /> for
    <a href={lookupHref(meaning, ownView)}><Word word={meaning} language={origin.from} /></a>
  </h2>
  <p class="note">
    <bdi>{origin.itemName}</bdi>{#if note}&nbsp;· <bdi>{note}</bdi>{/if}
  </p>
  {#if instead.length}
    <h3 class="label">Use instead</h3>
    <Chips
      label="Use instead"
      links={instead.map((each) => ({
        word: each,
        language: origin.to,
        href: lookupHref(each, turned(ownView)),
      }))}
    />
  {/if}
</article>

<style>
  h2 {
    font-size: 1.25rem;
  }

  h3 {
    margin-top: 0.5rem;
  }

  strong {
    color: var(--danger);
  }
</style>
