<script lang="ts" module>
  import { libraryWorker } from '../../../workers/client.svelte';
  import type { Phrase } from '../../engine/starters/phrasebook';

  let last: { searched: string; phrases: Phrase[] } | undefined;

  /** It is shown whenever the box is emptied, and reading it again would hold up the next word's first letter. */
  async function phrasesFor(searched: string): Promise<Phrase[]> {
    if (last?.searched === searched) return last.phrases;
    const phrases = await libraryWorker.call(
      'phrasebook',
      JSON.parse(searched),
      navigator.language,
    );
    last = { searched, phrases };
    return phrases;
  }
</script>

<script lang="ts">
  import { UNCHECKED } from '../../lookup/strong';
  import { library } from '../state/library.svelte';
  import { keep, kept } from '../state/router.svelte';
  import { searchedIn, type View } from '../state/view';
  import Rows from './PhrasebookRows.svelte';

  const { view, isShort }: { view: View; isShort: boolean } = $props();
  // By way of text, so that a new star does not read it again.
  const searched = $derived(JSON.stringify(searchedIn(view, library.items)));
  const open = $derived(kept('situation', ''));
  const showsAll = $derived(kept('all situations', !isShort));
</script>

{#await phrasesFor(searched) then phrases}
  {#if phrases.length}<section aria-label="Phrasebook">
      <div class="row apart">
        <h2 class="label">Phrasebook</h2>
        {#if !showsAll}<button class="quiet note" onclick={() => keep('all situations', true)}>
            All situations
          </button>{/if}
      </div>
      {#each new Set(phrases.map(({ situation }) => situation)) as name (name)}
        <details open={open === name} hidden={!showsAll && open !== name && name !== 'Emergencies'}>
          <summary
            onclick={(click) => (
              click.preventDefault(),
              keep('situation', open === name ? '' : name)
            )}
          >
            {name}
          </summary>
          {#if open === name}<p class="note">{UNCHECKED}</p>{/if}
          {#each open === name ? ['say', 'hear'] : [] as who (who)}
            <h3>What you {who}</h3>
            <Rows phrasebook={phrases.filter((as) => as.situation === name && as.who === who)} />
          {/each}
        </details>
      {/each}
    </section>{/if}
{:catch}<p class="problem" role="alert">The phrasebook could not be read.</p>
{/await}

<style>
  details + details {
    border-top: 1px solid var(--rule);
  }

  summary {
    padding-block: 0.65rem;
    color: var(--ink);
    font-size: 1rem;
  }

  h3 {
    margin-top: 0.75rem;
  }
</style>
