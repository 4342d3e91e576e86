<script lang="ts">
  import { languageWorker } from '../../../workers/client.svelte';
  import type { WordListName } from '../../store/records';
  import { searchedAt } from '../../store/searched';
  import { download } from '../shared/download';
  import { library } from '../state/library.svelte';
  import { reportFailure } from '../state/notices.svelte';
  import { keep, kept } from '../state/router.svelte';
  import { clearHistory } from './erase-history';
  import HintList from './HintList.svelte';
  import { savedWordsTsv } from './saved-words';
  import { lookupHref } from '../state/view';

  const FIRST_SHOWN = 8;

  const { title, list }: { title: string; list: WordListName } = $props();
  const words = $derived(library[list]);
  const showsAll = $derived(kept(`all ${list}`, false));
  const hints = $derived(
    words
      .slice(0, showsAll ? undefined : FIRST_SHOWN)
      .map((saved) => ({ word: saved.word, gloss: saved.translation, origin: saved })),
  );

  /** Their entries are gone, and with them the button that would take the star off. */
  const orphans = $derived(
    list === 'stars' ? words.filter((saved) => !searchedAt(saved, library.items)) : [],
  );

  async function exportForAnki(): Promise<void> {
    const text = await languageWorker.call('flashCards', words, library.items);
    download(new Blob([text], { type: 'text/plain' }), 'pocket-ptd-anki.txt');
  }

  async function forgetOrphans(): Promise<void> {
    for (const saved of orphans) await library.change('forgetWord', list, saved);
  }
</script>

{#if words.length}
  <section aria-label={title}>
    <div class="row apart">
      <h2 class="label">{title}</h2>
      <div>
        {#if list === 'history'}<button class="quiet" onclick={clearHistory}> Clear </button>
        {:else}<button class="quiet" onclick={() => exportForAnki().catch(reportFailure)}>
            Export for Anki
          </button>{/if}
        <button
          class="quiet"
          onclick={() => download(savedWordsTsv(words), `pocket-ptd-${list}.tsv`)}
        >
          Export TSV
        </button>
      </div>
    </div>
    <HintList
      {hints}
      linkTo={({ origin }) => lookupHref(origin.word, { ...origin, isBack: origin.side === 1 })}
    />
    {#if words.length > hints.length}<button
        class="quiet"
        onclick={() => keep(`all ${list}`, true)}
      >
        Show all {words.length}
      </button>{/if}
    {#if orphans.length}<button class="quiet" onclick={forgetOrphans}>
        Unstar the words of deleted dictionaries
      </button>{/if}
  </section>
{/if}

<style>
  button {
    font-size: 0.875rem;
  }
</style>
