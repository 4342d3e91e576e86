<script lang="ts">
  import type { Trace } from '../../algebra/recipe/trace';
  import { counted, formatCount, formatPercent } from '../../text/numbers';
  import Bar from '../shared/Bar.svelte';
  import Word from '../shared/Word.svelte';

  const { trace }: { trace: Trace } = $props();
</script>

<p>
  <strong class="headword"><Word word={trace.word} language={trace.from} /></strong>
  <span class="note">
    {#if trace.count === undefined}{trace.lost.length
        ? 'goes at this step'
        : 'is not here'}{:else if trace.count !== null}{counted(trace.count, 'occurrence')}{/if}
  </span>
</p>
<ul>
  {#each trace.translations as { word, p, isNew, earlier, pivots } (word)}
    <li>
      <span>
        <Word {word} language={trace.to} />
        {#if isNew}<span class="note">(new)</span>{/if}
      </span>
      <Bar share={p} />
      <span class="note figure">{formatPercent(p)}</span>
      {#if pivots.length || earlier !== undefined}
        <span class="note pivots">
          {#if earlier !== undefined}was {formatPercent(earlier)}{pivots.length ? ',' : ''}{/if}
          {#each pivots as pivot, i (pivot.word)}{i ? ', ' : 'via '}<Word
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

<style>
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
