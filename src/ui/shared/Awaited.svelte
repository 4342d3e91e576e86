<script lang="ts" generics="T">
  import type { Snippet } from 'svelte';
  import type { JobResult } from '../state/job-result.svelte';

  const { result, children }: { result: JobResult<T>; children: Snippet<[T]> } = $props();
</script>

{#if result.problem}
  <div class="row apart">
    <p role="alert">{result.problem}</p>
    <button onclick={() => result.run()}>Try again</button>
  </div>
{:else if result.value === undefined}<p class="note">Working…</p>
{:else}{@render children(result.value)}{/if}
