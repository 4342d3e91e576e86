<!-- A memory's segments, with what the new one lacks struck out and what it adds underlined. -->
<script lang="ts">
  import type { ShownMatch } from '../../engine/find-matches';
  import type { Languages } from '../../ptd/languages';
  import { formatScore } from '../../text/numbers';

  const { matches, languages }: { matches: readonly ShownMatch[]; languages: Languages } = $props();
</script>

<ul aria-label="Matches">
  {#each matches as { score, itemName, source, target }, i (i)}
    <li>
      <p class="note">
        <strong class="figure">{formatScore(score)}</strong> · <bdi>{itemName}</bdi>
      </p>
      {#if source.some(({ change }) => change)}
        <p class="note" lang={languages.from ?? ''} dir="auto" translate="no">
          {#each source as { text, change }, at (at)}{#if change}<svelte:element
                this={change === 'added' ? 'ins' : 'del'}
              >
                {text}
              </svelte:element>{:else}{text}{/if}{/each}
        </p>
      {/if}
      <p class="target" lang={languages.to ?? ''} dir="auto" translate="no">{target}</p>
    </li>
  {/each}
</ul>

<style>
  ul {
    display: grid;
    gap: 0.5rem;
    padding: 0.5rem 0.75rem;
    border-radius: var(--radius);
    background: var(--wash);
  }

  strong {
    color: var(--accent);
  }

  .target {
    font-family: var(--serif);
  }

  p > :global(del) {
    margin-inline-end: 0.15em;
    color: var(--danger);
  }

  p > :global(ins) {
    color: var(--ink);
    font-weight: 600;
  }
</style>
