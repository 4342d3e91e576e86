<script lang="ts">
  import { baseName } from '../../io/input-file';
  import { counted } from '../../text/numbers';
  import { importing } from './importing.svelte';
  import PreviewCard from './PreviewCard.svelte';

  const { acceptable, passedOver, previews } = $derived(importing);
  const action = $derived.by(() => {
    if (acceptable.every(({ kind }) => kind === 'backup')) return 'Restore';
    if (acceptable.every(({ kind }) => kind === 'corpus')) return 'Extract the dictionary';
    return acceptable.length > 1 ? `Add ${acceptable.length} to library` : 'Add to library';
  });
</script>

<section class="stack" aria-labelledby="review">
  <h1 id="review" tabindex="-1" {@attach (heading) => heading.focus()}>
    {acceptable.length
      ? 'Ready to add'
      : importing.hasAdded
        ? 'These were not added'
        : 'Not added yet'}
  </h1>
  <fieldset class="stack" disabled={importing.isBusy}>
    {#each previews as preview, i (`${preview.id} ${importing.setbacks}`)}<PreviewCard
        bind:preview={importing.previews[i]}
      />{/each}
    {#if passedOver.length}
      <details>
        <summary>{counted(passedOver.length, 'other file')} passed over</summary>
        <p class="note">{passedOver.map(baseName).join(', ')}</p>
      </details>
    {/if}
    <div class="row actions">
      {#if acceptable.length}<button class="primary" onclick={() => importing.accept()}>
          {action}
        </button>{/if}
      <button onclick={() => importing.close()}>{acceptable.length ? 'Discard' : 'Close'}</button>
    </div>
  </fieldset>
</section>

<style>
  .actions {
    position: sticky;
    bottom: calc(var(--tabs-height) + var(--bars-height));
    padding-block: 0.5rem;
    background: var(--paper);
  }
</style>
