<!-- Under a sentence: what else its doubted words may mean, and what the reader has chosen. -->
<script lang="ts">
  import type { ShownDoubt } from '../../engine/sentences/doubts';
  import type { LanguageTag } from '../../ptd/languages';
  import { ignoreSecondClick } from '../shared/double-click';
  import Word from '../shared/Word.svelte';

  interface Props {
    doubts: readonly ShownDoubt[];
    /** The translation's. */
    language: LanguageTag;
    onchoose: (key: string, translation?: string) => void;
  }

  const FIRST_SHOWN = 3;

  const { doubts, language, onchoose }: Props = $props();
  let showsAll = $state(false);
  const shown = $derived(doubts.filter(({ chosen }, i) => showsAll || chosen || i < FIRST_SHOWN));
</script>

<ul class="note" aria-label="Other meanings" onclickcapture={ignoreSecondClick}>
  {#each shown as { key, source, from, to, taken, others, chosen } (key)}
    <li>
      <span>
        <b><Word word={source} language={from} />:</b>
        {#if chosen}you chose <Word word={chosen} language={to} />
        {:else if taken?.label}taken as “{taken.label}”, or
        {:else if taken}taken as “<Word word={taken.word} language={to} />”, or
        {:else}may be{/if}
      </span>
      {#if chosen}<button class="quiet" onclick={() => onchoose(key)}>Undo</button>
      {:else}
        {#each others as { word, label, onward } (word)}
          <button class="quiet" onclick={() => onchoose(key, word)}>
            <span>
              {#if label}{label} →{/if}
              <Word word={onward ?? word} language={onward ? language : to} />
            </span>
          </button>
        {/each}
      {/if}
    </li>
  {/each}
  {#if shown.length < doubts.length}
    <li>
      <button class="quiet" onclick={() => (showsAll = true)}>
        {doubts.length - shown.length} more in doubt
      </button>
    </li>
  {/if}
</ul>

<style>
  li {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    column-gap: 0.6rem;
    font-size: 0.8125rem;
  }

  button {
    min-height: 1.75rem;
    padding: 0;
    font-weight: 400;
    text-align: start;
    text-decoration: underline 1px var(--rule);
    text-underline-offset: 0.25em;
  }
</style>
