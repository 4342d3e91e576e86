<script lang="ts">
  import volumeIcon from 'lucide-static/icons/volume-2.svg?raw';
  import type { LanguageTag } from '../../ptd/languages';
  import { voices } from '../state/voices.svelte';
  import Icon from '../shared/Icon.svelte';

  const { text, language }: { text: string; language: LanguageTag } = $props();
  const voice = $derived(voices.for(language));
</script>

{#if voice}
  <button
    class="icon"
    aria-label="Say {text}"
    title="Say it"
    onclick={() => voices.say(text, voice)}
  >
    <Icon svg={volumeIcon} size={22} />
  </button>
{/if}
