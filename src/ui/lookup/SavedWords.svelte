<script lang="ts">
  import xIcon from 'lucide-static/icons/x.svg?raw';
  import { languageWorker } from '../../../workers/client.svelte';
  import type { SavedWord, WordListName } from '../../store/records';
  import { ignoreSecondClick } from '../shared/double-click';
  import Icon from '../shared/Icon.svelte';
  import { download } from '../shared/download';
  import { library } from '../state/library.svelte';
  import { notices, reportFailure } from '../state/notices.svelte';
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

  async function exportForAnki(): Promise<void> {
    const text = await languageWorker.call('flashCards', words, library.items);
    download(new Blob([text], { type: 'text/plain' }), 'pocket-ptd-anki.txt');
  }

  async function unstar(star: SavedWord): Promise<void> {
    if (!(await library.change('forgetWord', 'stars', star))) return;
    notices.offerUndo('The star is removed.', () => library.change('saveWord', 'stars', star));
  }
</script>

<!-- A starred word may no longer have an entry, and with it a star to tap. -->
{#snippet unstarButton({ origin: star }: { origin: SavedWord })}
  <button
    class="icon"
    aria-label="Unstar {star.word}"
    title="Unstar"
    onclickcapture={ignoreSecondClick}
    onclick={() => unstar(star)}
  >
    <Icon svg={xIcon} size={18} />
  </button>
{/snippet}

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
      action={list === 'stars' ? unstarButton : undefined}
      linkTo={({ origin }) => lookupHref(origin.word, { ...origin, isBack: origin.side === 1 })}
    />
    {#if words.length > hints.length}<button
        class="quiet"
        onclick={() => keep(`all ${list}`, true)}
      >
        Show all {words.length}
      </button>{/if}
  </section>
{/if}

<style>
  button {
    font-size: 0.875rem;
  }
</style>
