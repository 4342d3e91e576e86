<script lang="ts">
  import { nodesOf } from '../../algebra/recipe/expression';
  import { spineOf } from '../../algebra/recipe/steps';
  import { counted, formatCount } from '../../text/numbers';
  import FaultAt from '../shared/FaultAt.svelte';
  import WordTrace from './WordTrace.svelte';
  import type { Workbench } from './workbench.svelte';

  /** Index 0 is the starting dictionary. */
  const { bench, index }: { bench: Workbench; index: number } = $props();
  const totals = $derived(bench.outcome?.totals[index]);
  const before = $derived(bench.outcome?.totals[index - 1]);
  const trace = $derived(totals && bench.traces[index]);

  /** A fault shows at the first step that holds its place, or else where the work stopped. */
  const fault = $derived.by(() => {
    const { fault, totals } = bench.outcome ?? {};
    if (!fault || bench.isStale) return undefined;
    const step = spineOf(bench.recipe).findIndex((node) =>
      nodesOf(node).some(({ at }) => at === fault.at),
    );
    return (step < 0 ? totals?.length : step) === index ? fault : undefined;
  });
</script>

<div class={['result', { stale: bench.isStale }]} aria-busy={bench.isStale}>
  {#if fault}
    <FaultAt text={bench.draft.text} {...fault} />
    {#if fault.at === undefined}<button onclick={() => bench.run()}>Try again</button>{/if}
  {:else if totals}
    <p class="note totals">
      <span>
        {before ? `${formatCount(before.words)} → ` : ''}<strong>
          {counted(totals.words, 'word')}
        </strong>
      </span>
      <span>
        {before ? `${formatCount(before.translations)} → ` : ''}<strong>
          {counted(totals.translations, 'translation')}
        </strong>
      </span>
    </p>
  {:else if bench.isStale}
    <p class="note">Working it out…</p>
  {:else if !bench.outcome}
    <button onclick={() => bench.run()}>Work it out</button>
  {/if}

  {#if totals?.remarks.length}<p class="advice" dir="auto">
      {totals.remarks.join(' ')}
    </p>{/if}
  {#if trace?.word}<WordTrace {trace} />
  {/if}
</div>

<style>
  .result {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    gap: 0.35rem;
    padding: 0.75rem;
    border-radius: var(--radius);
    background: var(--paper);
  }

  .stale :global(.track) {
    opacity: 0.3;
  }

  .totals {
    display: flex;
    flex-wrap: wrap;
    column-gap: 1rem;
  }
</style>
