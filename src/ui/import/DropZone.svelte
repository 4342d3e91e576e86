<script lang="ts">
  import { reportFailure } from '../state/notices.svelte';
  import { route } from '../state/router.svelte';
  import { droppedFiles } from '../shared/dropped-files';

  let isOver = $state(false);
  const isForText = $derived(route.screen === 'text');

  function ondragover(event: DragEvent): void {
    if (!event.dataTransfer?.types.includes('Files')) return;
    // A field that takes files of its own has already claimed the event.
    isOver = !event.defaultPrevented;
    event.preventDefault();
  }

  function ondrop(event: DragEvent): void {
    isOver = false;
    if (event.defaultPrevented || !event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    droppedFiles(event.dataTransfer)
      .then(async (files) =>
        isForText
          ? (await import('../text/text.svelte')).text.open(files)
          : (await import('./importing.svelte')).importing.drop(files),
      )
      .catch(reportFailure);
  }
</script>

<svelte:window
  {ondragover}
  {ondrop}
  ondragleave={(event) => (isOver &&= event.relatedTarget !== null)}
/>

{#if isOver}<div aria-hidden="true">
    <span class="card">{isForText ? 'Drop to open this text' : 'Drop to add to your library'}</span>
  </div>{/if}

<style>
  div {
    position: fixed;
    inset: 0.5rem;
    z-index: 4;
    display: grid;
    place-items: center;
    border: 3px dashed var(--accent);
    border-radius: 1rem;
    background: color-mix(in srgb, var(--wash) 60%, transparent);
    font: 600 1.25rem var(--serif);
    pointer-events: none;
  }
</style>
