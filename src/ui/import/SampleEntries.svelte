<script lang="ts">
  import type { Entry } from '../../ptd/dictionary';
  import type { Languages } from '../../ptd/languages';
  import { formatPercent } from '../../text/numbers';
  import Word from '../shared/Word.svelte';

  const {
    entries,
    languages,
    hasFigures,
  }: { entries: readonly Entry[]; languages: Languages; hasFigures: boolean } = $props();
</script>

<dl>
  {#each entries as { word, translations } (word)}
    <dt><Word {word} language={languages.from} /></dt>
    <dd>
      {#each translations as translation, i (translation.word)}
        <span>
          <Word word={translation.word} language={languages.to} />{#if hasFigures}&nbsp;<span
              class="note figure"
            >
              {formatPercent(translation.p)}
            </span>{:else if i + 1 < translations.length},{/if}
        </span>
      {/each}
    </dd>
  {/each}
</dl>

<style>
  dl {
    display: grid;
    grid-template-columns: fit-content(40%) 1fr;
    align-items: baseline;
    gap: 0.4rem 1rem;
  }

  dt {
    font: 600 1.0625rem var(--serif);
  }

  dd {
    display: flex;
    flex-wrap: wrap;
    column-gap: 0.75rem;
  }
</style>
