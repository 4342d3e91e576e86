<script lang="ts">
  import { languagesOfSide } from '../../ptd/item';
  import type { Searched, StoredItem, TermSetup } from '../../store/records';
  import { describeSide } from '../shared/describe';
  import { href, replace } from '../state/router.svelte';
  import type { Desk } from './desk.svelte';
  import PatternsEditor from './PatternsEditor.svelte';

  interface Props {
    item: StoredItem;
    desk: Desk;
    patterns: string;
    glossaries: readonly Searched[];
    hides: string;
    onchange: (changed: Partial<TermSetup>) => void;
  }

  const { item, desk, patterns, glossaries, hides, onchange }: Props = $props();
  const { side } = $derived(desk.direction);
</script>

<div class="stack">
  <label class="field">
    Find a term
    <input
      type="search"
      dir="auto"
      spellcheck="false"
      autocapitalize="off"
      bind:value={desk.query}
    />
  </label>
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
      <select bind:value={() => hides, (chosen) => onchange({ hides: chosen })}>
        <option value="">No glossary</option>
        {#each glossaries as { item: { id, about } } (id)}<option value={id}>
            {about.name}
          </option>{/each}
      </select>
    </label>
  </div>
  <label class="check">
    <input type="checkbox" bind:checked={desk.isContestedOnly} /> Only terms whose translations compete
  </label>
  <PatternsEditor
    {patterns}
    languages={languagesOfSide(item.languages, 0)}
    onsave={(text) => onchange({ patterns: text })}
  />
</div>

<style>
  .fields {
    grid-template-columns: repeat(auto-fit, minmax(14rem, 1fr));
  }
</style>
