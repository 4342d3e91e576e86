<script lang="ts">
  import { notices } from '../state/notices.svelte';
  import { href } from '../state/router.svelte';
  import { isUnsavedWork } from './bench-draft';
  import { recipeFor, STARTS, type Start } from './starts';
  import type { Workbench } from './workbench.svelte';

  const { bench }: { bench: Workbench } = $props();

  function begin(start: Start): void {
    const text = recipeFor(start, bench.form.start, bench.catalogue);
    if (!text)
      return notices.show({
        text: `${start.title} needs ${start.needs}.`,
        link: { label: 'Add one', href: href('library') },
      });
    bench.replace(
      text,
      {},
      isUnsavedWork(bench.draft) ? `${start.title} replaced the steps.` : undefined,
    );
  }
</script>

<div role="group" aria-label="Quick starts">
  {#each STARTS as start (start.title)}
    <button onclick={() => begin(start)}>
      <strong>{start.title}</strong>
      <span class="note">{start.explanation}</span>
    </button>
  {/each}
</div>

<style>
  div {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(8.5rem, 1fr));
    gap: 0.5rem;
  }

  button {
    flex-direction: column;
    align-items: start;
    justify-content: start;
    gap: 0;
    padding: 0.5rem 0.75rem;
    border-color: var(--rule);
    text-align: start;
  }

  strong {
    color: var(--accent);
    font-weight: 600;
  }

  span {
    font-size: 0.8125rem;
    font-weight: 400;
    line-height: 1.3;
  }
</style>
