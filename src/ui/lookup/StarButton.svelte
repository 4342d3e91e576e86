<script lang="ts">
  import Star from '@lucide/svelte/icons/star';
  import type { SavedWord } from '../../store/records';
  import { library } from '../state/library.svelte';
  import { starOf } from './saved-words';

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
  <Star size={22} fill={star ? 'currentColor' : 'none'} />
</button>

<style>
  .star {
    color: var(--accent);
  }
</style>
