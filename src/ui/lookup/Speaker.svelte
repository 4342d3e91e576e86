<script lang="ts">
  import Volume from '@lucide/svelte/icons/volume-2';
  import type { LanguageTag } from '../../ptd/languages';
  import { voices } from '../state/voices.svelte';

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
    <Volume size={22} />
  </button>
{/if}
