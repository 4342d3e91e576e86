<script lang="ts">
  import type { Trees } from '../../engine/sentences/transfer-text';
  import { lookupHref, turned, viewOf, type View } from '../state/view';
  import { describeLanguages } from '../shared/describe';
  import TreePair from './TreePair.svelte';

  const { trees, view }: { trees: Trees; view: View } = $props();
</script>

{#if 'fault' in trees}
  <p class="problem" role="alert">This CoNLL-U has a fault at {trees.fault}.</p>
{:else}
  {const { origin, sentences, isCut, hasModel } = $derived(trees)}
  <p class="note">
    <strong>Deep trees:</strong> lemmas and formemes, not a sentence.
    {#if origin.from}{describeLanguages(origin)}.{/if} Tap a node for its candidates.
  </p>
  {#if !hasModel}
    <p class="advice note">
      No dictionary here was learned from trees, so formemes stay as they are. Add two parallel
      CoNLL-U files in the Library.
    </p>
  {/if}
  {#each sentences as nodes, i (`${i} ${nodes.map(({ lemmas }) => lemmas.source)}`)}
    <div class="card">
      <TreePair
        name="tree {i}"
        {nodes}
        languages={origin}
        linkTo={(word) => lookupHref(word, turned(viewOf(origin, view)))}
      />
    </div>
  {/each}
  {#if isCut}<p class="note">
      Only the first {sentences.length} sentences are drawn; ptd gloss takes any number.
    </p>{/if}
{/if}

<style>
  @media (min-width: 1100px) {
    .card {
      margin-inline: -11rem;
    }
  }
</style>
