<script lang="ts">
  import type { ShownTrace } from '../../engine/building/workbench';
  import { counted, formatCount, formatPercent, formatWholePercent } from '../../text/numbers';
  import Bar from '../shared/Bar.svelte';
  import Word from '../shared/Word.svelte';

  const { trace }: { trace: ShownTrace } = $props();
  const hasFigures = $derived(!trace.kind || trace.kind === 'measured');
  const percent = $derived(trace.kind ? formatWholePercent : formatPercent);
</script>

<p>
  <strong class="headword"><Word word={trace.word} language={trace.from} /></strong>
  <span class="note">
    {#if trace.count === undefined}{trace.lost.length
        ? 'goes at this step'
        : 'is not here'}{:else if !hasFigures}{trace.translations.length > 1
        ? 'likeliest first, with too few examples for percentages'
        : ''}{:else if !trace.kind && trace.count !== null}{counted(trace.count, 'occurrence')}{/if}
  </span>
</p>
<ul>
  {#each trace.translations as { word, p, isNew, earlier, pivots } (word)}
    <li class={{ figured: hasFigures }}>
      <span>
        <Word {word} language={trace.to} />
        {#if isNew}<span class="note">(new)</span>{/if}
      </span>
      {#if hasFigures}
        <Bar share={p} />
        <span class="note figure">{percent(p)}</span>
      {/if}
      {#if pivots.length || (hasFigures && earlier !== undefined)}
        <span class="note pivots">
          {#if hasFigures && earlier !== undefined}was {percent(earlier)}{pivots.length
              ? ','
              : ''}{/if}
          {#each pivots as pivot, i (pivot.word)}{i ? ', ' : 'via '}<Word
              word={pivot.word}
            />{#if hasFigures}&nbsp;{percent(pivot.p)}{/if}{/each}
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

<style>
  .headword {
    font: 600 1.25rem var(--serif);
  }

  li {
    display: grid;
    align-items: center;
    column-gap: 0.6rem;
  }

  .figured {
    grid-template-columns: minmax(0, 1fr) 30% 3.2rem;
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
