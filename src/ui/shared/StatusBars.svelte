<script lang="ts">
  import closeIcon from 'lucide-static/icons/x.svg?raw';
  import { device } from '../state/device.svelte';
  import { runningJobs } from '../state/jobs.svelte';
  import { notices } from '../state/notices.svelte';
  import { ignoreSecondClick } from './double-click';
  import { makeRoom } from './make-room';
  import Icon from './Icon.svelte';

  let isUpdatePutOff = $state(false);

  function timeLeft(seconds?: number): string {
    if (seconds === undefined) return '';
    return `about ${seconds < 90 ? `${Math.max(5, Math.round(seconds / 5) * 5)} seconds` : `${Math.round(seconds / 60)} minutes`} left`;
  }
</script>

{#snippet dismiss(onclick: () => void)}
  <button class="icon" aria-label="Dismiss" {onclick}><Icon svg={closeIcon} size={18} /></button>
{/snippet}

<section aria-label="Activity" onclickcapture={ignoreSecondClick} {@attach makeRoom}>
  {#each runningJobs.list as job, i (i)}
    <div class="bar job">
      <label class="text">
        <span>
          {job.progress.stage}… <span class="note">{timeLeft(job.progress.secondsLeft)}</span>
        </span>
        {#if job.progress.fraction === null}<progress></progress>{:else}<progress
            value={job.progress.fraction}
          ></progress>{/if}
      </label>
      <button class="quiet" disabled={job.progress.isFinal} onclick={() => job.cancel()}>
        Cancel
      </button>
    </div>
  {/each}

  <div aria-live="polite">
    {#if device.update === 'waiting'}
      <div class="bar">
        <p class="text">The update starts when running jobs and imports have finished.</p>
      </div>
    {:else if device.update === 'ready' && !isUpdatePutOff}
      <div class="bar">
        <p class="text">A new version is ready.</p>
        <button class="quiet" onclick={() => device.applyUpdate()}>Update</button>
        <button class="quiet" onclick={() => (isUpdatePutOff = true)}>Later</button>
      </div>
    {/if}
    {#if notices.current}
      {const { text, isProblem, link } = $derived(notices.current)}
      <div class={['bar', { problem: isProblem }]}>
        <p class="text">{text}</p>
        {#if link}<a class="button quiet" href={link.href} onclick={() => notices.show(null)}>
            {link.label}
          </a>{/if}
        {@render dismiss(() => notices.show(null))}
      </div>
    {/if}
    {#if notices.undoable}
      <div class="bar">
        <p class="text">{notices.undoable.text}</p>
        <button class="quiet" onclick={() => notices.undo()}>Undo</button>
        {@render dismiss(() => notices.withdrawUndo())}
      </div>
    {/if}
  </div>
</section>

<style>
  section {
    position: fixed;
    inset: auto 0 var(--tabs-height);
    z-index: 3;
  }

  .bar {
    display: flex;
    align-items: center;
    gap: 0.25rem;
    padding: 0.25rem max(0.25rem, 50% - 21rem) 0.25rem max(1rem, 50% - 21rem);
    border-top: 1px solid var(--edge);
    border-radius: 0;
    white-space: nowrap;
  }

  .bar:not(.problem) {
    background: var(--wash);
  }

  .bar > :is(button, a) {
    flex: none;
  }

  .text {
    display: grid;
    flex: 1;
    gap: 0.25rem;
    padding-block: 0.5rem;
    font-size: 0.9375rem;
    white-space: normal;
  }

  /* Work that is over in a moment should not flash a bar. */
  .job {
    animation: appear 0s 0.15s backwards;
  }

  @keyframes appear {
    from {
      max-height: 0;
      padding-block: 0;
      border-width: 0;
      visibility: hidden;
    }
  }
</style>
