<script module lang="ts">
  /** By item, what was typed and not yet used. */
  const drafts = new Map<string, string>();
</script>

<script lang="ts">
  import { untrack } from 'svelte';
  import type { GivenFile } from '../../../workers/jobs/importing';
  import type { Languages } from '../../ptd/languages';
  import { shippedPatterns } from '../../terminology/patterns/shipped';
  import FilePicker from '../shared/FilePicker.svelte';
  import FaultAt from '../shared/FaultAt.svelte';
  import { runJob } from '../state/jobs.svelte';
  import { reportFailure } from '../state/notices.svelte';
  import { keep, kept } from '../state/router.svelte';

  interface Props {
    itemId: string;
    patterns: string;
    /** The item's first direction, which the left side of a rule is unless the text says otherwise. */
    languages: Languages;
    onsave: (patterns: string) => void;
  }

  const { itemId, patterns, languages, onsave }: Props = $props();
  let text = $derived(
    drafts.get(itemId) ?? untrack(() => kept<string | null>('patterns', null)) ?? patterns,
  );
  $effect(() => {
    if (text === patterns) drafts.delete(itemId);
    else drafts.set(itemId, text);
    // The map outlasts a change of address, and the place a restart.
    untrack(() => keep('patterns', drafts.get(itemId)));
  });
  let fault = $state.raw<{ text: string; message: string; at: number } | null>(null);

  async function apply(): Promise<void> {
    const checked = text;
    const found = await runJob('Checking', (worker) =>
      worker.call('checkPatterns', checked, languages),
    );
    fault = found && { ...found, text: checked };
    if (!found) onsave(checked);
  }

  async function open(file: GivenFile): Promise<void> {
    text = await runJob('Reading', (worker) => worker.call('readPatterns', file));
    fault = null;
  }
</script>

<label class="field">
  Patterns, in NATools’ language: a capital is a word linked to its namesake on the other side
  <textarea
    class="code"
    rows="12"
    wrap="off"
    spellcheck="false"
    autocapitalize="off"
    bind:value={text}></textarea>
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
    <button class="quiet" onclick={() => ((text = shippedPatterns(languages)), (fault = null))}>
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
