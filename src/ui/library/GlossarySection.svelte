<script lang="ts">
  import { starterOf } from '../../engine/starters/starters';
  import { isStoredGlossary } from '../../item/glossary';
  import { isMyWords } from '../../item/my-words';
  import type { StoredItem } from '../../store/records';
  import { library } from '../state/library.svelte';

  const { item }: { item: StoredItem } = $props();
</script>

{#if !starterOf(item) && !isMyWords(item.id)}
  <section>
    <label class="check">
      <input
        type="checkbox"
        checked={isStoredGlossary(item)}
        onchange={({ currentTarget }) =>
          library.change('editItem', item.id, { isGlossary: currentTarget.checked })}
      />
      Use as a glossary
    </label>
    <p class="note">A glossary’s terms win in translations, and texts are checked against them.</p>
  </section>
{/if}
