<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import type { GivenFile } from '../../../workers/jobs/importing';
  import type { Languages } from '../../ptd/languages';
  import { shippedPatterns } from '../../terminology/patterns/shipped';
  import { openingOf } from '../../text/opening';
  import FilePicker from '../shared/FilePicker.svelte';
  import FaultAt from '../shared/FaultAt.svelte';
  import LeftDrafts from '../shared/LeftDrafts.svelte';
  import { runJob } from '../state/jobs.svelte';
  import { reportFailure } from '../state/notices.svelte';
  import { tabDraftOf } from '../state/tab-draft.svelte';

  interface Props {
    itemId: string;
    patterns: string;
    /** The item's first direction, which the left side of a rule is unless the text says otherwise. */
    languages: Languages;
    onsave: (patterns: string) => void;
  }

  const { itemId, patterns, languages, onsave }: Props = $props();
  /** What was typed and not yet used. */
  const draft = untrack(() => tabDraftOf(`patterns/${itemId}`, { titleOf: openingOf }));
  const text = $derived(draft.value ?? patterns);
  let fault = $state.raw<{ text: string; message: string; at: number } | null>(null);

  onMount(() => void draft.openOrTake('patterns'));
  $effect(() => {
    if (draft.value === patterns) untrack(() => draft.set(undefined));
  });

  function show(other: string): void {
    fault = null;
    if (draft.value === undefined) void draft.set(other);
    else void draft.replace(other, 'These replaced the patterns that you typed.');
  }

  async function apply(): Promise<void> {
    const checked = text;
    const found = await runJob('Checking', (worker) =>
      worker.call('checkPatterns', checked, languages),
    );
    fault = found && { ...found, text: checked };
    if (!found) onsave(checked);
  }

  async function open(file: GivenFile): Promise<void> {
    show(await runJob('Reading', (worker) => worker.call('readPatterns', file)));
  }
</script>

<LeftDrafts {draft} />
<label class="field">
  Patterns, in NATools’ language: a capital is a word linked to its namesake on the other side
  <textarea
    class="code"
    rows="12"
    wrap="off"
    spellcheck="false"
    autocapitalize="off"
    readonly={!draft.isOpen}
    bind:value={() => text, (typed) => draft.set(typed)}></textarea>
</label>
{#if fault}<FaultAt {...fault} />{/if}
<div class="row">
  <button disabled={text === patterns} onclick={() => apply().catch(reportFailure)}>
    Use these patterns
  </button>
  <FilePicker class="quiet" onpick={([file]) => open(file).catch(reportFailure)}>
    Open a file
  </FilePicker>
  {#if text !== shippedPatterns(languages)}
    <button class="quiet" onclick={() => show(shippedPatterns(languages))}>
      Show the original ones
    </button>
  {/if}
</div>

<style>
  textarea.code {
    font-size: 0.875rem;
    text-overflow: clip;
    white-space: pre;
  }
</style>
