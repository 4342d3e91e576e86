<script lang="ts">
  import type { Languages } from '../../ptd/language';
  import { shippedPatterns } from '../../terminology/patterns/shipped';
  import FilePicker from '../import/FilePicker.svelte';
  import FaultAt from '../shared/FaultAt.svelte';
  import { runJob } from '../state/jobs.svelte';
  import { reportFailure } from '../state/notices.svelte';

  interface Props {
    patterns: string;
    /** The item's first direction, which the left side of a rule is unless the text says otherwise. */
    languages: Languages;
    onsave: (patterns: string) => void;
  }

  const { patterns, languages, onsave }: Props = $props();
  let text = $derived(patterns);
  let fault = $state.raw<{ text: string; message: string; at: number } | null>(null);

  async function apply(): Promise<void> {
    const checked = text;
    const found = await runJob('Checking', (worker) =>
      worker.call('checkPatterns', checked, languages),
    );
    fault = found && { ...found, text: checked };
    if (!found) onsave(checked);
  }

  async function open(file: Blob): Promise<void> {
    text = await file.text();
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
  <FilePicker class="quiet" onpick={([{ blob }]) => open(blob).catch(reportFailure)}>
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
