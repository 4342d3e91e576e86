<script lang="ts">
  import ArrowLeftRight from '@lucide/svelte/icons/arrow-left-right';
  import { baseLanguage } from '../../ptd/languages';
  import { describeLanguages } from '../shared/describe';
  import { library } from '../state/library.svelte';
  import { availablePairs, isSamePair, searchedIn, turned, type View } from '../state/view';

  const { view, onchange }: { view: View; onchange: (view: View) => void } = $props();

  const isUnknown = $derived(view.from === null && view.to === null);
  /** Regions are left out to save room, unless they are all that differs. */
  const isOneLanguage = $derived(baseLanguage(view.from) === baseLanguage(view.to));
  const otherPairs = $derived(
    availablePairs(library.items).filter((pair) => isUnknown || !isSamePair(pair, view)),
  );
  const items = $derived(
    library.items.filter(
      (item) => item.id === view.only || searchedIn({ ...view, only: null }, [item]).length,
    ),
  );

  function choosePair(select: HTMLSelectElement): void {
    const pair = otherPairs[select.selectedIndex - 1];
    select.selectedIndex = 0;
    if (pair) onchange({ ...pair, only: null, isBack: false });
  }
</script>

{#if library.items.length}
  <div class="row">
    <div class="pair">
      <select aria-label="Languages" onchange={(event) => choosePair(event.currentTarget)}>
        <option>
          {describeLanguages(
            isOneLanguage ? view : { from: baseLanguage(view.from), to: baseLanguage(view.to) },
          )}
        </option>
        {#each otherPairs as pair, i (i)}<option>{describeLanguages(pair)}</option>{/each}
      </select>
      <button
        class="icon"
        aria-label="Swap languages"
        title="Swap languages"
        onclick={() => onchange(turned(view))}
      >
        <ArrowLeftRight size={20} />
      </button>
    </div>
    {#if items.length > 1 || view.only}
      <select
        class="scope"
        aria-label="Dictionaries to search"
        value={view.only ?? ''}
        onchange={(event) => onchange({ ...view, only: event.currentTarget.value || null })}
      >
        <option value="">All ({items.length})</option>
        {#each items as { id, about } (id)}<option value={id}>{about.name}</option>{/each}
      </select>
    {/if}
  </div>
{/if}

<style>
  .row {
    flex-wrap: nowrap;
    justify-content: space-between;
    gap: 0;
    margin-block: -0.4rem;
  }

  .pair {
    display: flex;
    min-width: 0;
  }

  div.row select {
    width: auto;
    padding-inline: 0.25rem;
    border-color: transparent;
    background: var(--paper);
    font-size: 0.9375rem;
    field-sizing: content;
  }

  div.row .scope {
    flex: none;
    max-width: 34%;
    color: var(--soft-ink);
  }
</style>
