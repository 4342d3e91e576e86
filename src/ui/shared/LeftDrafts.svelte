<!-- Offers the drafts of browser tabs that were closed. -->
<script lang="ts" generics="T">
  import type { TabDraft } from '../state/tab-draft.svelte';
  import { ignoreSecondClick } from './double-click';

  const { draft }: { draft: TabDraft<T> } = $props();
</script>

<svelte:window onfocus={() => draft.review()} />

{#if draft.left.length}
  <details>
    <summary>Other drafts ({draft.left.length})</summary>
    <ul onclickcapture={ignoreSecondClick}>
      {#each draft.left as left (left.id)}
        <li class="row">
          <span dir="auto">{left.title}</span>
          <button class="quiet" aria-label="Open {left.title}" onclick={() => draft.takeUp(left)}>
            Open
          </button>
          <button
            class="quiet"
            aria-label="Discard {left.title}"
            onclick={() => draft.discard(left)}
          >
            Discard
          </button>
        </li>
      {/each}
    </ul>
  </details>
{/if}

<style>
  li {
    flex-wrap: nowrap;
    gap: 0;
    border-top: 1px solid var(--rule);
  }

  span {
    flex: 1;
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  button {
    flex: none;
  }
</style>
