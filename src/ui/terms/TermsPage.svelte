<script lang="ts">
  import Undo from '@lucide/svelte/icons/undo-2';
  import { onDestroy, onMount, untrack } from 'svelte';
  import { Cancelled, libraryWorker } from '../../../workers/client.svelte';
  import { toFailure } from '../../../workers/failure';
  import { languagesOfSide } from '../../ptd/item';
  import { CHANGES_CHANNEL, type StoredItem, type TermSetup } from '../../store/records';
  import { shippedPatterns } from '../../terminology/patterns/shipped';
  import { STATUSES } from '../../terminology/review';
  import { counted, formatCount } from '../../text/numbers';
  import { searchedIn } from '../lookup/view';
  import BackLink from '../shared/BackLink.svelte';
  import { describeSide } from '../shared/describe';
  import { Job } from '../state/jobs.svelte';
  import { library } from '../state/library.svelte';
  import { reportFailure } from '../state/notices.svelte';
  import { href } from '../state/router.svelte';
  import { Desk } from './desk.svelte';
  import GlossaryExport from './GlossaryExport.svelte';
  import { handleKey, KEY_HELP, showCurrent } from './keys';
  import TermList from './TermList.svelte';
  import TermOptions from './TermOptions.svelte';

  const TABS = {
    open: ['To review', 'Nothing is left to review. The accepted terms are ready to export.'],
    accepted: ['Accepted', 'Accept terms with ✓, then export them from here.'],
    rejected: ['Rejected', 'No term has been rejected.'],
  };

  const { item, side }: { item: StoredItem; side: number } = $props();
  const desk = untrack(() => new Desk({ itemId: item.id, side }));
  const job = new Job();
  let setup = $state.raw<TermSetup>();
  let remarks = $state.raw<readonly string[]>([]);
  let problem = $state('');
  let isReady = $state(false);

  const patterns = $derived(setup?.patterns ?? shippedPatterns(item.languages));
  const glossaries = $derived(
    searchedIn(
      { ...languagesOfSide(item.languages, side), only: null, isBack: false },
      library.items.map((each) => ({ ...each, enabled: each.id !== item.id })),
    ),
  );
  const hiding = $derived(glossaries.find((each) => each.item.id === setup?.hides));

  async function load(): Promise<void> {
    job.stop();
    problem = '';
    try {
      await desk.loadReviews();
      setup ??= (await libraryWorker.call('readTermSetups')).find(
        ({ itemId }) => itemId === item.id,
      );
      await job.run('Finding terms', async (worker) => {
        const { terms, remarks: said } = await worker.call('listTerms', desk.direction, patterns);
        const glossary = hiding && { itemId: hiding.item.id, side: hiding.side };
        const known = glossary
          ? await worker.call(
              'termsKnownTo',
              glossary,
              terms.map(({ forms }) => forms),
            )
          : [];
        [desk.terms, desk.hidden] = [terms, new Set(terms.filter((_, i) => known[i]))];
        remarks = said;
      });
      job.stop();
    } catch (error) {
      if (!(error instanceof Cancelled)) problem = toFailure(error).message;
      else if (!job.worker.isRunning && !isReady) problem = 'The search for terms was cancelled.';
    }
    isReady = true;
  }

  async function change(changed: Partial<TermSetup>): Promise<void> {
    setup = { itemId: item.id, ...setup, ...changed };
    if (await library.change('saveTermSetup', setup)) await load();
  }

  onMount(() => {
    void load();
    const channel = new BroadcastChannel(CHANGES_CHANNEL);
    channel.addEventListener('message', () => void desk.loadReviews().catch(reportFailure));
    return () => channel.close();
  });
  onDestroy(() => job.stop());
</script>

<svelte:window onkeydown={(event) => handleKey(event, desk)} />

<div class="stack">
  <BackLink href={href(`library/${item.id}`)} label={item.about.name} />
  <div>
    <h1>Terms</h1>
    <p class="note">{describeSide(item, side)} · saved as you go</p>
  </div>
  {#if !isReady}
    <p class="note">Finding the terms in {counted(item.sentences?.pairs ?? 0, 'sentence pair')}…</p>
  {:else}
    {#if problem}
      <p class="problem" role="alert">{problem}</p>
      <div class="row"><button onclick={load}>Try again</button></div>
    {/if}
    <details>
      <summary>
        Search, hide known terms, patterns{desk.hidden.size
          ? ` (${formatCount(desk.hidden.size)} hidden)`
          : ''}
      </summary>
      <TermOptions
        {item}
        {desk}
        {patterns}
        {glossaries}
        hides={hiding?.item.id ?? ''}
        onchange={change}
      />
    </details>
    {#each remarks as remark, i (i)}<p class="note">{remark}</p>{/each}
    <div class="tabs">
      {#each STATUSES as status (status)}
        <button aria-pressed={desk.status === status} onclick={() => (desk.status = status)}>
          {TABS[status][0]}
          <span class="note figure">{formatCount(desk.withStatus(status).length)}</span>
        </button>
      {/each}
      <button
        class="icon"
        aria-label="Undo"
        title={desk.lastStep && `Undo the change to “${desk.lastStep.source}”`}
        disabled={!desk.lastStep}
        onclick={() => (desk.undo(), showCurrent())}
      >
        <Undo size={20} />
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
      {#if !problem}<p class="advice">
          No terms were found. Add more sentences, or check the languages and the patterns.
        </p>{/if}
    {:else}
      <p class="advice">{TABS[desk.status][1]}</p>
    {/if}
  {/if}
</div>

<style>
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

  .stack :global([data-current]) {
    scroll-margin-top: 3rem;
  }

  @media (hover: none), (max-width: 719px) {
    .keys {
      display: none;
    }
  }
</style>
