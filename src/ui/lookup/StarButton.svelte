<script lang="ts">
  import starIcon from 'lucide-static/icons/star.svg?raw';
  import type { SavedWord } from '../../store/records';
  import { library } from '../state/library.svelte';
  import { starOf } from './saved-words';
  import Icon from '../shared/Icon.svelte';

  const { saved, name = saved.word }: { saved: SavedWord; name?: string } = $props();
  const star = $derived(starOf(saved));

  const toggle = (): Promise<boolean> =>
    library.change(
      star ? 'forgetWord' : 'saveWord',
      'stars',
      star ?? { ...saved, time: Date.now() },
    );
</script>

<button
  class={['icon', { star }]}
  aria-label="Star {name}"
  aria-pressed={Boolean(star)}
  onclick={toggle}
>
  <Icon svg={starIcon} size={22} />
</button>

<style>
  .star {
    color: var(--accent);
  }

  .star :global(svg) {
    fill: currentColor;
  }
</style>
