<script lang="ts">
  import starIcon from 'lucide-static/icons/star.svg?raw';
  import type { SavedWord } from '../../store/records';
  import { library } from '../state/library.svelte';
  import Icon from '../shared/Icon.svelte';

  interface Props {
    saved: SavedWord;
    /** The one that it has now. */
    star?: SavedWord;
    name?: string;
    ontoggle?: () => void;
  }

  const { saved, star, name = saved.word, ontoggle }: Props = $props();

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
  onclick={() => (ontoggle?.(), toggle())}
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
