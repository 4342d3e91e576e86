<script lang="ts">
  import type { StoredItem } from '../../store/records';
  import { describeSide } from '../shared/describe';
  import { href, replace } from '../state/router.svelte';
  import type { Finder } from './finder.svelte';
  import PatternsEditor from './PatternsEditor.svelte';

  const { item, side, finder }: { item: StoredItem; side: number; finder: Finder } = $props();
  const { patterns, glossaries, hiding } = $derived(finder);
</script>

<div class="stack">
  <div class="fields">
    <label class="field">
      Direction
      <select
        bind:value={
          () => side,
          (chosen) => replace(href(`library/${item.id}/terms`, { side: chosen ? '1' : null }))
        }
      >
        {#each [0, 1] as each (each)}<option value={each}>{describeSide(item, each)}</option>{/each}
      </select>
    </label>
    <label class="field">
      Hide terms already in
      <select
        bind:value={() => hiding?.item.id ?? '', (chosen) => finder.change({ hides: chosen })}
      >
        <option value="">No glossary</option>
        {#each glossaries as { item: { id, about } } (id)}<option value={id}>
            {about.name}
          </option>{/each}
      </select>
    </label>
  </div>
  <PatternsEditor
    itemId={item.id}
    {patterns}
    languages={item.languages}
    onsave={(text) => finder.change({ patterns: text })}
  />
</div>

<style>
  .fields {
    grid-template-columns: repeat(auto-fit, minmax(14rem, 1fr));
  }
</style>
