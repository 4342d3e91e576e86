<script lang="ts">
  import { nodesOf } from '../../algebra/recipe/expression';
  import { spineOf } from '../../algebra/recipe/steps';
  import { counted, formatCount, formatPercent } from '../../text/numbers';
  import Bar from '../shared/Bar.svelte';
  import Word from '../shared/Word.svelte';
  import FaultAt from '../shared/FaultAt.svelte';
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
  {/if}

  {#if trace?.word}
    <p>
      <strong class="headword"><Word word={trace.word} language={trace.from} /></strong>
      <span class="note">
        {#if trace.count === undefined}{trace.lost.length
            ? 'goes at this step'
            : 'is not here'}{:else if trace.count !== null}{counted(trace.count, 'occurrence')}{/if}
      </span>
    </p>
    <ul>
      {#each trace.translations as { word, p, isNew, pivots } (word)}
        <li>
          <span>
            <Word {word} language={trace.to} />
            {#if isNew}<span class="note">(new)</span>{/if}
          </span>
          <Bar share={p} />
          <span class="note figure">{formatPercent(p)}</span>
          {#if pivots.length}
            <span class="note pivots">
              via {#each pivots as pivot, i (pivot.word)}{i ? ', ' : ''}<Word
                  word={pivot.word}
                />&nbsp;{formatPercent(pivot.p)}{/each}
            </span>
          {/if}
        </li>
      {/each}
    </ul>
    {#if trace.unshown}<p class="note">and {formatCount(trace.unshown)} more</p>{/if}
    {#if trace.lost.length}
      <p class="note">
        Gone: {#each trace.lost as word, i (word)}{i ? ', ' : ''}<s>
            <Word {word} language={trace.to} />
          </s>{/each}
      </p>
    {/if}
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

  .headword {
    font: 600 1.25rem var(--serif);
  }

  li {
    display: grid;
    grid-template-columns: minmax(0, 1fr) 30% 3.2rem;
    align-items: center;
    column-gap: 0.6rem;
  }

  .figure {
    text-align: end;
  }

  .pivots {
    grid-column: 1 / -1;
    margin-bottom: 0.25rem;
    font-size: 0.8125rem;
  }
</style>
