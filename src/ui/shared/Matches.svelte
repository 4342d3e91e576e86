<script lang="ts">
  import copyIcon from 'lucide-static/icons/copy.svg?raw';
  import type { ShownMatch } from '../../engine/texts/find-matches';
  import type { Languages } from '../../ptd/languages';
  import { formatScore } from '../../text/numbers';
  import Changes from './Changes.svelte';
  import { copy } from './copy';
  import Icon from './Icon.svelte';

  const { matches, languages }: { matches: readonly ShownMatch[]; languages: Languages } = $props();
</script>

<ul aria-label="Matches">
  {#each matches as { score, itemName, source, target }, i (i)}
    <li>
      <p class="note">
        <strong class="figure">{formatScore(score)}</strong> · <bdi>{itemName}</bdi>
      </p>
      {#if score < 1}<Changes changes={source} language={languages.from} />{/if}
      <p
        class={['target', { same: score === 1 }]}
        lang={languages.to ?? ''}
        dir="auto"
        translate="no"
      >
        {target}
      </p>
      <button class="icon" aria-label="Copy this match" title="Copy" onclick={() => copy(target)}>
        <Icon svg={copyIcon} size={18} />
      </button>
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

  li {
    position: relative;
    padding-right: 2rem;
  }

  button {
    position: absolute;
    inset: 0 -0.6rem auto auto;
  }

  .same {
    font-size: 1.1875rem;
  }

  strong {
    color: var(--accent);
  }

  .target {
    font-family: var(--serif);
  }
</style>
