<script lang="ts">
  import type { Interpretation } from '../../engine/words/interpret';
  import { lookupHref, turned, viewOf, type View } from '../state/view';
  import { describeLanguages } from '../shared/describe';
  import Word from '../shared/Word.svelte';
  import Candidates from './Candidates.svelte';

  const {
    word,
    guess,
    view,
  }: { word: string; guess: NonNullable<Interpretation['guess']>; view: View } = $props();
  const { origin, candidates } = $derived(guess);
</script>

<section class="card" aria-label="Guess">
  <h2><Word {word} language={origin.from} /></h2>
  <p class="note">
    <strong>A guess</strong> from the word’s parts ·
    {#if origin.isOpposite}{describeLanguages(origin)} ·{/if}
    <bdi>{origin.itemName}</bdi>
  </p>
  <Candidates
    candidates={candidates.slice(0, 1)}
    language={origin.to}
    linkTo={(each) => lookupHref(each, turned(viewOf(origin, view)))}
  />
</section>

<style>
  section {
    border: 1px dashed var(--edge);
    background: none;
  }

  h2 {
    font-size: 1.5rem;
  }
</style>
