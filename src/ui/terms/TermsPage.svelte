<script lang="ts">
  import redoIcon from 'lucide-static/icons/redo-2.svg?raw';
  import undoIcon from 'lucide-static/icons/undo-2.svg?raw';
  import { onMount, untrack } from 'svelte';
  import { STATUSES } from '../../item/term-work';
  import { CHANGES_CHANNEL, type StoredItem } from '../../store/records';
  import { counted, formatCount } from '../../text/numbers';
  import BackLink from '../shared/BackLink.svelte';
  import { describeSide } from '../shared/describe';
  import { reportFailure } from '../state/notices.svelte';
  import { href, keep, kept } from '../state/router.svelte';
  import { Desk } from './desk.svelte';
  import { Finder } from './finder.svelte';
  import GlossaryExport from './GlossaryExport.svelte';
  import { handleKey, KEY_HELP, showCurrent } from './keys';
  import TermList from './TermList.svelte';
  import TermOptions from './TermOptions.svelte';
  import Icon from '../shared/Icon.svelte';

  const TABS = {
    open: ['Open', 'Nothing is left to review. The accepted terms are ready to export.'],
    accepted: ['Accepted', 'Accept terms with ✓, then export them from here.'],
    rejected: ['Rejected', 'No term has been rejected.'],
  };

  const { item, side }: { item: StoredItem; side: number } = $props();
  const desk = untrack(() => new Desk({ itemId: item.id, side }, kept('desk', {})));
  const finder = untrack(() => new Finder(item, desk));
  const { isReady, isUnfinished, problem, remarks } = $derived(finder);

  $effect(() => {
    const { view } = desk;
    untrack(() => keep('desk', view));
  });

  onMount(() => {
    void finder.load();
    const channel = new BroadcastChannel(CHANGES_CHANNEL);
    channel.addEventListener('message', () => void desk.hear().catch(reportFailure));
    return () => (channel.close(), finder.stop());
  });
</script>

<svelte:window onkeydown={(event) => handleKey(event, desk)} />

<div class="stack">
  <BackLink href={href(`library/${item.id}`)} label={item.about.name} />
  <div>
    <h1>Terms</h1>
    <p class="note">
      {describeSide(item, side)}. Decisions are saved at once, and Accepted has the export.
    </p>
  </div>
  {#if !isReady}
    <p class="note">Finding the terms in {counted(item.sentences?.pairs ?? 0, 'sentence pair')}…</p>
  {:else}
    {#if problem}<p class="problem" role="alert">{problem}</p>{/if}
    {#if isUnfinished}
      <div class="row">
        <button onclick={() => finder.load()}>{problem ? 'Try again' : 'Find the terms'}</button>
      </div>
    {/if}
    <div class="search">
      <input
        type="search"
        aria-label="Find a term"
        placeholder="Find a term"
        dir="auto"
        spellcheck="false"
        autocapitalize="off"
        bind:value={() => desk.query, (query) => desk.show({ query })}
      />
      <label class="check">
        <input
          type="checkbox"
          bind:checked={
            () => desk.isContestedOnly, (isContestedOnly) => desk.show({ isContestedOnly })
          }
        />
        Competing only
      </label>
    </div>
    <details bind:open={() => kept('options', false), (isOpen) => keep('options', isOpen)}>
      <summary>
        Direction, patterns, known terms{desk.hidden.size
          ? ` (${formatCount(desk.hidden.size)} hidden)`
          : ''}
      </summary>
      <TermOptions {item} {side} {finder} />
    </details>
    {#each remarks as remark, i (i)}<p class="note">{remark}</p>{/each}
    <div class="tabs">
      {#each STATUSES as status (status)}
        <button
          aria-pressed={desk.status === status}
          onclick={() => (desk.show({ status }), scrollTo(0, 0))}
        >
          {TABS[status][0]}
          <span class="note figure">{formatCount(desk.withStatus(status).length)}</span>
        </button>
      {/each}
      <button
        class="icon"
        aria-label="Undo"
        title={desk.undoable && `Undo ${desk.undoable}`}
        disabled={!desk.undoable}
        onclick={() => (desk.undo(), showCurrent())}
      >
        <Icon svg={undoIcon} />
      </button>
      <button
        class="icon"
        aria-label="Redo"
        title={desk.redoable && `Redo ${desk.redoable}`}
        disabled={!desk.redoable}
        onclick={() => (desk.redo(), showCurrent())}
      >
        <Icon svg={redoIcon} />
      </button>
    </div>
    <p class="note keys">{KEY_HELP}</p>
    <p class="unseen" role="status">
      {desk.lastStep ? `${desk.lastStep.source}: ${desk.lastStep.status}` : ''}
    </p>
    {#if desk.status === 'accepted' && desk.withStatus('accepted').length}<GlossaryExport
        {item}
        {desk}
      />{/if}
    {#if desk.shown.length}
      <TermList {item} {desk} />
    {:else if desk.withStatus(desk.status).length}
      <p class="advice">No term here fits the search.</p>
    {:else if desk.status === 'open' && desk.terms.length === 0}
      {#if !isUnfinished}<p class="advice">
          No terms were found. Add more sentences, or check the languages and the patterns.
        </p>{/if}
    {:else}
      <p class="advice">{TABS[desk.status][1]}</p>
    {/if}
  {/if}
</div>

<style>
  .search {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    gap: 0.75rem;
    font-size: 0.875rem;
  }

  details {
    margin-block: -0.5rem;
  }

  details[open] {
    margin-bottom: 0.5rem;
  }

  .tabs {
    position: sticky;
    top: 0;
    z-index: 1;
    display: flex;
    gap: 0.25rem;
    padding-block: 0.25rem;
    background: var(--paper);
  }

  .tabs > button:not(.icon) {
    flex: 1;
    flex-wrap: wrap;
    gap: 0 0.4rem;
    padding-inline: 0.25rem;
    font-size: 0.875rem;
    line-height: 1.2;
    white-space: nowrap;
  }

  .stack :global([data-current] button) {
    scroll-margin-top: 3rem;
  }

  @media (hover: none), (max-width: 719px) {
    .keys {
      display: none;
    }
  }
</style>
