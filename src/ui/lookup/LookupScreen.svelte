<script lang="ts">
  import { untrack } from 'svelte';
  import { describeLanguages } from '../shared/describe';
  import { runningJobs } from '../state/jobs.svelte';
  import { library } from '../state/library.svelte';
  import { href, replace, route } from '../state/router.svelte';
  import LanguageOffer from './LanguageOffer.svelte';
  import { moveFocus } from './move-focus';
  import PairBar from './PairBar.svelte';
  import Results from './Results.svelte';
  import { DWELL_MS, toSavedWord } from './saved-words';
  import { Search } from './search.svelte';
  import SearchBox from './SearchBox.svelte';
  import { currentView, lookupHref, searchedIn, startersMissing, type View } from '../state/view';
  import Welcome from './Welcome.svelte';

  const search = new Search();
  const query = $derived(route.param('q') ?? '');
  // By way of text, so that typing does not count as a change of view.
  const viewText = $derived(JSON.stringify(currentView()));
  const view = $derived(JSON.parse(viewText) as View);
  const hasDictionary = $derived(searchedIn(view, library.items).length > 0);
  const missing = $derived(startersMissing(view, library.items));
  let isComposing = $state(false);
  /** The query that the user confirmed, perhaps before its answer came. */
  let confirmed = $derived((void route.moves, untrack(() => route.param('q'))));
  /** The entry last put in the history, since the box was last empty. */
  let remembered = '';
  let results = $state<HTMLElement>();

  const run = (): void => search.run(query, view, library.items);
  $effect(() => {
    if (library.isLoaded) run();
  });

  $effect(() => search.prepare(view, library.items));

  $effect(() => {
    if (!query) remembered = '';
  });

  function remember(): void {
    if (search.outcome?.query !== query) return;
    const { answer, interpretation } = search.outcome;
    const lemma = interpretation?.inflected.at(0);
    const entry = interpretation?.lemmaLeads ? lemma : (answer.entries.at(0) ?? lemma);
    if (!entry || isComposing || !library.settings.keepsHistory) return;
    const key = [entry.origin.itemId, entry.origin.side, entry.word].join();
    if (key !== remembered) void library.change('saveWord', 'history', toSavedWord(entry));
    remembered = key;
  }

  $effect(() => {
    if (!search.outcome || isComposing) return;
    const timer = setTimeout(remember, search.outcome.query === confirmed ? 0 : DWELL_MS);
    return () => clearTimeout(timer);
  });

  function changeView(changed: View): void {
    replace(lookupHref(query, changed));
    if (changed.from && changed.to)
      void library.change('changeSettings', { pair: { from: changed.from, to: changed.to } });
  }
</script>

<svelte:window onkeydown={moveFocus} />

<h1 class="unseen">Look up</h1>
<div class="stack">
  <SearchBox
    {query}
    language={view.from}
    bind:isComposing
    oninput={(typed) => replace(lookupHref(typed, view), { isTyping: typed !== '' })}
    onconfirm={() => ((confirmed = query), remember())}
    ondown={() => results?.querySelector('a')?.focus()}
  />
  {#if library.isLoaded}
    <PairBar {view} onchange={changeView} />
    {#if !hasDictionary}
      {#if runningJobs.list.length}
        <p class="note">Getting a dictionary ready…</p>
      {:else if missing.length}
        <LanguageOffer starters={missing} />
      {:else}
        <p class="advice">
          {#if library.items.some(({ enabled }) => enabled)}
            No dictionary here is for {describeLanguages(view)}.
          {:else if library.items.length}
            All your dictionaries are switched off.
          {:else}
            There is no dictionary here yet.
          {/if}
          <a href={href('library')}>Open the Library</a> to add one, switch one on or restore a backup.
        </p>
      {/if}
    {/if}
    <div bind:this={results}>
      {#if !query.trim()}
        {#if hasDictionary || !runningJobs.list.length}<Welcome {view} />{/if}
      {:else if hasDictionary && search.outcome?.query.trim()}
        <Results
          outcome={search.outcome}
          isOvertaken={search.outcome.query !== query}
          onretry={run}
        />
        {#if missing.length && !search.outcome.answer.entries.length}<div class="missing">
            <LanguageOffer starters={missing} />
          </div>{/if}
      {/if}
    </div>
  {/if}
</div>

<style>
  .missing {
    margin-top: 1rem;
  }
</style>
