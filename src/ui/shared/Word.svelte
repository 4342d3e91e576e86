<script lang="ts">
  import { NONE } from '../../ptd/dictionary';
  import type { LanguageTag } from '../../ptd/languages';

  const { word, language = null }: { word: string; language?: LanguageTag } = $props();
</script>

{#if word === NONE}<i class="note">left untranslated</i>{:else}<bdi
    lang={language ?? ''}
    dir="auto"
    translate="no"
  >
    {word}
  </bdi>{/if}

<style>
  bdi {
    hyphens: auto;
    hyphenate-limit-chars: 12 4 4;
  }
</style>
